import { Text } from "@components/views/text/Text.tsx";
import { taskIdOf } from "@src/reader/assignment/format.ts";
import { assignmentsIn } from "@src/reader/assignment/kept.ts";
import { slipsIn } from "@src/reader/feedback/feedback.ts";
import { effortText } from "@src/reader/feedback/telling.ts";
import { cellsIn } from "@src/reader/notebook/cells.ts";
import { effortIn } from "@src/reader/saved/effort.ts";
import { isEarlier, nicknameOf, type Work } from "@src/reader/saved/work.ts";
import { fill } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import "./told.css";

export interface Props {
  work: Work;
  tasks: { id: string; chapter: number; title: string }[];
  words: Words<"feedback">;
}

export function Told({ work, tasks, words }: Props): VNode {
  const say = words.feedback.telling;
  const names = [...work.entries.keys()];
  const count = (pattern: RegExp): number => names.filter((name) => pattern.test(name)).length;
  const assignments = assignmentsIn(work);
  const own = assignments
    .flatMap(({ assignment }) => assignment.own)
    .flatMap((task) =>
      task.kind === "code" ? [[taskIdOf(task), fill(say.own, { name: task.name })]] : [],
    );
  const titles = new Map([...tasks.map((task) => [task.id, fill(say.task, task)]), ...own] as [
    string,
    string,
  ][]);
  const begun = [...titles].filter(([id]) => names.some((name) => name.endsWith(`/${id}`)));
  const cells = cellsIn(work.entries);
  const counts = {
    name: nicknameOf(work) || say.noName,
    answers: count(/^(answer\/question|code\/note\/set-)/),
    practice: count(/^answer\/practice\//),
    cells: cells.filter(({ place }) => !place.removed).length,
    removed: cells.filter(({ place }) => place.removed).length,
    versions: names.filter(isEarlier).length,
    assignments: assignments.length,
    slips: slipsIn(work.entries).length,
  };
  return (
    <div class="told">
      <dl>
        {Object.entries(counts).flatMap(([name, value]) =>
          value ? (
            <div key={name}>
              <dt>{say.counts[name as keyof typeof counts]}</dt>
              <dd>{value}</dd>
            </div>
          ) : (
            []
          ),
        )}
      </dl>
      {begun.length > 0 && (
        <details>
          <summary>{fill(say.tasks, { count: begun.length })}</summary>
          <dl>
            {begun.map(([id, title]) => (
              <div key={id} data-told={id}>
                <dt>
                  <Text>{title}</Text>
                </dt>
                <dd>{effortText(effortIn([work], id), words)}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </div>
  );
}
