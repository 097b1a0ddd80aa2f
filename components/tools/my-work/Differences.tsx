import { Ask } from "@components/views/controls/Ask.tsx";
import { Tick } from "@components/views/controls/Tick.tsx";
import { pupils, workOf } from "@src/reader/saved/device.ts";
import { learner } from "@src/reader/saved/journal.ts";
import { compare, type Difference, isCredible, likelyNewer } from "@src/reader/saved/merge.ts";
import type { Chapter } from "@src/reader/saved/progress.ts";
import { pupilId } from "@src/reader/saved/store.ts";
import type { Work } from "@src/reader/saved/work.ts";
import { fill } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { entryLabel, entryText } from "./describe.ts";
import { nameOf, useOpenWork } from "./useOpenWork.ts";

interface Props {
  file: Work;
  chapters: Chapter[];
  words: Words<"work">;
  /** Into whose work, and the differing entries for which the file's copy was chosen. */
  onLoad(pupil: string, chosen: string[]): void;
  onClose(): void;
}

const SIDES = ["here", "file"] as const;
const isDated = ({ here, file }: Difference): boolean => isCredible(here) && isCredible(file);

/** Asks whose work a stranger's file is, and which copy to keep wherever two differ. */
export function Differences({ file, chapters, words, onLoad, onClose }: Props): VNode {
  const say = words.work.differences;
  // Draws again when another tab changes something, so the choice is never about stale copies.
  useOpenWork();
  // On a learning platform, the device holds no work beside that of the pupil who has logged in.
  const joins = learner() ? [true] : [false, true];
  const [joining, setJoining] = useState(joins[0]);
  const [picked, setPicked] = useState(new Map<string, boolean>());
  const stranger = !pupils().includes(file.pupil);
  const here = workOf(stranger && joining ? pupilId() : file.pupil);
  const { added, differences } = compare(here, file);
  const keyOf = ({ name, here }: Difference): string => `${here.at}/${name}`;
  const fromFile = (each: Difference): boolean =>
    picked.get(keyOf(each)) ?? likelyNewer(each) === "file";
  const names = { name: nameOf(file, words), open: nameOf(workOf(pupilId()), words) };
  const when = new Intl.DateTimeFormat(words.lang, { dateStyle: "medium", timeStyle: "short" });

  return (
    <Ask
      question={fill(stranger ? say.whose : say.which, names)}
      yes={say.load}
      no={words.work.cancel}
      onYes={() =>
        onLoad(
          here.pupil,
          differences.filter(fromFile).map(({ name }) => name),
        )
      }
      onClose={onClose}
    >
      {stranger && (
        <div class="choices" role="radiogroup" aria-label={fill(say.whose, names)}>
          {joins.map((join) => (
            <Tick
              key={String(join)}
              name="whose"
              value={String(join)}
              on={joining === join}
              onChange={() => setJoining(join)}
            >
              {fill(join ? say.join : say.apart, names)}
            </Tick>
          ))}
        </div>
      )}
      <p>
        {added.length > 0 && fill(say.added, { added: added.length })}{" "}
        {differences.length > 0 && fill(say.differ, { count: differences.length })}
      </p>
      {!differences.every(isDated) && (
        <p class="refusal" data-clock>
          {say.clock}
        </p>
      )}
      {differences.map((each, i) => (
        <fieldset key={each.name} class="difference" data-entry={each.name}>
          <legend>{entryLabel(each.name, { work: file, chapters, words })}</legend>
          {SIDES.map((side, s) => (
            <div key={side} class="copy" data-side={side}>
              <Tick
                name={`copy-${i}`}
                value={side}
                on={fromFile(each) === (side === "file")}
                onChange={() => setPicked(new Map(picked).set(keyOf(each), side === "file"))}
              >
                <b>{say[side]}</b> <span class="small">{when.format(each[side].at)}</span>{" "}
                {isDated(each) && each[side].at > each[SIDES[1 - s]].at && <mark>{say.newer}</mark>}
              </Tick>
              <Lines
                of={entryText(each.name, each[side].value, words)}
                beside={entryText(each.name, each[SIDES[1 - s]].value, words)}
              />
            </div>
          ))}
        </fieldset>
      ))}
    </Ask>
  );
}

/** A copy's text, with the lines marked that the other copy lacks. */
function Lines({ of, beside }: { of: string; beside: string }): VNode {
  const theirs = new Set(beside.split("\n"));
  return (
    <pre>
      {of
        .split("\n")
        .map((line, i) => (theirs.has(line) ? `${line}\n` : <b key={i}>{`${line}\n`}</b>))}
    </pre>
  );
}
