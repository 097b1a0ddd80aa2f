// Points and comments without names or hand-ins, so that a tab may hold them unasked.
// They find their files again by checksums.
import type { Seen } from "../../reader/feedback/feedback.ts";
import { fingerprint } from "../../reader/saved/fingerprint.ts";
import type { Note, Typed } from "./grading.ts";
import type { Received } from "./receive.ts";
import { type ClassRecord, contentsOf, isSame } from "./record.ts";

interface Jotted extends Typed {
  task: string;
  /** In place of a pupil's text, the name of the entry that holds it. */
  seen?: Partial<Seen> & { entry?: string };
}

/** The notes on one file. */
interface Jotting {
  /** The checksum of its path and contents. */
  placed: string;
  /** That of its contents, if no other file had the same. Then it may come back under another path. */
  alone?: string;
  notes: Jotted[];
}

export interface Jottings {
  files: Jotting[];
  worth: [task: string, points: number][];
}

const prints = new WeakMap<Received, string>();

function printOf(file: Received): string {
  const print = prints.get(file) ?? fingerprint(contentsOf(file));
  prints.set(file, print);
  return print;
}

function signsOf(received: Received[]): Omit<Jotting, "notes">[] {
  const all = received.map(printOf);
  return received.map((file, i) => ({
    placed: fingerprint(`${all[i]} ${file.path}`),
    alone: "work" in file && all.indexOf(all[i]) === all.lastIndexOf(all[i]) ? all[i] : undefined,
  }));
}

const entriesOf = (file: Received): [string, { value: unknown }][] =>
  "work" in file ? [...file.work.entries] : [];

/** A tally, such as `3/6`, stands in no entry and is nobody's text. */
function jotted({ file, seen, ...typed }: Note): Jotted {
  if (!seen || /^\d+\/\d+$/.test(seen.source)) return { ...typed, seen };
  const [entry] = entriesOf(file).find(([, { value }]) => value === seen.source) ?? [];
  return { ...typed, seen: { language: seen.language, entry } };
}

function noteOn(file: Received, { seen, ...typed }: Jotted): Note {
  const source = seen?.source ?? entriesOf(file).find(([name]) => name === seen?.entry)?.[1].value;
  return {
    ...typed,
    file,
    seen: typeof source === "string" ? { language: seen?.language, source } : undefined,
  };
}

/** Those of this class, and those that are still waiting for their files. */
export function jottingsOf({ received, grading }: ClassRecord, waiting: Jottings): Jottings {
  const files = signsOf(received)
    .map((signs, i) => ({
      ...signs,
      notes: grading.notes.filter(({ file }) => file === received[i]).map(jotted),
    }))
    // A changed worth needs some file to come back with.
    .filter(({ notes }, i) => notes.length > 0 || (i === 0 && grading.worth.size > 0));
  return {
    files: [...waiting.files, ...files],
    worth: [...new Map([...waiting.worth, ...grading.worth])],
  };
}

/** The class with the notes on its files, and what goes on waiting. They replace no note. */
export function rejoined(record: ClassRecord, waiting: Jottings): [ClassRecord, Jottings] {
  const { received, grading } = record;
  const signs = signsOf(received);
  const owners = waiting.files.map(
    ({ placed, alone }): Received | undefined =>
      received[signs.findIndex((one) => one.placed === placed)] ??
      received[signs.findIndex((one) => alone && one.alone === alone)],
  );
  const files = waiting.files.filter((_, i) => !owners[i]);
  if (files.length === waiting.files.length) return [record, waiting];
  const more = owners
    .flatMap((file, i) => (file ? waiting.files[i].notes.map((note) => noteOn(file, note)) : []))
    .filter((note) => !grading.notes.some((old) => isSame(old, note)));
  const worth = new Map([...grading.worth, ...waiting.worth]);
  const isNew = more.length > 0 || `${[...worth]}` !== `${[...grading.worth]}`;
  const grown = { ...record, grading: { ...grading, notes: [...grading.notes, ...more], worth } };
  return [isNew ? grown : record, { files, worth: [] }];
}
