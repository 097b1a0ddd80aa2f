// A pupil's work as the text of `cmi.suspend_data`: `move-by-move:<version>:<length>-<checksum>:<letters>`.
// The letters are deflated lines of JSON: the summary, and then one parcel a line.
import { deflateSync, Inflate, strToU8 } from "fflate";
import * as v from "valibot";
import { bytesOf, lettersOf } from "../packed.ts";
import { fingerprint } from "../saved/fingerprint.ts";
import { type Entry, isEntry } from "../saved/store.ts";

/** Entries that make sense only together. */
export type Parcel = [name: string, entry: Entry][];

/** What travels however little room there is. */
export interface Summary {
  /** The tasks that count for the score. */
  solved: string[];
  /** The devices that hold work which did not fit. */
  holders: string[];
  /** Checksums of the texts that went into this one: see `lineage.ts`. */
  after?: string[];
}

export type Cause = "foreign" | "newer" | "cut" | "damaged";

/** With the cause `cut` it has the parcels before the cut, and with any other none. */
export interface Suspended extends Summary {
  parcels: Parcel[];
  cause?: Cause;
}

const NAME = "move-by-move:";
const VERSION = 1;
/** Unpacked. Packing more would hold the page up. */
const MOST_BYTES = 2 * 1024 * 1024;
const NOTHING: Suspended = { solved: [], holders: [], parcels: [] };

const Texts = v.array(v.string());
const Lines = v.tupleWithRest(
  [v.object({ solved: Texts, holders: Texts, after: v.optional(Texts) })],
  v.array(
    v.pipe(
      v.tuple([v.string(), v.any()]),
      v.check(([name, entry]) => isEntry(name, entry)),
    ),
  ),
);

/**
 * Nothing, if it takes more than `room` characters. It packs with fflate and not as a link does,
 * because a page that is closing cannot wait for a stream.
 */
export function writeSuspended(
  { solved, holders, after }: Summary,
  parcels: Parcel[],
  room: number,
): string | undefined {
  const lines = [{ solved, holders, after }, ...parcels].map((line) => `${JSON.stringify(line)}\n`);
  const bytes = strToU8(lines.join(""));
  if (bytes.length > MOST_BYTES) return undefined;
  const letters = lettersOf(deflateSync(bytes, { level: 9 }));
  const text = `${NAME}${VERSION}:${fingerprint(letters)}:${letters}`;
  return text.length <= room ? text : undefined;
}

export function readSuspended(stored: string): Suspended {
  const text = stored.replace(/\s/g, "");
  if (!text) return NOTHING;
  if (!text.startsWith(NAME))
    return { ...NOTHING, cause: NAME.startsWith(text) ? "cut" : "foreign" };
  const [version, print, ...rest] = text.slice(NAME.length).split(":");
  if (Number(version) > VERSION) return { ...NOTHING, cause: "newer" };
  if (rest.length === 0) return { ...NOTHING, cause: "cut" };
  const letters = rest.join(":");
  const known = version === String(VERSION);
  if (known && print === fingerprint(letters))
    return unpacked(letters) ?? { ...NOTHING, cause: "damaged" };
  if (!known || !(letters.length < Number.parseInt(print, 10)))
    return { ...NOTHING, cause: "damaged" };
  const wholeBytes = letters.slice(0, letters.length - (letters.length % 4));
  // Where the packing comes to its end all the same, letters are missing from the middle.
  return { ...(unpacked(wholeBytes, true) ?? NOTHING), cause: "cut" };
}

const PIECE = 1024;

/** As far as the letters go, in whole lines. */
function unpacked(letters: string, cut = false): Suspended | undefined {
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  const stream = new Inflate((bytes) => {
    size += bytes.length;
    if (size > MOST_BYTES) throw new RangeError("The platform's text holds too much.");
    text += decoder.decode(bytes, { stream: true });
  });
  try {
    const bytes = bytesOf(letters);
    for (let i = 0; i < bytes.length; i += PIECE) stream.push(bytes.subarray(i, i + PIECE));
    if (cut && endsWell(stream)) return undefined;
    const lines = text.split("\n").slice(0, -1);
    const [summary, ...parcels] = v.parse(
      Lines,
      lines.map((line) => JSON.parse(line)),
    );
    return { ...summary, parcels };
  } catch {
    return undefined;
  }
}

function endsWell(stream: Inflate): boolean {
  try {
    stream.push(new Uint8Array(), true);
    return true;
  } catch {
    return false;
  }
}
