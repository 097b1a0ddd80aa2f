import {
  type Answer,
  type Fault,
  isRunaway,
  type Runner,
  type RunOptions,
} from "../../code/job.ts";
import { boardKey } from "../../engine/games/tic-tac-toe.ts";
import { jobFor } from "./case.ts";
import type { Attempt, Verdict } from "./exercise.ts";
import { slipIn } from "./slips.ts";
import { Survey, type Trial } from "./survey.ts";
import type { Case } from "./task.ts";
import { type Listed, TASKS, taskOf } from "./tasks.ts";

/** Judges an attempt on every case. A slip of the language is named before any other mistake. */
export async function check(
  attempt: Attempt,
  run: Runner,
  options: RunOptions = {},
): Promise<Verdict> {
  const task = taskOf(attempt.id);
  const cases = task.cases();
  // The progress bar is for the reader's code.
  await task.prepare?.(run, { ...options, onProgress: undefined });
  const verdict = await judged(attempt, cases, run, options);
  if (verdict.verdict === "pass") return verdict;
  const absent = absentMethod(task, verdict);
  if (absent) return { ...verdict, ...absent };
  // The progress bar stays full meanwhile.
  const quietly = {
    ...options,
    onProgress: () => options.onProgress?.(cases.length, cases.length),
  };
  const slip = await slipIn(attempt, verdict, {
    run: (job) => run(job, quietly),
    judge: (other, some) => judged(other, some, run, quietly),
  });
  return { ...verdict, ...slip };
}

/** The code calls a method that the reader knows from the course, so it is no matter of spelling. */
function absentMethod(task: Listed, { fault }: Verdict): Partial<Verdict> | undefined {
  if (fault?.kind !== "attribute") return undefined;
  const subject = fault.subject?.split(".").at(-1);
  const name = `Spiel.${subject}`;
  const known = TASKS.some(({ writes }) => writes === name);
  if (!known || [task.writes, ...task.given].includes(name)) return undefined;
  return { mistake: "not-given", subject, line: fault.line, fault: undefined };
}

async function judged(
  attempt: Attempt,
  cases: unknown[],
  run: Runner,
  options: RunOptions,
): Promise<Verdict> {
  const { answers, fault } = await run(jobFor(attempt, cases), options);
  return verdictOn(taskOf(attempt.id), cases, answers, fault);
}

function verdictOn(task: Listed, cases: unknown[], answers: Answer[], ended?: Fault): Verdict {
  const count = (some: unknown[]): number =>
    task.board ? positionsIn(some as Case[]) : some.length;
  const positions = count(cases);
  if (ended && !isRunaway(ended))
    return { verdict: "error", positions, failing: positions, fault: ended };
  if (!ended && answers.length !== cases.length) {
    return { verdict: "error", positions, failing: positions, fault: { kind: "other" } };
  }

  const trials = answers.map(
    ({ value, fault }, i): Trial<unknown, unknown> => ({
      input: cases[i],
      answer: value ?? {},
      fault,
    }),
  );
  for (const trial of trials) {
    if (!trial.fault) trial.finding = task.judge(trial.input, trial.answer, trials);
  }
  const failed = trials.filter(({ finding, fault }) => finding ?? fault);
  if (ended) {
    const input = cases[answers.length];
    const failing = count([...failed.map((trial) => trial.input), input]);
    return { verdict: "stopped", positions, failing, example: { input }, fault: ended };
  }

  const survey = new Survey(trials);
  if (failed.length === 0)
    return { verdict: "pass", positions, failing: 0, remark: task.remark?.(survey) };
  const [{ input, finding, fault }] = failed;
  const got = finding && "anyOf" in finding.got ? finding.got.anyOf[0] : undefined;
  return {
    verdict: fault ? "error" : "fail",
    positions,
    failing: count(failed.map((trial) => trial.input)),
    example: { input, got, finding },
    ...mistakeIn(survey, task),
    fault,
  };
}

function mistakeIn(
  survey: Survey<unknown, unknown>,
  task: Listed,
): Pick<Verdict, "mistake" | "facts"> {
  for (const [mistake, recognise] of Object.entries(task.mistakes)) {
    const found = recognise(survey);
    if (found) return found === true ? { mistake } : { mistake, facts: found };
  }
  return {};
}

const counted = new WeakMap<Case[], number>();

/** One position can have several cases: one for each player, field or depth. */
function positionsIn(cases: Case[]): number {
  if (!counted.has(cases))
    counted.set(cases, new Set(cases.map(({ board }) => boardKey(board))).size);
  return counted.get(cases) as number;
}
