// An assignment as JSON, as a link's fragment and as a file. Whatever comes in is checked here.
import { digest } from "ohash/crypto";
import * as v from "valibot";
import { CODE_LANGUAGES, LIMITS } from "../../code/job.ts";
import { LARGEST_SEED } from "../../engine/chance.ts";
import { bytesOf, lettersOf, pack, unpack } from "../packed.ts";
import { LARGEST_COUNT } from "../practice/kinds.ts";
import { type Format, headOf, inAscii, type Refusal, readFormat } from "../saved/format.ts";
import {
  type Assignment,
  MATCHES,
  MOST,
  NAME,
  type OwnTask,
  POSITION_KINDS,
  WITHHOLDINGS,
} from "./assignment.ts";

const VERSION = 1;
const START = "#set=";
/** What the largest assignment can take, with every character escaped, as UTF-16. */
const MOST_BYTES = 16 * MOST.all;

export type Cause = Refusal<"assignment">;
export type Read = { assignment: Assignment } | { cause: Cause; field?: string };

const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));
const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const Names = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/))),
  v.maxLength(500),
  v.transform((names) => [...new Set(names)]),
);

/** A model is not written out, so that a glance into a file does not give it away. It is no lock. */
const veiled = (model: string): string => lettersOf(new TextEncoder().encode(model));
const unveiled = (letters: string): string => new TextDecoder().decode(bytesOf(letters));

const Own = v.variant("kind", [
  v.object({
    kind: v.literal("question"),
    text: text(MOST.text),
    board: v.optional(v.pipe(v.string(), v.regex(/^[XO-]{9}$/))),
  }),
  v.object({
    kind: v.literal("code"),
    text: text(MOST.text),
    language: v.picklist(CODE_LANGUAGES),
    name: v.pipe(v.string(), v.regex(NAME)),
    players: v.boolean(),
    positions: v.picklist(POSITION_KINDS),
    match: v.picklist(MATCHES),
    starter: text(LIMITS.source),
    model: v.pipe(
      v.string(),
      v.check((letters) => /^[\w-]*$/.test(letters) && letters.length % 4 !== 1),
      v.transform(unveiled),
      v.maxLength(LIMITS.source),
    ),
  }),
]);

/** `Date` would take 30 February for a day in March. */
const isDay = (day: string): boolean => new Date(day).toJSON()?.slice(0, 10) === day;

const Body = v.object({
  title: text(MOST.title),
  note: text(MOST.text),
  due: v.optional(v.pipe(v.string(), v.isoDate(), v.check(isDay))),
  code: v.optional(v.picklist(CODE_LANGUAGES)),
  chapters: Names,
  tasks: Names,
  practice: v.optional(
    v.object({ seed: whole(0, LARGEST_SEED), kinds: Names, count: whole(1, LARGEST_COUNT) }),
  ),
  withhold: v.picklist(WITHHOLDINGS),
  own: v.pipe(v.array(Own), v.maxLength(MOST.own)),
});
const Newer = v.object({ version: whole(VERSION + 1, Infinity) });

/** Reads what `jsonOf` gives. */
export const AssignmentJson = v.pipe(
  v.looseObject({ version: v.literal(VERSION) }),
  v.transform((json): unknown => json),
  Body,
  v.check((assignment) => JSON.stringify(jsonOf(assignment)).length <= MOST.all),
) as v.GenericSchema<unknown, Assignment>;

/** As a link and saved work hold it. Ids are made from this, so the order of its parts is fixed. */
export function jsonOf(assignment: Assignment): object {
  const { title, note, due, code, chapters, tasks, withhold } = assignment;
  const { seed, kinds, count } = assignment.practice ?? {};
  const practice = assignment.practice && { seed, kinds, count };
  const own = assignment.own.map((task) => {
    if (task.kind === "question") return { kind: task.kind, text: task.text, board: task.board };
    const { kind, text, language, name, players, positions, match, starter, model } = task;
    return { kind, text, language, name, players, positions, match, starter, model: veiled(model) };
  });
  return { version: VERSION, title, note, due, code, chapters, tasks, practice, withhold, own };
}

export function assignmentFrom(json: unknown): Read {
  if (v.is(Newer, json)) return { cause: "newer" };
  const read = v.safeParse(AssignmentJson, json, { abortEarly: true });
  if (read.success) return { assignment: read.output };
  const [issue] = read.issues;
  const field = v.getDotPath(issue) ?? undefined;
  const isLarge = issue.type === (field ? "max_length" : "check");
  return { cause: isLarge ? "large" : "damaged", field };
}

/** From SHA-256, so that nobody can make other content fit an id. */
const hashOf = (json: unknown): string =>
  digest(JSON.stringify(json)).replace(/[-_]/g, "").slice(0, 16);

/** An assignment that differs in anything is another one. */
export function idOf(assignment: Assignment): string {
  return hashOf(jsonOf(assignment));
}

/** A code task keeps its id, and so its answers, when only its text is mended. */
export function taskIdOf(task: OwnTask): string {
  if (task.kind === "question") return `set-${hashOf([task.text, task.board])}`;
  const { language, name, players, positions, match, starter, model } = task;
  return `set-${hashOf([language, name, players, positions, match, starter, model])}`;
}

export async function fragmentOf(assignment: Assignment): Promise<string> {
  return START + (await pack(jsonOf(assignment)));
}

/** Nothing, if the fragment is not meant to hold an assignment. */
export async function readFragment(fragment: string): Promise<Read | undefined> {
  if (!fragment.startsWith(START)) return undefined;
  const unpacked = await unpack(fragment.slice(START.length), MOST_BYTES);
  if (typeof unpacked !== "string") return assignmentFrom(unpacked.json);
  return { cause: unpacked === "tooLong" ? "large" : "damaged" };
}

const FILE: Format<"assignment", unknown> = {
  name: "assignment",
  version: VERSION,
  bytes: MOST_BYTES,
  Body: v.unknown(),
};

export function writeAssignmentFile(assignment: Assignment): string {
  return `${inAscii(JSON.stringify({ ...headOf(FILE), ...jsonOf(assignment) }, null, 2))}\n`;
}

/** Rejects if the browser cannot read the file. */
export async function readAssignmentFile(file: Blob): Promise<Read> {
  const read = await readFormat(file, FILE);
  return "cause" in read ? read : assignmentFrom(read.contents);
}
