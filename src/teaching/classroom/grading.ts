// What the teacher has typed. No file that comes later changes or removes any of it.
import type { Seen } from "../../reader/feedback/feedback.ts";
import type { Line } from "./boxes.ts";
import { type Column, idsOf, type Subject } from "./columns.ts";
import { pointsIn, suggested, WORTH } from "./points.ts";
import type { Received } from "./receive.ts";
import type { HandIn } from "./roll.ts";

export interface Typed {
  /** As typed. Where it is empty, the suggestion stands. */
  points: string;
  comment: string;
}

export interface Note extends Typed {
  /** Rows are renamed, joined and split. A note belongs to whoever has this file. */
  file: Received;
  task: string;
  seen?: Seen;
}

export interface Grading {
  title: string;
  notes: Note[];
  /** By task, where it is not `WORTH`. */
  worth: ReadonlyMap<string, number>;
}

export const UNGRADED: Grading = { title: "", notes: [], worth: new Map() };

/** Why the teacher should look at a box again. */
export type Doubt = "unreadable" | "twice" | "newer" | "above";

export interface Grade {
  typed: Typed;
  /** What was before the teacher when they typed. */
  seen?: Seen;
  points?: number;
  suggestion?: number;
  of: number;
  extra?: boolean;
  doubt?: Doubt;
}

const distinct = (texts: string[]): string[] => [...new Set(texts.filter((text) => text !== ""))];

/** Joined rows and class files may bring several. */
export function notesOn({ notes }: Grading, { files }: HandIn, subject: Subject): Note[] {
  const tasks = idsOf(subject);
  return notes.filter((note) => tasks.includes(note.task) && files.includes(note.file));
}

/** Two different numbers stand side by side, and count as none until the teacher has chosen. */
export function typedIn(notes: Note[]): Typed {
  const comments = distinct(notes.map(({ comment }) => comment));
  const isPart = (text: string): boolean =>
    comments.some((other) => other !== text && other.includes(text));
  return {
    points: distinct(notes.map(({ points }) => points)).join(" | "),
    comment: comments.filter((text) => !isPart(text)).join("\n\n"),
  };
}

export function gradeOf(grading: Grading, { handIn, boxes }: Line, column: Column): Grade {
  const box = boxes[column.id];
  const notes = notesOn(grading, handIn, column);
  const typed = typedIn(notes);
  const [of = WORTH] = idsOf(column).flatMap((id) => grading.worth.get(id) ?? []);
  const suggestion = suggested(box.share, of);
  const isTyped = typed.points.trim() !== "";
  const points = isTyped ? pointsIn(typed.points) : suggestion;
  const isCurrent = ({ seen }: Note): boolean => seen?.source === box.seen?.source;
  const doubts: Record<Doubt, boolean> = {
    twice: notes.length > 1 && !notes.some((note) => isSame(note, typed)),
    unreadable: isTyped && points === undefined,
    // Until the check is done, it is open which answer stands.
    newer: notes.length > 0 && box.standing !== "unchecked" && !notes.some(isCurrent),
    above: of > 0 && (points ?? 0) > of,
  };
  const doubt = (Object.keys(doubts) as Doubt[]).find((name) => doubts[name]);
  const { seen } = notes.find(isCurrent) ?? notes.at(-1) ?? box;
  return { typed, seen, points, suggestion, of, extra: column.extra, doubt };
}

const isSame = (a: Typed, b: Typed): boolean => a.points === b.points && a.comment === b.comment;

/** With this in place of the pupil's notes on the task. It is about the answer that stands now. */
export function noted(
  grading: Grading,
  { handIn, boxes }: Line,
  typed: Typed,
  subject: Subject,
): Grading {
  const [task, seen] = [subject.id, boxes[subject.id]?.seen];
  const old = notesOn(grading, handIn, subject);
  const others = grading.notes.filter((note) => !old.includes(note));
  if (typed.points === "" && typed.comment === "") return { ...grading, notes: others };
  const holdsIt = (file: Received): boolean =>
    "work" in file && [...file.work.entries.values()].some(({ value }) => value === seen?.source);
  const file = handIn.files.find(holdsIt) ?? handIn.files[0];
  return { ...grading, notes: [...others, { ...typed, file, task, seen }] };
}
