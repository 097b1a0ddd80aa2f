import type { Trace } from "../trace/trace.ts";

export const CODE_LANGUAGES = ["typescript", "python"] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** The engine's own language. Runs are recorded in it, and prose spells its names. */
export const FIRST_LANGUAGE: CodeLanguage = CODE_LANGUAGES[0];

export function codeLanguageOf(name: unknown): CodeLanguage | undefined {
  return CODE_LANGUAGES.find((language) => language === name);
}

/**
 * A piece of a program. All parts see what the given ones define, so their imports of one another
 * are skipped, and an engine file can be a part as it stands.
 */
export interface Part {
  source: string;
  /** Errors and steps are reported in the parts that have a name. One without is given. */
  name?: string;
  /**
   * What a named part has to define. Only this is seen by other parts, where it takes the place of
   * a given function of that name. `Spiel.gewonnen` is a method, written at the left margin.
   */
  provides?: string[];
  /** Makes a named part a notebook's cell. Cells come last, and run once all else is loaded. */
  cell?: CellRun;
}

/**
 * A cell shares one scope with the cells before it, and an error ends only that cell. Its methods join
 * `Spiel`, and a function or constant with the name of a given one takes its place. After each cell,
 * the entry is called with `null`, and answers with what the cell has shown.
 */
export interface CellRun {
  seed: number;
  /** The given function that is handed the value of its last line. */
  shows: string;
  /** What its own lines are called among the steps. */
  title: string;
}

/** The chance that one call meets: these `rolls` first, where there are any, and else the seed's. */
export interface Luck {
  seed: number;
  rolls?: (number | null)[];
}

/** Which inputs may follow one another, by their places in a job's `inputs`. Later ones stand later. */
export interface Dialogue {
  first: number[];
  /** For each input: the answers that are allowed, and what may be asked after each. */
  after: Record<string, number[]>[];
  /** Chance is only sampled, with plain numbers. */
  sampled?: boolean;
}

/** Code to run, and what to ask it. Nothing in a job says which answers are right. */
export interface Job {
  language: CodeLanguage;
  /** Run first to last. */
  parts: Part[];
  /** A function of a given part. It is called once with each input; JSON goes in and comes out. */
  entry?: string;
  inputs?: unknown[];
  /** For loading the reader's parts, and then for each call. Left out, it is seeded from the input. */
  luck?: Luck[];
  /** In place of asking each input once, follows every line of this, with memory and chance. */
  follow?: Dialogue;
  /** Records the steps that the last call takes in the named parts; without inputs, the last cell. */
  trace?: boolean;
  /** The rounds after which a loop counts as endless, if not the usual. */
  rounds?: number;
}

export type FaultKind =
  | "syntax"
  | "indent"
  | "name"
  | "attribute"
  | "index"
  | "nothing"
  | "type"
  | "arguments"
  | "constant"
  | "new"
  | "await"
  | "file"
  | "other"
  | "missing"
  | "size"
  | Runaway;

const RUNAWAYS = ["endless", "slow", "recursion", "input", "memory"] as const;

/** Code that would not end by itself. It ends its cell, and any other job. */
export type Runaway = (typeof RUNAWAYS)[number];

export function isRunaway({ kind }: Fault): boolean {
  return RUNAWAYS.some((runaway) => runaway === kind);
}

export interface Fault {
  kind: FaultKind;
  /** The innermost named part that was running, and its line, counted from 1. */
  part?: string;
  line?: number;
  /** The name that the fault is about. */
  subject?: string;
  /** The language's own message, if it gave one. */
  original?: string;
  /** The limit that was passed. */
  limit?: number;
}

/** What one call gave back (`undefined` and `None` arrive as `null`), or what it threw. */
export interface Answer {
  value?: unknown;
  fault?: Fault;
  /** The call drew on chance. */
  chancy?: boolean;
}

/** The value that a draw has turned out to have. It may have been made in an earlier call. */
export type Note = [turn: number, place: number, value: number];

/** One way in which loading or a call can go. */
export interface Way {
  value?: unknown;
  fault?: Fault;
  chance: number;
  /** What the program remembers afterwards. */
  memory: number;
  seed: number;
  notes: Note[];
}

/** Why chance was only sampled somewhere: the program reads a clock, or has too many outcomes. */
export type Doubt = "clock" | "countless";

/** What comes of following a dialogue. Memories are numbers, and equal ones lead to equal answers. */
export interface Followed {
  loads: Way[];
  calls: { input: number; memory: number; ways: Way[] }[];
  doubt?: Doubt;
  /** An earliest line that ends in a fault or in an answer that is not allowed. Loading is its first way. */
  trouble?: { inputs: number[]; ways: Way[] };
}

/** The plain numbers that bring a line about. */
export function luckOf(line: Way[]): Luck[] {
  const luck = line.map(({ seed }) => ({ seed, rolls: [] as number[] }));
  for (const [turn, place, value] of line.flatMap(({ notes }) => notes)) {
    luck[turn].rolls[place] = value;
  }
  return luck;
}

export interface CellOutcome {
  output: string;
  shown: unknown;
  fault?: Fault;
}

export interface Outcome {
  /** One for each cell that was begun. */
  cells?: CellOutcome[];
  /** One for each input. If the job ended early, the next input is the one that it ended on. */
  answers: Answer[];
  /** What ended the job early: a part that did not load, or a runaway. Without inputs, also what ended the last cell. */
  fault?: Fault;
  /** What was printed, up to the limit. */
  output: string;
  trace?: Trace;
  followed?: Followed;
}

/** A run that says nothing about the code, because a clock or a breakdown ended it. It may be tried again. */
export class Unchecked extends Error {}

export interface RunOptions {
  /** Aborting stops the code, and the promise is rejected with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(done: number, of: number): void;
  /** Which of the language's workers takes the job, by default number 0. They run side by side. */
  worker?: number;
}

/** In a browser this is `sandbox.ts`; in the build and in tests, `here.ts`. */
export type Runner = (job: Job, options?: RunOptions) => Promise<Outcome>;

export const LIMITS = {
  /** Characters in a named part. */
  source: 20_000,
  /** Rounds of one loop, from its start. */
  rounds: 1_000_000,
  /** Characters of output that are kept. */
  output: 10_000,
  /** Megabytes for Python, and characters in one answer. */
  memory: 256,
  answer: 20_000_000,
  /** Steps in a trace. */
  steps: 10_000,
};
