// What goes back to the pupils: each one's feedback, and its place in the ZIP.
import { LIMITS } from "../../code/job.ts";
import type { Feedback } from "../../reader/feedback/feedback.ts";
import type { Words } from "../../words/words.ts";
import { isTouched, type Line } from "./boxes.ts";
import { type Choice, labelOf, savedAs } from "./columns.ts";
import { type Grading, gradeOf, notesOn, typedIn } from "./grading.ts";
import { spelling } from "./names.ts";
import type { Corrections, HandIn } from "./roll.ts";
import { platformSeat } from "./seats.ts";

/** It names no other pupil and no file, not even of a pair. */
export function feedbackFor(
  line: Line,
  { columns, whole }: Pick<Choice, "columns" | "whole">,
  grading: Grading,
  words: Words<"grading">,
  given: number,
): Feedback {
  const { handIn, boxes } = line;
  const remarks = columns.flatMap((column) => {
    const { typed, seen, points, of, extra } = gradeOf(grading, line, column);
    const comment = typed.comment.trim();
    if (extra && !isTouched(boxes[column.id]) && !comment && !points) return [];
    const about =
      comment && seen && !boxes[column.id].tally
        ? { ...seen, source: seen.source.slice(0, LIMITS.source) }
        : undefined;
    return {
      task: savedAs(column, handIn.works),
      title: labelOf(column, words),
      points,
      of,
      extra,
      comment,
      seen: about,
    };
  });
  return {
    pupils: [...new Set(handIn.works.map(({ pupil }) => pupil))],
    name: handIn.name,
    title: grading.title.trim(),
    given,
    comment: typedIn(notesOn(grading, handIn, whole)).comment.trim(),
    remarks,
  };
}

/** Moodle finds the pupil by the number after the first underscore, in a folder's name or a file's. */
const MOODLE = /(?:^|\/)([^/_]+_\d+_assignsubmission_[a-z]+)(_?)(\/?)/;

/** A file that the teacher has given to somebody else still lies in its sender's folder. */
function moodleFolders({ name, files }: HandIn, corrections: Corrections): string[] {
  const folders = files.flatMap((file) => {
    const [, start, bar, slash] = file.path.match(MOODLE) ?? [];
    const label = platformSeat(file.path)?.label ?? "";
    const isTheirs = !corrections.has(file) || spelling(label) === spelling(name);
    return start && isTheirs ? [[start, `${start}${slash ? bar : "_"}`] as const] : [];
  });
  return [...new Map(folders).values()];
}

/** Safe on every system, and never one that Moodle would take for a pupil's. */
const plainFolder = (name: string): string =>
  [...name.replace(/[\\/:*?"<>|_\p{Cc}]/gu, " ")]
    .slice(0, 60)
    .join("")
    .replace(/^[ .~]+|[ .]+$/g, "")
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, "$1-") || "-";

export interface Address {
  folders: string[];
  moodle: boolean;
}

/** For each pupil, folders that are no other pupil's. One who is in two exports has a folder for each. */
export function addressesOf(handIns: HandIn[], corrections: Corrections): Address[] {
  const claims = handIns.map((handIn) => moodleFolders(handIn, corrections));
  const all = claims.flat();
  const taken = new Set<string>();
  return handIns.map(({ name }, i) => {
    const folders = claims[i].filter((one) => all.indexOf(one) === all.lastIndexOf(one));
    if (folders.length > 0) return { folders, moodle: true };
    let folder = plainFolder(name);
    for (let n = 2; taken.has(folder.toLowerCase()); n++) folder = `${plainFolder(name)} (${n})`;
    taken.add(folder.toLowerCase());
    return { folders: [folder], moodle: false };
  });
}
