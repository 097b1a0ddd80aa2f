// What a teacher has answered to one pupil: as a file, and as an entry of that pupil's work.
import * as v from "valibot";
import { CODE_LANGUAGES } from "../../code/job.ts";
import { PupilId } from "../saved/file.ts";
import { fingerprint } from "../saved/fingerprint.ts";
import { type Format, headOf, inAscii, type Refusal, readFormat } from "../saved/format.ts";
import type { Entry } from "../saved/store.ts";
import type { Work } from "../saved/work.ts";

export const MOST_POINTS = 999;
export const MOST_REMARKS = 1000;
export const COMMENT_LENGTH = 4000;

const Points = v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_POINTS));

/** What the teacher had before them. Without a language it is an answer in words. */
export const Seen = v.object({
  language: v.optional(v.picklist(CODE_LANGUAGES)),
  source: v.string(),
});

const Remark = v.object({
  task: v.string(),
  title: v.string(),
  /** Missing while the teacher has given none. */
  points: v.optional(Points),
  of: Points,
  /** It adds to the points, but not to those that were to be had. */
  extra: v.optional(v.boolean()),
  comment: v.string(),
  seen: v.optional(Seen),
});

const Slip = v.object({
  name: v.string(),
  title: v.string(),
  given: v.pipe(v.number(), v.minValue(0), v.maxValue(1e15)),
  comment: v.string(),
  remarks: v.pipe(v.array(Remark), v.maxLength(MOST_REMARKS)),
});

/** `pupils` are the ids of the works that were handed in, the newest first. */
const Body = v.object({ pupils: v.array(PupilId), ...Slip.entries });

export type Seen = v.InferOutput<typeof Seen>;
export type Remark = v.InferOutput<typeof Remark>;
export type Slip = v.InferOutput<typeof Slip>;
export type Feedback = v.InferOutput<typeof Body>;

const FEEDBACK: Format<"feedback", Feedback> = {
  name: "feedback",
  version: 1,
  bytes: 2 * 1024 * 1024,
  Body,
};

/** Rejects if the browser cannot read the file. */
export function readFeedbackFile(
  content: Blob | Uint8Array,
): Promise<{ contents: Feedback } | { cause: Refusal<"feedback"> }> {
  return readFormat(content, FEEDBACK);
}

/** If it is too large, the code is left out: the pupil has that. */
export function writeFeedbackFile(feedback: Feedback): string {
  const textWith = (remarks: Remark[]): string =>
    inAscii(`${JSON.stringify({ ...headOf(FEEDBACK), ...feedback, remarks }, null, 2)}\n`);
  const whole = textWith(feedback.remarks);
  if (whole.length <= FEEDBACK.bytes) return whole;
  return textWith(feedback.remarks.map((remark) => ({ ...remark, seen: undefined })));
}

/**
 * A slip is named by its contents. So a second one replaces nothing, and the same one stands once.
 * The name from the class list stays out: the device may be a shared one.
 */
export function withFeedback(work: Work, { pupils: _, ...feedback }: Feedback): Work {
  const slip = { ...feedback, name: "" };
  const name = `feedback/slip#${fingerprint(JSON.stringify({ ...slip, given: 0 }))}`;
  const old = work.entries.get(name);
  if (Object(old?.value).given >= slip.given) return work;
  const at = Math.max(Date.now(), (old?.at ?? 0) + 1);
  return { ...work, entries: new Map(work.entries).set(name, { at, value: slip }) };
}

/** The latest first. */
export function slipsIn(entries: Iterable<[string, Entry]>): Slip[] {
  return [...entries]
    .flatMap(([name, { value }]) =>
      name.startsWith("feedback/") && v.is(Slip, value) ? value : [],
    )
    .sort((a, b) => b.given - a.given);
}

export interface Total {
  points: number;
  of: number;
  /** How many tasks have no points yet. */
  open: number;
}

export function totalOf(remarks: Pick<Remark, "points" | "of" | "extra">[]): Total {
  // In hundredths, where 0.1 and 0.2 add up.
  const sum = (all: number[]): number => all.reduce((a, b) => a + Math.round(100 * b), 0) / 100;
  return {
    points: sum(remarks.map(({ points }) => points ?? 0)),
    of: sum(remarks.map(({ of, extra }) => (extra ? 0 : of))),
    open: remarks.filter(({ points }) => points === undefined).length,
  };
}
