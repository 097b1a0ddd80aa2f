// What each pupil has for each of the table's columns.
import { CODE_LANGUAGES } from "../../code/job.ts";
import { answerTo } from "../../reader/assignment/kept.ts";
import type { Seen } from "../../reader/feedback/feedback.ts";
import { GOALS } from "../../reader/player/goals.ts";
import { type PracticeSet, tallyOf } from "../../reader/practice/kinds.ts";
import { type Effort, effortIn, joinEfforts } from "../../reader/saved/effort.ts";
import { merge } from "../../reader/saved/merge.ts";
import { answeredIn } from "../../reader/saved/progress.ts";
import type { Entry } from "../../reader/saved/store.ts";
import type { Work } from "../../reader/saved/work.ts";
import { type Column, savedAs } from "./columns.ts";
import type { PlayerMark } from "./examining.ts";
import type { Mark } from "./marking.ts";
import { playerStandingOf, type Standing, standingOf } from "./overview.ts";
import type { HandIn } from "./roll.ts";
import { attemptsAt } from "./texts.ts";

export interface Box {
  standing: Standing | "plays" | "answered" | "practised" | "read";
  /** The answer that stands for the pupil. */
  seen?: Seen;
  /** How much of the task's points the check suggests, if it can say. */
  share?: number;
  /** It is empty, and code is not what it lacks. */
  wordy?: true;
  effort?: Effort;
  /** Own code passes, but only since the puzzle was solved. */
  puzzleFirst?: boolean;
  mark?: Mark;
  player?: PlayerMark;
  /** The number in the box, and what it is out of: right at the first try in practice, or questions answered. */
  tally?: { count: number; of: number };
}

const UNANSWERED: Box = { standing: "none", share: 0, wordy: true };
const UNJUDGED: Box["standing"][] = ["unchecked", "killer"];

const packed = (source: unknown): string => String(source).replace(/\s/g, "");

/** The texts of the puzzles that were solved before own code first passed, without their blanks. */
function puzzlesFirst(works: Work[], id: string): string[] {
  const under = (name: string): Entry[] => works.flatMap(({ entries }) => entries.get(name) ?? []);
  const { passed = 0 } = joinEfforts(under(`effort/${id}`).map(({ value }) => value));
  return CODE_LANGUAGES.flatMap((language) => under(`solved/${language}/${id}`))
    .filter(({ at, value }) => value && at < passed)
    .map(({ value }) => packed(value));
}

function exerciseBox({ works }: HandIn, column: Column, found?: Mark): Box {
  // A solved puzzle shows the solution. Typed out again, it is still the puzzle's text.
  const puzzles = standingOf(found) === "pass" ? puzzlesFirst(works, column.id) : [];
  const isRetyped = found && puzzles.includes(packed(found.attempt.source));
  const mark: Mark | undefined = isRetyped
    ? { ...found, attempt: { ...found.attempt, help: "solved" } }
    : found;
  const [standing, effort] = [standingOf(mark), effortIn(works, savedAs(column, works))];
  const done = standing === "pass" || standing === "solved";
  const puzzleFirst = standing === "pass" && puzzles.length > 0;
  const helped =
    effort?.solutionFirst || ((standing === "solved" || puzzleFirst) && !column.puzzle);
  const share = done ? (helped ? 0.5 : 1) : 0;
  return {
    standing,
    seen: mark && { language: mark.attempt.language, source: mark.attempt.source },
    share: UNJUDGED.includes(standing) ? undefined : share,
    effort,
    puzzleFirst,
    mark,
  };
}

function playerBox(player?: PlayerMark): Box {
  const found = playerStandingOf(player);
  const share = "goals" in found ? found.goals / GOALS.length : 0;
  return {
    standing: found.standing,
    seen: player?.code,
    share: UNJUDGED.includes(found.standing) || (player?.partly && share < 1) ? undefined : share,
    player,
  };
}

const wholes = new WeakMap<HandIn, Work>();

