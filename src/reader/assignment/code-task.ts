// A teacher's code task as an exercise like any other, whose right answers come from running the model.
import { type Fault, type Runner, type RunOptions, Unchecked } from "../../code/job.ts";
import { boardKey } from "../../engine/games/tic-tac-toe.ts";
import { remembered } from "../../games/spots.ts";
import { formatBoard } from "../../games/tic-tac-toe/notation.ts";
import type { Board } from "../../games/tic-tac-toe/position.ts";
import { jobFor } from "../exercise/case.ts";
import { check } from "../exercise/check.ts";
import { mentionsIn, spelt } from "../exercise/definitions.ts";
import type { Attempt, Verdict } from "../exercise/exercise.ts";
import type { SpielAnswer, SpielCase } from "../exercise/given/ask-spiel.ts";
import {
  changedFields,
  FIRST_METHODS,
  isNothing,
  isTaken,
  type MethodTask,
  method,
} from "../exercise/kinds/method.ts";
import type { AnyTask } from "../exercise/task.ts";
import { ENLISTED, taskOf } from "../exercise/tasks.ts";
import type { CodeTask } from "./assignment.ts";
import { taskIdOf } from "./format.ts";
import { judge, type Solved, type Sort, sortOf } from "./judge.ts";
import { POSITIONS } from "./positions.ts";

const ALWAYS = [...FIRST_METHODS, "Spiel.freieFelder", "Spiel.probe"];
/** These would do many a task in one line. So pupils get those that the teacher's own code uses. */
const ON_MENTION = [
  ...["gewinnZug", "pflichtZug", "gabelZug", "zufallsZug", "computerZug"].map((n) => `Spiel.${n}`),
  ...["wonLine", "openLines", "buildLeafs", "testBoard", "ticTacToe", "gameTree", "makeMove"],
];

export function givenTo({ name, language, starter, model }: CodeTask): string[] {
  const used = [starter, model].flatMap((source) => mentionsIn(source, language));
  const extra = ON_MENTION.filter((one) => used.includes(spelt(one, language)));
  return [...ALWAYS, ...extra].filter((one) => one !== `Spiel.${name}`);
}

/** Why a model cannot tell right from wrong, and the simplest case that shows it. */
export interface Flaw {
  flaw: "fault" | "chance" | "changes" | "shape" | "noList";
  input?: SpielCase;
  fault?: Fault;
}

/** The check says nothing about the pupil's code. Only a link that the course did not make has such a model. */
export class UnfitModel extends Unchecked {}

const isPlain = (value: unknown): boolean =>
  Array.isArray(value) ? value.every(isPlain) : typeof (value ?? 0) !== "object";

function flawIn(answer: SpielAnswer, { match }: CodeTask): Flaw["flaw"] | undefined {
  const { value, literal, drew, left } = answer;
  if (drew) return "chance";
  if (left !== undefined) return "changes";
  // What JSON has no word for arrives as a text or as nothing, and has a literal.
  const lost = literal && (typeof value === "string" || literal.startsWith("[Function"));
  if (!isPlain(value) || lost) return "shape";
  return match !== "same" && !Array.isArray(value) ? "noList" : undefined;
}

/** Runs the model on these cases, in a job of its own, which a pupil's code never sees. */
export async function askModel(
  task: CodeTask,
  cases: SpielCase[],
  run: Runner,
  options?: RunOptions,
): Promise<Solved[] | Flaw> {
  const attempt = { id: enlist(task), language: task.language, source: task.model };
  const { answers, fault } = await run(jobFor(attempt, cases), options);
  for (const [i, answer] of answers.entries()) {
    if (answer.fault) return { flaw: "fault", input: cases[i], fault: answer.fault };
    const flaw = answer.chancy ? "chance" : flawIn(Object(answer.value), task);
    if (flaw) return { flaw, input: cases[i] };
  }
  if (fault)
    return { flaw: "fault", input: answers.length ? cases[answers.length] : undefined, fault };
  return cases.map((input, i) => [input, answers[i].value as SpielAnswer]);
}

const MISTAKES: MethodTask["mistakes"] = {
  "no-answer": (seen) => seen.always((_, answer) => isNothing(answer) && !answer.left),
  "marks-erased": (seen) =>
    seen.wrong.some(({ input, answer }) =>
      changedFields(input.board, answer).some((field) => isTaken(input.board, field)),
    ),
};

/**
 * Makes the task known to `taskOf`, and returns its id. From then on it is checked, reported,
 * stepped through and completed by that id, as the course's own are. No code runs yet.
 */
export function enlist(task: CodeTask): string {
  const id = taskIdOf(task);
  if (ENLISTED.has(id)) return id;
  const { boards, given, swapped } = POSITIONS[task.positions];
  const casesOn = (board: Board): SpielCase[] =>
    (task.players ? [[2], [1]] : [[]]).map((args) => {
      return { board, method: task.name, args, seed: boardKey(board) };
    });
  const cases = remembered(() => boards().flatMap(casesOn));
  let model: { answers: Map<SpielCase, SpielAnswer>; sort: Sort };
  const exercise: MethodTask = {
    ...method(task.name),
    given: givenTo(task),
    easier: "order",
    get board() {
      const real = cases().filter(({ board }) => !swapped?.(board));
      return formatBoard(real[real.length >> 2].board);
    },
    swapped,
    cases,
    caseOn: (real) => casesOn(given(real) ?? []).find(({ board }) => board.length > 0),
    judge: (input, answer) =>
      judge(answer, model.answers.get(input) as SpielAnswer, task.match, model.sort),
    mistakes: MISTAKES,
  };
  async function prepare(run: Runner, options: RunOptions): Promise<void> {
    if (model) return;
    const solved = await askModel(task, cases(), run, options);
    if ("flaw" in solved) throw new UnfitModel(solved.flaw);
    model = { answers: new Map(solved), sort: sortOf(solved) };
  }
  const listing = { id, chapter: 0, level: "core", folder: "", prepare } as const;
  ENLISTED.set(id, Object.assign(exercise as AnyTask, listing));
  return id;
}

export function casesOf(task: CodeTask): SpielCase[] {
  return taskOf(enlist(task)).cases() as SpielCase[];
}

/** Judges an answer, in any code language, on every case. Rejects with `UnfitModel` if the model fails. */
export function checkAnswer(
  task: CodeTask,
  { language, source }: Omit<Attempt, "id">,
  run: Runner,
  options?: RunOptions,
): Promise<Verdict> {
  return check({ id: enlist(task), language, source }, run, options);
}
