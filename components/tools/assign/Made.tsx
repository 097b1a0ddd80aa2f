import { Button } from "@components/views/controls/Button.tsx";
import { Dialog } from "@components/views/controls/Dialog.tsx";
import { LinkField } from "@components/views/controls/LinkField.tsx";
import type { Assignment } from "@src/reader/assignment/assignment.ts";
import { writeAssignmentFile } from "@src/reader/assignment/format.ts";
import { isRunning } from "@src/reader/assignment/withheld.ts";
import { download } from "@src/reader/saved/download.ts";
import { learner } from "@src/reader/saved/journal.ts";
import { LONG_LINK, LONGEST_QR } from "@src/teaching/assign/finish.ts";
import { isLocal } from "@src/teaching/projector/link.ts";
import { fill, number } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { renderSVG } from "uqr";
import "./made.css";
import type { AssignWords } from "./words.ts";

interface Props {
  assignment: Assignment;
  link: string;
  words: AssignWords;
}

/** The three ways to hand an assignment out. */
export function Made({ assignment, link, words }: Props): VNode {
  const say = words.assign.made;
  const [said, setSaid] = useState("");
  const [large, setLarge] = useState(false);
  // A link would lead past the learning platform, which then hears of no work.
  const linked = !learner();
  const svg = useMemo(
    () => linked && link.length <= LONGEST_QR && renderSVG(link, { border: 4 }),
    [link],
  );
  const code = svg && (
    <img class="qr" alt={say.code} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
  );
  const name = `${[say.stem, ...(assignment.title.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-")}.json`;

  // Over plain http there is no clipboard to write to.
  const copy = (): Promise<void> =>
    (navigator.clipboard?.writeText(link) ?? Promise.reject()).then(
      () => setSaid(say.copied),
      () => setSaid(say.notCopied),
    );
  function saveFile(): void {
    download(name, writeAssignmentFile(assignment));
    setSaid(fill(say.saved, { name }));
  }
  const length = { length: number(link.length, words.lang), most: number(LONGEST_QR, words.lang) };
  const warnings = [
    linked && isLocal(new URL(link)) && say.local,
    !isRunning(assignment.due, Date.now()) && say.past,
    linked && !svg && fill(say.noCode, length),
    linked && link.length > LONG_LINK && say.long,
  ];

  return (
    <div class="made">
      {code && (
        <div class="stack">
          {code}
          <Button look="link" data-action="enlarge" onClick={() => setLarge(true)}>
            {say.enlarge}
          </Button>
        </div>
      )}
      <div class="assign-fields">
        {linked ? <LinkField label={say.link} link={link} /> : <p>{say.platform}</p>}
        <div class="row">
          {linked && (
            <Button data-action="copy" onClick={copy}>
              {say.copy}
            </Button>
          )}
          <Button icon="down" data-action="save" onClick={saveFile}>
            {say.save}
          </Button>
          <a class="button link" href={link} target="_blank" rel="noreferrer">
            {say.preview}
          </a>
        </div>
        <p class="small" role="status">
          {said || say.keep}
        </p>
        {warnings.filter(Boolean).map((warning) => (
          <p key={warning} class="refusal">
            {warning}
          </p>
        ))}
      </div>
      {large && (
        <Dialog label={say.code} closeLabel={words.editor.close} onClose={() => setLarge(false)}>
          {(close) => (
            <div class="qr-large">
              <div class="row">
                <b>{assignment.title}</b>
                {close}
              </div>
              {code}
            </div>
          )}
        </Dialog>
      )}
    </div>
  );
}
