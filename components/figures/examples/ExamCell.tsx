import { Cell } from "@components/cells/frame/Cell.tsx";
import { Switch } from "@components/views/controls/Switch.tsx";
import { Sentence } from "@components/views/text/Sentence.tsx";
import type { Exam, Paper } from "@src/learning/perceptron/trials.ts";
import { fill, percent } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import "./examples.css";

interface Props {
  results: Exam;
  words: Words<"perceptron">;
}

/** Two learners sit the same exam: first on the boards that they have learned from, then on new ones. */
export function ExamCell({ results, words }: Props): VNode {
  const [paper, setPaper] = useState<Paper>("training");
  const say = words.perceptron.exam;
  return (
    <Cell kind="exam" title={say.title} data-paper={paper}>
      <div class="trial-choice">
        <Switch
          label={say.ask}
          options={[
            ["training", say.papers.training],
            ["test", say.papers.test],
          ]}
          value={paper}
          onChange={setPaper}
        />
      </div>
      <div class="exam squared">
        {(["memoriser", "perceptron"] as const).map((pupil) => {
          const marks = [...results[pupil][paper]].map((mark) => mark === "1");
          const right = marks.filter(Boolean).length;
          return (
            <figure key={pupil} class="tile">
              <figcaption>
                <span>{say.pupils[pupil]}</span>
                <b>{percent(right / marks.length, words.lang)}</b>
                <span class="small">{fill(say.right, { right, count: marks.length })}</span>
              </figcaption>
              <Marks marks={marks} />
            </figure>
          );
        })}
      </div>
      <Sentence>{say.told[paper]}</Sentence>
    </Cell>
  );
}

/** A dot for each right answer and a cross for each wrong one, in a frame that keeps its size. */
function Marks({ marks }: { marks: boolean[] }): VNode {
  const columns = Math.ceil(Math.sqrt(marks.length * 2));
  const path = (wanted: boolean, stroke: string): string =>
    marks
      .map((right, i) =>
        right === wanted ? `M${i % columns} ${Math.floor(i / columns)}${stroke}` : "",
      )
      .join("");
  return (
    <svg viewBox={`-0.5 -0.5 ${columns} ${Math.ceil(marks.length / columns)}`} aria-hidden="true">
      <path class="exam-right" d={path(true, "h0")} />
      <path class="exam-wrong" d={path(false, "m-.28-.28.56.56m0-.56-.56.56")} />
    </svg>
  );
}
