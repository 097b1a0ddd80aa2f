import type { Fault, FaultKind } from "../job.ts";
import { printed } from "./console.ts";

/** Chromium's, Firefox's and WebKit's wordings. The first group that matches is the subject. */
const KNOWN: [FaultKind, RegExp][] = [
  ["recursion", /call stack size|too much recursion/],
  ["memory", /^RangeError.*(?:string length|allocation)|out of memory|allocation size/i],
  ["name", /^ReferenceError: (?:(\S+) is not defined|.*variable:? (\S+)$|.*?['`](\w+)')/],
  ["constant", /^TypeError.*(?:to constant variable|assignment to const|readonly property)/],
  [
    "nothing",
    /^TypeError.*(?:properties of (undefined|null)| is (undefined|null)|(undefined|null) is not an obj)/,
  ],
  ["new", /^TypeError.*class constructor.*(?:without|with) \W?new/i],
  ["attribute", /^TypeError: (\S+) is not a function/],
  ["type", /^TypeError/],
];

/** What was thrown, as a fault without its place. */
export function faultOf(error: unknown): Fault {
  const original = error instanceof Error ? `${error.name}: ${error.message}` : printed(error);
  for (const [kind, wording] of KNOWN) {
    const found = original.match(wording);
    if (found) return { kind, subject: found.slice(1).find(Boolean), original };
  }
  return { kind: "other", original };
}

/** Thrown at code that waits for something. */
export class Waiting extends Error {
  readonly line: number;

  constructor(line: number) {
    super("The code waits.");
    this.line = line;
  }
}

/** An error from reading `source`. Its column may be off, since methods are read as functions. */
export function syntaxFault(error: unknown, source: string): Fault {
  if (error instanceof Waiting) return { kind: "await", line: error.line };
  const { loc, message } = error as Error & { loc?: { line: number } };
  const last = source.trimEnd().split("\n").length;
  return {
    kind: "syntax",
    line: loc && Math.min(loc.line, last),
    original: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`,
  };
}
