// The class file. It holds the hand-ins and no verdict: the code is checked again when it is opened.
import * as v from "valibot";
import { AssignmentJson, jsonOf } from "../../reader/assignment/format.ts";
import { MOST_POINTS, Seen } from "../../reader/feedback/feedback.ts";
import { WorkBody } from "../../reader/saved/file.ts";
import {
  type Format,
  headOf,
  inAscii,
  NESTING,
  type Read,
  readFormat,
} from "../../reader/saved/format.ts";
import { FILE_CAUSES } from "./causes.ts";
import type { Note } from "./grading.ts";
import { MOST_BYTES, MOST_KEPT } from "./limits.ts";
import type { Received } from "./receive.ts";
import type { ClassRecord } from "./record.ts";

const Typed = v.object({
  task: v.string(),
  points: v.string(),
  comment: v.string(),
  seen: v.optional(Seen),
});

/** `name` is the teacher's word on whose file it is. */
const AROUND = { path: v.string(), name: v.optional(v.string()), notes: v.array(Typed) };
// A union would not say which field is wrong.
const HandIn = v.lazy((json) =>
  "cause" in Object(json)
    ? v.object({ ...AROUND, cause: v.picklist(FILE_CAUSES) })
    : v.object({ ...AROUND, work: WorkBody }),
);

const Body = v.pipe(
  v.object({
    title: v.string(),
    worth: v.array(
      v.object({
        task: v.string(),
        points: v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_POINTS)),
      }),
    ),
    assignments: v.array(AssignmentJson),
    handIns: v.pipe(v.array(HandIn), v.maxLength(MOST_KEPT)),
  }),
  v.transform(({ title, worth, assignments: copies, handIns }): ClassRecord => {
    const received: Received[] = [];
    const corrections = new Map<Received, string>();
    const all: Note[] = [];
    for (const { name, notes, ...file } of handIns) {
      received.push(file);
      if (name) corrections.set(file, name);
      for (const note of notes) all.push({ ...note, file });
    }
    const worths = new Map(worth.map(({ task, points }) => [task, points]));
    return { received, corrections, copies, grading: { title, notes: all, worth: worths } };
  }),
);

const CLASS: Format<"class", ClassRecord> = {
  name: "class",
  version: 1,
  bytes: MOST_BYTES,
  Body,
  // A work lies so much deeper here than in its own file.
  nesting: NESTING + 3,
};

/** Rejects if the browser cannot read the file. */
export function readClassFile(content: Blob | Uint8Array): Promise<Read<"class", ClassRecord>> {
  return readFormat(content, CLASS);
}

/** One hand-in a line. Nothing, if it would be too large to open again. */
export function writeClassFile({
  received,
  corrections,
  grading,
  copies,
}: ClassRecord): string | undefined {
  const lines = received.map((file) => {
    const notes = grading.notes
      .filter((note) => note.file === file)
      .map(({ task, points, comment, seen }) => ({ task, points, comment, seen }));
    const contents =
      "work" in file
        ? { work: { pupil: file.work.pupil, entries: Object.fromEntries(file.work.entries) } }
        : { cause: file.cause };
    return JSON.stringify({ path: file.path, name: corrections.get(file), notes, ...contents });
  });
  const worth = [...grading.worth].map(([task, points]) => ({ task, points }));
  const about = { title: grading.title, worth, assignments: copies.map(jsonOf) };
  const head = JSON.stringify({ ...headOf(CLASS), ...about }).slice(0, -1);
  const text = inAscii(`${head},"handIns":[\n${lines.join(",\n")}\n]\n}\n`);
  return text.length <= CLASS.bytes ? text : undefined;
}
