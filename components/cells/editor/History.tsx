import { Ask } from "@components/views/controls/Ask.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Tick } from "@components/views/controls/Tick.tsx";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Numbered } from "./Coloured.tsx";
import "./history.css";
import type { Draft } from "./useDraft.ts";

interface Props {
  /** A note has no language. */
  draft: Pick<Draft, "earlier" | "swap"> & Partial<Pick<Draft, "language">>;
  words: Words<"editor">;
}

/** Lists an editor's earlier texts, and brings one back. */
export function History({ draft, words }: Props): VNode {
  const say = words.editor.history;
  const [picked, setPicked] = useState<string>();
  const when = new Intl.DateTimeFormat(words.lang, { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <Button look="link" data-action="history" onClick={() => setPicked(draft.earlier[0].source)}>
        {say.open}
      </Button>
      {draft.earlier.some(({ source }) => source === picked) && (
        <Ask
          question={say.question}
          yes={words.editor.versions.toAside}
          no={words.editor.close}
          onYes={() => draft.swap(picked)}
          onClose={() => setPicked(undefined)}
        >
          <p>{say.safe}</p>
          {draft.earlier.map(({ at, source }) => (
            <div key={source} class="earlier-text">
              <Tick
                type="radio"
                name="earlier"
                on={source === picked}
                onChange={() => setPicked(source)}
              >
                {when.format(at)}
              </Tick>
              {draft.language ? (
                <Numbered source={source.trimEnd()} language={draft.language} />
              ) : (
                <p class="earlier-note">{source}</p>
              )}
            </div>
          ))}
        </Ask>
      )}
    </>
  );
}
