import { Cell } from "@components/cells/frame/Cell.tsx";
import { Alert } from "@components/views/text/Alert.tsx";
import { droppedIn, picked } from "@src/teaching/classroom/dropped.ts";
import { MOST_BYTES, MOST_FILES, MOST_KEPT } from "@src/teaching/classroom/limits.ts";
import { fill } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { FileDrop, PickButton } from "../FileDrop.tsx";
import { Tournament } from "./tournament/Tournament.tsx";
import "./classroom.css";
import type { Outline } from "@src/reader/notebook/contents.ts";
import type { Column } from "@src/teaching/classroom/columns.ts";
import { KeptClasses } from "./KeptClasses.tsx";
import { useRoll } from "./useRoll.ts";
import type { ClassroomWords } from "./words.ts";

interface Props {
  /** The course's own tasks. */
  course: Column[];
  outlines: Outline[];
  words: ClassroomWords;
}

const LIMITS = { files: MOST_FILES, kept: MOST_KEPT, megabytes: MOST_BYTES / 1024 / 1024 };

/** Takes a class's files, and shows what is in them. */
export function ClassroomCell({ course, outlines, words }: Props): VNode {
  const say = words.classroom.files;
  const { held, reading, refused, field, waiting, add, clear, ...changes } = useRoll(words);
  const players = useMemo(() => held?.desk.playersIn(held.handIns) ?? [], [held?.handIns]);
  // The buttons that clear the list and open a kept class go once they have done it.
  const body = useRef<HTMLDivElement>(null);
  const had = useRef(held);
  useLayoutEffect(() => {
    if (held !== had.current && document.activeElement === document.body)
      body.current?.querySelector("button")?.focus({ preventScroll: true });
    had.current = held;
  }, [!held]);

  const choose = (files: File[]): void => add(picked(files));
  // It comes as a class file, but is in none.
  const reopen = (from: string, text: string): void =>
    add([{ path: "class.json", file: new Blob([text]) }], {
      keeping: true,
      from,
      filed: undefined,
    });
  const count = held?.handIns.filter(({ works }) => works.length > 0).length;
  const counts = { count, out: held?.leftOut.length };

  return (
    <>
      <Cell
        kind="hand-ins"
        title={say.title}
        data-private={held?.handIns.length ? "" : undefined}
        data-hand-ins={reading ? undefined : (counts.count ?? 0)}
        tools={held && <held.desk.Discard held={held} secure={changes.secure} onClear={clear} />}
      >
        <div ref={body} class="tool-body hand-ins">
          <FileDrop hint={say.drop} onDrop={(transfer) => add(droppedIn(transfer))}>
            <PickButton
              look={held ? undefined : "primary"}
              data-action="pick-files"
              takes={{ multiple: true }}
              onPick={choose}
            >
              {say.pickFiles}
            </PickButton>
            <PickButton data-action="pick-folder" takes={{ webkitdirectory: true }} onPick={choose}>
              {say.pickFolder}
            </PickButton>
          </FileDrop>
          <p role="status">
            {reading
              ? say.reading
              : held
                ? fill(counts.out ? say.readSome : say.read, counts)
                : say.none}
          </p>
          {waiting > 0 && <p data-waiting={waiting}>{fill(say.waiting, { count: waiting })}</p>}
          {held?.record.copies.map(({ title }, i) => (
            <p key={i} class="small" data-copy>
              {fill(say.copy, { title })}
            </p>
          ))}
          {!held && !reading && <KeptClasses words={words} onOpen={reopen} />}
          {refused && (
            <Alert cause={refused}>
              {[
                fill(say.refused[refused], LIMITS),
                field ? fill(say.field, { field }) : refused.endsWith("-damaged") ? say.syntax : "",
                say.unchanged,
              ].join(" ")}
            </Alert>
          )}
          {held && held.leftOut.length > 0 && (
            <div class="refusal" role="alert">
              <ul class="left-out">
                {held.leftOut.map((file, i) => (
                  <li key={i} data-cause={file.cause}>
                    <b>{file.path}</b>{" "}
                    {fill(say.causes[file.cause], {
                      ...LIMITS,
                      name: "of" in file ? file.of.name : "",
                    })}
                  </li>
                ))}
              </ul>
            </div>
          )}
        </div>
      </Cell>
      {held && held.handIns.length > 0 && (
        <held.desk.Overview held={held} course={course} outlines={outlines} {...changes} />
      )}
      <Tournament entries={players} examining={held?.examining} words={words} />
    </>
  );
}