/** A pupil's files as one work, in which the later of two answers stands. */
export function wholeOf(handIn: HandIn): Work {
  const [first = { pupil: "", entries: new Map() }, ...others] = handIn.works;
  const whole = wholes.get(handIn) ?? others.reduce((sum, work) => merge(sum, work), first);
  wholes.set(handIn, whole);
  return whole;
}

/** The file keeps no answers, only whether they were right. So this alone is not checked again. */
function practiceBox(handIn: HandIn, set: PracticeSet): Box {
  const tally = tallyOf(wholeOf(handIn).entries, set);
  if (tally.done === 0) return UNANSWERED;
  const seen = { source: `${tally.right}/${set.count}` };
  const share = tally.right / (set.count ?? 1);
  return { standing: "practised", seen, share, tally: { count: tally.right, of: tally.done } };
}

/** As on the pupil's checklist, a wrong answer counts too: the questions are there to guess at. */
function readingBox(handIn: HandIn, reading: NonNullable<Column["reading"]>): Box {
  const [count, of] = [answeredIn(wholeOf(handIn), reading), reading.questions];
  if (count === 0) return UNANSWERED;
  const seen = { source: `${count}/${of}` };
  return { standing: "read", seen, share: count / of, tally: { count, of } };
}

function unvouchedBox({ works }: HandIn, column: Column): Box {
  const [[attempt], effort] = [attemptsAt(works, column), effortIn(works, column.id)];
  if (!attempt) return { standing: "none", share: 0, effort };
  const { language, source } = attempt;
  return { standing: "unchecked", seen: { language, source }, effort };
}

export function boxOf(handIn: HandIn, column: Column, mark?: Mark, player?: PlayerMark): Box {
  // Nobody knows what a file holds that cannot be read.
  if (handIn.works.length === 0) return { standing: "none" };
  if (column.kind === "player") return playerBox(player);
  if (column.practice) return practiceBox(handIn, column.practice);
  if (column.reading) return readingBox(handIn, column.reading);
  if (column.unvouched) return unvouchedBox(handIn, column);
  if (column.own?.kind !== "question") return exerciseBox(handIn, column, mark);
  const source = answerTo(column.own, wholeOf(handIn));
  return source.trim() ? { standing: "answered", seen: { source } } : UNANSWERED;
}

export const isTouched = ({ standing, effort }: Box): boolean =>
  standing !== "none" || effort !== undefined;

/** The pupil has worked on it, and nothing of their own making passes. */
export function isStuck({ standing, effort }: Box): boolean {
  // Tries at a puzzle leave no code.
  if (standing === "none")
    return Boolean(effort && (effort.tries > 0 || effort.hints > 0 || effort.solutionFirst));
  return ["fail", "error", "stopped", "killer", "copied"].includes(standing);
}

/** One pupil's boxes, by their columns' ids. */
export interface Line {
  handIn: HandIn;
  boxes: Record<string, Box>;
}

/** The tasks at which somebody is stuck, those with the most pupils first. Of these, who tried longest. */
export function stuckIn(lines: Line[], columns: Column[]): { column: Column; lines: Line[] }[] {
  return columns
    .map((column) => {
      const triesOf = ({ boxes }: Line): number => boxes[column.id].effort?.tries ?? 0;
      const stuck = lines.filter(({ boxes }) => isStuck(boxes[column.id]));
      return { column, lines: stuck.sort((a, b) => triesOf(b) - triesOf(a)) };
    })
    .filter(({ lines }) => lines.length > 0)
    .sort((a, b) => b.lines.length - a.lines.length);
}

/** How many pass with the pupil's own code, and how many with the puzzle or the shown solution. */
export function passesIn(boxes: Box[]): { own: number; helped: number } {
  const count = (...wanted: string[]): number =>
    boxes.filter(({ standing }) => wanted.includes(standing)).length;
  return { own: count("pass"), helped: count("solved", "copied") };
}
