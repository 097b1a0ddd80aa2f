// All that a class is: its files, whose they are, and what the teacher has typed.
import type { Assignment } from "../../reader/assignment/assignment.ts";
import { idOf } from "../../reader/assignment/format.ts";
import { type Grading, type Note, UNGRADED } from "./grading.ts";
import { byText } from "./order.ts";
import type { Received } from "./receive.ts";
import type { Corrections } from "./roll.ts";

export interface ClassRecord {
  received: Received[];
  corrections: Corrections;
  grading: Grading;
  /** The teacher's own copies of assignments, the latest last. */
  copies: Assignment[];
}

export const NO_CLASS: ClassRecord = {
  received: [],
  corrections: new Map(),
  grading: UNGRADED,
  copies: [],
};

/** With some files standing for others, in all that refers to them. */
function replaced(record: ClassRecord, by: (file: Received) => Received | undefined): ClassRecord {
  const heirs = new Map(record.received.map((file) => [file, by(file)]));
  const heir = (file: Received): Received => heirs.get(file) ?? file;
  const { received, corrections, grading } = record;
  return {
    ...record,
    received: received.filter((file) => !heirs.get(file)),
    corrections: new Map([...corrections].map(([file, name]) => [heir(file), name])),
    grading: {
      ...grading,
      notes: grading.notes.map((note) => ({ ...note, file: heir(note.file) })),
    },
  };
}

/** A file that could not be read gives way to one that comes under the same path. */
export function withFiles(record: ClassRecord, more: Received[]): ClassRecord {
  const rest = replaced(record, (old) =>
    "work" in old ? undefined : more.find(({ path }) => path === old.path),
  );
  return { ...rest, received: [...rest.received, ...more] };
}

/** The same record, if it has them all. */
export function withCopies(record: ClassRecord, more: Assignment[]): ClassRecord {
  const all = new Map([...record.copies, ...more].map((copy) => [idOf(copy), copy]));
  return all.size === record.copies.length ? record : { ...record, copies: [...all.values()] };
}

/** Without the files that were left out under these paths, and have now been taken as the teacher's. */
export function withoutStrays(record: ClassRecord, paths: string[]): ClassRecord {
  const isStray = (file: Received): boolean =>
    "cause" in file && paths.includes(file.path) && !record.corrections.has(file);
  return { ...record, received: record.received.filter((file) => !isStray(file)) };
}

export const contentsOf = (file: Received): string =>
  JSON.stringify(
    "work" in file
      ? [file.work.pupil, ...[...file.work.entries].sort(([a], [b]) => byText(a, b))]
      : file.cause,
  );

export const isSame = (a: Note, b: Note): boolean =>
  a.file === b.file && a.task === b.task && a.points === b.points && a.comment === b.comment;

/** Adds a saved class. What both have stands once; of names, worths and models that differ, the open class's. */
export function withClass(record: ClassRecord, saved: ClassRecord): ClassRecord {
  const more = replaced(saved, (file) =>
    record.received.find((old) => old.path === file.path && contentsOf(old) === contentsOf(file)),
  );
  const [mine, theirs] = [record.grading, more.grading];
  const notes = theirs.notes.filter((note) => !mine.notes.some((old) => isSame(old, note)));
  return {
    copies: withCopies(saved, record.copies).copies,
    received: [...record.received, ...more.received],
    corrections: new Map([...more.corrections, ...record.corrections]),
    grading: {
      title: mine.title || theirs.title,
      notes: [...mine.notes, ...notes],
      worth: new Map([...theirs.worth, ...mine.worth]),
    },
  };
}
