import { Icon } from "@components/views/controls/Icon.tsx";
import { totalOf } from "@src/reader/feedback/feedback.ts";
import { effortText, pointsText, scoreText } from "@src/reader/feedback/telling.ts";
import {
  type Box,
  isStuck,
  isTouched,
  type Line,
  passesIn,
} from "@src/teaching/classroom/boxes.ts";
import { type Column, labelOf } from "@src/teaching/classroom/columns.ts";
import { type Grade, gradeOf } from "@src/teaching/classroom/grading.ts";
import { standingText } from "@src/teaching/classroom/sheet.ts";
import { fill } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { BoxSign, EffortSign } from "./BoxSign.tsx";
import type { TableProps } from "./table.ts";

export type View = "results" | "points";

/** Passes with own code, and behind a plus those with ours. */
function passesText(boxes: Box[]): string {
  const { own, helped } = passesIn(boxes);
  return helped > 0 ? `${own}+${helped}` : `${own}`;
}

const opens = (columns: Column[], i: number): boolean =>
  i === 0 || columns[i].chapter !== columns[i - 1].chapter;

export function MarkTable({ lines, ...props }: TableProps & { view: View }): VNode {
  const { columns, words } = props;
  const [say, more] = [words.classroom.table, words.grading.table];
  const groups = columns.flatMap(({ chapter }, i) =>
    opens(columns, i) ? { chapter, size: columns.filter((c) => c.chapter === chapter).length } : [],
  );
  return (
    // biome-ignore lint/a11y: a pane that scrolls must take the keyboard's focus, and so needs a name
    <div class="marks-pane" tabIndex={0} role="group" aria-label={say.title}>
      <table class="marks">
        <thead>
          <tr>
            <th scope="col" rowSpan={2} class="marks-name">
              {say.name}
            </th>
            {groups.map(({ chapter, size }) => (
              <th scope="colgroup" key={chapter} colSpan={size} class="marks-group" data-opens>
                {chapter ? fill(more.chapter, { chapter }) : more.own}
              </th>
            ))}
            {[say.passed, more.points, more.notebook].map((title, i) => (
              <th scope="col" key={title} rowSpan={2} data-opens={i === 0 || undefined}>
                <span class="upright">{title}</span>
              </th>
            ))}
          </tr>
          <tr>
            {columns.map((column, i) => (
              <th
                scope="col"
                key={column.id}
                title={labelOf(column, words)}
                data-opens={opens(columns, i) || undefined}
              >
                <span class="upright">
                  <code>{column.name}</code>
                  {column.level && column.level !== "core" && (
                    <small> {words.exercise.levels[column.level]}</small>
                  )}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <PupilRow key={line.handIn.name} line={line} {...props} />
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" class="marks-name">
              {say.passed}
            </th>
            {columns.map(({ id, kind }, i) => (
              <td key={id} data-opens={opens(columns, i) || undefined}>
                {kind === "exercise" && passesText(lines.map(({ boxes }) => boxes[id]))}
              </td>
            ))}
            <td colSpan={3} data-opens />
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

/** The name is the row's one stop for the keyboard: what it opens leads to every task. */
function PupilRow(props: Omit<TableProps, "lines"> & { line: Line; view: View }): VNode {
  const { line, columns, grading, view, words, onOpen } = props;
  const { handIn } = line;
  const { files, works, partners } = handIn;
  const say = words.classroom.table;
  const boxes = columns.map(({ id }) => line.boxes[id]);
  const grades = columns.map((column) => gradeOf(grading, line, column));
  const notes = [
    !handIn.name.startsWith(handIn.nickname) && handIn.nickname,
    works.length === 0 && say.unread,
    works.length > 1 && fill(say.merged, { count: works.length }),
    partners.length > 0 &&
      fill(say.partners, { name: partners[0] + (partners.length > 1 ? " …" : "") }),
  ].filter(Boolean);
  const first =
    columns[[isStuck, isTouched].map((is) => boxes.findIndex(is)).find((i) => i >= 0) ?? 0];
  const isCounted = (i: number): boolean => columns[i].kind === "exercise" && isTouched(boxes[i]);
  const labels = boxes.map((box, i) =>
    [
      standingText(box, words),
      isCounted(i) && effortText(box.effort, words),
      scoreText(grades[i], words),
      grades[i].typed.comment && words.grading.table.commented,
    ]
      .filter(Boolean)
      .join(" · "),
  );
  const total = totalOf(grades);
  const drawn = grades.map(({ typed, doubt }, i) => [columns[i].id, typed.points === "", doubt]);
  return useMemo(
    () => (
      <tr data-pupil={works[0]?.pupil ?? ""}>
        <th scope="row" class="marks-name">
          <button type="button" title={files[0].path} onClick={() => onOpen(handIn, first?.id)}>
            <bdi>{handIn.name}</bdi>{" "}
            {notes.length > 0 && <bdi class="small">{notes.join(" · ")}</bdi>}
          </button>
        </th>
        {boxes.map((box, i) => (
          <td
            key={columns[i].id}
            {...(columns[i].kind === "player"
              ? { "data-player": box.standing }
              : { "data-exercise-id": columns[i].id, "data-standing": box.standing })}
            data-opens={opens(columns, i) || undefined}
            data-doubt={grades[i].doubt}
          >
            <button
              type="button"
              tabIndex={-1}
              title={labels[i]}
              aria-label={labels[i]}
              onClick={() => onOpen(handIn, columns[i].id)}
            >
              {view === "points" ? (
                <Points grade={grades[i]} lang={words.lang} />
              ) : (
                <BoxSign box={box} />
              )}
              {view === "results" && isCounted(i) && (
                <EffortSign effort={box.effort} words={words} />
              )}
              {grades[i].typed.comment && <Icon name="edit" />}
            </button>
          </td>
        ))}
        <td class="marks-total" data-opens>
          {passesText(boxes)}
        </td>
        <td class="marks-total" data-total={total.points}>
          {total.open > 0 && "≥"}
          {pointsText(total.points, words.lang)}
          <span class="small">/{pointsText(total.of, words.lang)}</span>
        </td>
        <td>
          <button
            type="button"
            tabIndex={-1}
            aria-label={words.grading.pupil.overall}
            onClick={() => onOpen(handIn)}
          >
            <Icon name="step" />
          </button>
        </td>
      </tr>
    ),
    [handIn, view, JSON.stringify([labels, drawn, total, first?.id])],
  );
}

function Points({ grade, lang }: { grade: Grade; lang: string }): VNode {
  return (
    <span class="points" data-typed={grade.typed.points.trim() ? "" : undefined}>
      {grade.points === undefined ? "?" : pointsText(grade.points, lang)}
    </span>
  );
}
