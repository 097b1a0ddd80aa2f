import { Dice } from "./dice.ts";
import { follow } from "./follow.ts";
import { type Answer, type CellOutcome, isRunaway, type Job, LIMITS, type Outcome } from "./job.ts";
import type { Running } from "./outcomes.ts";
import { type Loader, watched } from "./program.ts";
import { Watch } from "./watch.ts";

/** Handing an input over takes longer than most answers, so up to this many go at once. */
const LOT = 256;

/** Runs a job on this thread. `pulse` hears how far it has come, several times a second. */
export function conduct(
  job: Job,
  { budget, load }: Loader,
  pulse: (done: number, of: number) => void,
): Outcome {
  const answers: Answer[] = [];
  const long = job.parts.find(({ name, source }) => name && source.length > LIMITS.source);
  if (long) {
    return { answers, output: "", fault: { kind: "size", part: long.name, limit: LIMITS.source } };
  }

  const inputs = job.inputs ?? [];
  const progress = { share: (): number => answers.length / (inputs.length || 1) };
  const watch = new Watch(budget, job.rounds ?? LIMITS.rounds, () => pulse(progress.share(), 1));
  const dice = new Dice(watch, !job.entry || job.parts.some(({ cell }) => cell));
  const program = load(job, watch, dice);
  if (program.fault) return { answers, output: watch.output, fault: program.fault };
  if (job.follow) {
    const followed = follow(job.follow, inputs, { program, watch, dice }, progress);
    return { answers, output: watch.output, followed };
  }

  const running = { program, watch, dice };
  const cells: CellOutcome[] = [];
  dice.begin(0, () => job.luck?.[0] ?? { seed: 0 });
  const fault =
    watched(watch, () => program.start()).fault ??
    runCells(job, running, cells) ??
    askEach(job, inputs, running, answers);
  const trace = job.trace ? program.trace() : undefined;
  return { answers, fault, output: watch.output, trace, ...(cells.length > 0 && { cells }) };
}

/** Adds what came of each cell to `cells`. Returns what ended it early. */
function runCells(
  { parts, inputs = [], trace }: Job,
  { program, watch, dice }: Running,
  cells: CellOutcome[],
): Outcome["fault"] {
  for (const [index, { cell }] of parts.entries()) {
    if (!cell) continue;
    const final = index === parts.length - 1 && inputs.length === 0;
    watch.output = "";
    dice.begin(0, () => cell);
    const { fault } = watched(watch, () => program.cell(index, Boolean(trace && final)));
    const { value = "[]" } = watched(watch, () => program.call("null"));
    if (value.length > LIMITS.answer) return { kind: "memory" };
    cells.push({ output: watch.output, shown: JSON.parse(value), fault });
    // The cells below would be blamed for memory or work that this one has used up.
    if (final || fault?.kind === "memory" || watch.inJob > watch.budget.job) return fault;
    watch.output = "";
  }
  return undefined;
}

/** Adds the answers to `answers`. Returns what ended it early. */
function askEach(
  { luck, trace }: Job,
  inputs: unknown[],
  { program, watch, dice }: Running,
  answers: Answer[],
): Outcome["fault"] {
  const untraced = inputs.length - (trace ? 1 : 0);
  for (let size = 1; answers.length < inputs.length; ) {
    const from = answers.length;
    const traced = from === untraced;
    // Beside the steps of one call stands what that call printed.
    if (traced && from > 0) watch.output = "";
    const lot = inputs.slice(from, traced ? undefined : Math.min(from + size, untraced));
    const chancy: boolean[] = [];
    const begin = (place: number): void => {
      watch.begin();
      const given = luck?.[from + place + 1];
      dice.begin(from + place + 1, () => {
        chancy[place] = true;
        return given ?? { seed: seedOf(lot[place]) };
      });
    };
    const { value = "[]", fault } = watched(watch, () =>
      program.callEach(JSON.stringify(lot), begin, traced),
    );
    if (value.length > LIMITS.answer) return { kind: "memory" };
    for (const [place, answer] of JSON.parse(value).entries()) {
      answers.push(chancy[place] ? { value: answer, chancy: true } : { value: answer });
    }
    if (fault && isRunaway(fault)) return fault;
    if (fault) answers.push({ fault });
    size = fault ? 1 : Math.min(2 * size, LOT);
  }
  return undefined;
}

/** The same input gets the same chance, so a failing case fails again in the stepper. */
function seedOf(input: unknown): number {
  const text = JSON.stringify(input) ?? "";
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash >>> 0;
}
