import { Quoted } from "@components/cells/feedback/Slip.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { COMMENT_LENGTH, totalOf } from "@src/reader/feedback/feedback.ts";
import { pointsText, scoreText } from "@src/reader/feedback/telling.ts";
import type { Line } from "@src/teaching/classroom/boxes.ts";
import type { Column } from "@src/teaching/classroom/columns.ts";
import { gradeOf, noted, notesOn, type Typed, typedIn } from "@src/teaching/classroom/grading.ts";
import { pointsIn } from "@src/teaching/classroom/points.ts";
import { fill } from "@src/words/fill.ts";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./grade.css";
import type { Changes } from "./held.ts";
import type { TableProps } from "./table.ts";

interface Props extends TableProps {
  line: Line;
  /** Without one, the comment is on the work as a whole. */
  column?: Column;
  /** What the table shows, and so what that comment is on. */
  chosen: string;
  onGrade: Changes["grade"];
  children: ComponentChildren;
}

const SHORT = { type: "text", inputMode: "decimal", autocomplete: "off", maxLength: 20 } as const;

/** The teacher's points and comment. Every key that is typed is in the class at once. */
export function GradeForm({
  line,
  column,
  columns,
  whole,
  chosen,
  grading,
  words,
  onGrade,
  children,
}: Props): VNode {
  const { form: say, doubts } = words.grading;
  const grade = column && gradeOf(grading, line, column);
  const typed = typedIn(notesOn(grading, line.handIn, column ?? whole));
  const type = (changes: Partial<Typed>): void =>
    onGrade((old) => noted(old, line, { ...typed, ...changes }, column ?? whole));
  const [worth, setWorth] = useState<string>();
  function typeWorth(text: string): void {
    const points = pointsIn(text);
    setWorth(text);
    if (column && points !== undefined)
      onGrade((old) => ({ ...old, worth: new Map(old.worth).set(column.id, points) }));
  }
  const total = totalOf(columns.map((one) => gradeOf(grading, line, one)));
  const shown = (points?: number): string =>
    points === undefined ? "" : pointsText(points, words.lang);
  // A question's buttons go once it is answered, and would take the keyboard's focus along.
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) form.current?.focus({ preventScroll: true });
  });

  return (
    <div ref={form} class="grade" tabIndex={-1}>
      <div class="grade-fields">
        {grade ? (
          <div class="grade-points">
            <label class="labelled">
              <span>{say.points}</span>
              <input
                {...SHORT}
                data-action="points"
                placeholder={shown(grade.suggestion)}
                aria-invalid={grade.doubt === "unreadable"}
                value={typed.points}
                onInput={({ currentTarget }) => type({ points: currentTarget.value })}
              />
            </label>
            <label class="labelled">
              <span>{say.of}</span>
              <input
                {...SHORT}
                data-action="worth"
                aria-invalid={worth !== undefined && pointsIn(worth) === undefined}
                value={worth ?? shown(grade.of)}
                onInput={({ currentTarget }) => typeWorth(currentTarget.value)}
                onBlur={() => setWorth(undefined)}
              />
            </label>
            <p class="small">
              {grade.suggestion === undefined
                ? say.noSuggestion
                : fill(say.suggestion, { points: shown(grade.suggestion) })}
              {grade.extra && ` ${say.extra}`}
            </p>
          </div>
        ) : (
          <div class="labelled grade-total">
            <span>{say.total}</span>
            <b>{scoreText(total, words)}</b>
            {total.open > 0 && (
              <p class="small">{fill(words.feedback.open, { count: total.open })}</p>
            )}
          </div>
        )}
        <label class="labelled">
          <span>{grade ? say.comment : fill(say.overall, { chosen })}</span>
          <textarea
            data-action="comment"
            autocomplete="off"
            rows={3}
            maxLength={COMMENT_LENGTH}
            value={typed.comment}
            onInput={({ currentTarget }) => type({ comment: currentTarget.value })}
          />
        </label>
      </div>
      <div role="status">
        {grade?.doubt && (
          <div class="refusal" data-cause={grade.doubt}>
            <div class="tool-line">
              <p>{doubts.long[grade.doubt]}</p>
              {(grade.doubt === "newer" || grade.doubt === "twice") && (
                <Button data-action="still-holds" onClick={() => type({})}>
                  {doubts.holds}
                </Button>
              )}
            </div>
            {grade.doubt === "newer" && grade.seen && (
              <details>
                <summary>{doubts.before}</summary>
                <Quoted seen={grade.seen} />
              </details>
            )}
          </div>
        )}
      </div>
      {children}
    </div>
  );
}
