// The table as the rows of a spreadsheet.
import { totalOf } from "../../reader/feedback/feedback.ts";
import { GOALS } from "../../reader/player/goals.ts";
import type { Effort } from "../../reader/saved/effort.ts";
import { fill } from "../../words/fill.ts";
import type { Words } from "../../words/words.ts";
import { type Box, type Line, passesIn } from "./boxes.ts";
import type { Choice, Column } from "./columns.ts";
import { type Grading, gradeOf, notesOn, typedIn } from "./grading.ts";
import { playerStandingOf } from "./overview.ts";

type Said = Words<"classroom" | "grading">;
type Cell = string | number;

export function standingText({ standing, player, tally, wordy }: Box, words: Said): string {
  const { classroom, grading } = words;
  if (wordy) return grading.standings.none;
  if (standing === "answered" || standing === "practised" || standing === "read")
    return fill(grading.standings[standing], { ...tally });
  const found = playerStandingOf(player);
  if (standing !== "plays" || !("goals" in found))
    return classroom.standings[standing as keyof typeof classroom.standings];
  const { reached, likely } = classroom.player;
  return fill(found.sampled ? likely : reached, { count: found.goals, of: GOALS.length });
}

function effortCells(effort: Effort | undefined, { grading: { csv: say } }: Said): Cell[] {
  if (!effort) return ["", "", ""];
  const { tries, hints, solutionFirst, partly } = effort;
  const counts = [tries, hints].map((count) => (partly ? fill(say.atLeast, { count }) : count));
  return [...counts, solutionFirst ? say.yes : partly ? "" : say.no];
}

/** What is not known stays empty, and so does a sum that lacks a task's points. */
export function sheetOf(
  lines: Line[],
  { columns, whole }: Pick<Choice, "columns" | "whole">,
  grading: Grading,
  words: Said,
): Cell[][] {
  const [{ csv, table }, say] = [words.classroom, words.grading.csv];
  const nameOf = ({ chapter, name }: Column): string => (chapter ? `${chapter} ${name}` : name);
  const counted = [say.tries, say.hints, say.solutionFirst];
  const head = [
    ...[table.name, csv.nickname, table.passed, ...columns.map(nameOf), csv.partners, csv.file],
    ...[say.points, say.of, say.comment],
    ...columns.flatMap((column) =>
      [say.points, say.comment, ...(column.kind === "exercise" ? counted : [])].map(
        (part) => `${nameOf(column)}: ${part}`,
      ),
    ),
  ];
  const rows = lines.map((line) => {
    const { handIn } = line;
    const boxes = columns.map(({ id }) => line.boxes[id]);
    const grades = columns.map((column) => gradeOf(grading, line, column));
    const total = totalOf(grades);
    return [
      handIn.name,
      handIn.nickname,
      passesIn(boxes).own,
      ...boxes.map((box) => standingText(box, words)),
      handIn.partners.join(" | "),
      handIn.files.map(({ path }) => path).join(" | "),
      total.open > 0 ? "" : total.points,
      total.of,
      typedIn(notesOn(grading, handIn, whole)).comment,
      ...grades.flatMap(({ points, typed }, i) => [
        points ?? typed.points,
        typed.comment,
        ...(columns[i].kind === "exercise" ? effortCells(boxes[i].effort, words) : []),
      ]),
    ];
  });
  return [head, ...rows];
}
