// What the exercises share whose function takes numbers and lists of them, and no board.

import { spelt } from "../definitions.ts";
import type { Finding, Phrase } from "../exercise.ts";
import type { PlainAnswer, PlainCase } from "../given/ask-plain.ts";
import { gotFrom, written } from "../spelling.ts";
import type { Survey } from "../survey.ts";
import type { PlainTask } from "../task.ts";

export type CallTask<Args extends unknown[]> = PlainTask<PlainCase<Args>, PlainAnswer>;
export type Calls<Args extends unknown[]> = Survey<PlainCase<Args>, PlainAnswer>;

interface Calling<Args extends unknown[]> {
  /** The arguments of every case, the simplest first. */
  cases(): Args[];
  samples: Args[];
  right(...args: Args): unknown;
  /** The function need not leave its arguments as they were. */
  mayChange?: boolean;
  /** Why that is the right answer. */
  because(...args: Args): Phrase;
}

/** Equal, but for the rounding that comes of adding in another order. */
export function alike(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, i) => alike(item, other[i]));
  if (typeof one !== "number" || typeof other !== "number") return one === other;
  return Math.abs(one - other) <= 1e-9 * Math.max(1, Math.abs(one));
}

/** For a yes or no, anything will do that an `if` takes the right way. */
function says({ value, holds }: PlainAnswer, wanted: unknown): boolean {
  return typeof wanted === "boolean" ? holds === wanted : alike(value, wanted);
}

/** The part of a task that says what is asked. Where several answers are right, add a `judge` of your own. */
export function asking<Args extends unknown[]>(
  writes: string,
  cases: () => Args[],
  samples: Args[],
): Pick<CallTask<Args>, "writes" | "cases" | "samples" | "call"> {
  return {
    writes,
    cases: () => cases().map((args) => ({ args })),
    samples: samples.map((args) => ({ args })),
    call: ({ args }, language) =>
      `${spelt(writes, language)}(${args.map((arg) => written(arg, language)).join(", ")})`,
  };
}

/** What is still wrong with a right answer, if its function has changed a list that it was given. */
export function argumentsKept({ args }: PlainCase, answer: PlainAnswer): Finding | undefined {
  if (alike(answer.after, args)) return undefined;
  return { got: gotFrom(answer), because: { key: "argumentChanged" } };
}

/** A function that has one right answer in each case. */
export function calling<Args extends unknown[]>(
  writes: string,
  { cases, samples, right, because, mayChange }: Calling<Args>,
): Pick<CallTask<Args>, "writes" | "cases" | "samples" | "call" | "judge"> {
  return {
    ...asking(writes, cases, samples),
    judge(input, answer) {
      const wanted = right(...input.args);
      if (says(answer, wanted)) return mayChange ? undefined : argumentsKept(input, answer);
      return { got: gotFrom(answer), wanted: { anyOf: [wanted] }, because: because(...input.args) };
    },
  };
}

/** The mistake of a program whose answers are all those of one of these functions. */
export function answersLike<Args extends unknown[]>(
  ...ways: ((...args: Args) => unknown)[]
): (seen: Calls<Args>) => boolean {
  return (seen) =>
    ways.some((way) => seen.always(({ args }, answer) => says(answer, way(...args))));
}

export const RETURNING = {
  "no-answer": <Args extends unknown[]>(seen: Calls<Args>): boolean =>
    seen.always((_, { value }) => (value ?? null) === null),
};
