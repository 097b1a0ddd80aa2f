// One drop: hand-ins, or else the teacher's own files.
import type { Assignment } from "../../reader/assignment/assignment.ts";
import { readAssignmentFile } from "../../reader/assignment/format.ts";
import { formatOf } from "../../reader/saved/format.ts";
import { readClassFile } from "./class-file.ts";
import { MOST_FILES, MOST_KEPT, TooMuch } from "./limits.ts";
import { type Dropped, receive } from "./receive.ts";
import { type ClassRecord, withClass, withCopies, withFiles, withoutStrays } from "./record.ts";
import { platformSeat } from "./seats.ts";

const CAUSES = ["large", "cut", "newer", "encoding", "damaged"] as const;

export type Intake =
  | { refused: "nothing" | `${Own["format"]}-${(typeof CAUSES)[number]}`; field?: string }
  | {
      /** Throws `TooMuch`. */
      addTo(record: ClassRecord): ClassRecord;
      /** The drop was one class file and nothing else. */
      saved: boolean;
    };

type Own = { path: string; file: Blob; format: "class" | "assignment" };

/** What comes among hand-ins, in a folder or in a ZIP may be a pupil's, and must bring neither points nor a model. */
async function ownFiles(dropped: Dropped[]): Promise<Own[]> {
  const all: Own[] = [];
  for (const { path, file } of dropped) {
    if (!file || path.includes("/") || /\.zip$/i.test(path) || platformSeat(path)) return [];
    const format = await formatOf(file).catch(() => undefined);
    if (format !== "class" && format !== "assignment") return [];
    all.push({ path, file, format });
  }
  return all;
}

function limited(record: ClassRecord): ClassRecord {
  if (record.received.length > MOST_KEPT) throw new TooMuch("kept");
  return record;
}

/** Throws `TooMuch`. One of the teacher's files that cannot be read refuses the whole drop. */
export async function takeIn(dropped: Dropped[]): Promise<Intake> {
  const own = await ownFiles(dropped);
  if (own.length > MOST_FILES) throw new TooMuch("files");
  if (own.length === 0) {
    const more = await receive(dropped);
    if (more.length === 0) return { refused: "nothing" };
    return { saved: false, addTo: (record) => limited(withFiles(record, more)) };
  }
  const classes: ClassRecord[] = [];
  const copies: Assignment[] = [];
  for (const { file, format } of own) {
    const read = await (format === "class" ? readClassFile(file) : readAssignmentFile(file));
    if ("contents" in read) classes.push(read.contents);
    else if ("assignment" in read) copies.push(read.assignment);
    else {
      const cause = CAUSES.find((one) => one === read.cause) ?? "damaged";
      return { refused: `${format}-${cause}`, field: read.field };
    }
  }
  const paths = own.map(({ path }) => path);
  return {
    saved: own.length === 1 && classes.length === 1,
    addTo: (record) =>
      limited(withCopies(classes.reduce(withClass, withoutStrays(record, paths)), copies)),
  };
}
