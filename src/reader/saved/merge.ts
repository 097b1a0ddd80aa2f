// Two copies of one pupil's work become one. Nothing that the pupil made is lost on the way.
import { isPlaceName, textNameOf } from "../notebook/cells.ts";
import { joinAttempts } from "../player/attempts.ts";
import { PLAYER_ID } from "../player/player.ts";
import { isEffortName, joinEfforts } from "./effort.ts";
import { asideName } from "./history.ts";
import { isOtherName, isSame, otherName } from "./others.ts";
import type { Entry } from "./store.ts";
import { CODE_LANGUAGE, type Work } from "./work.ts";

/** An entry that two copies of a work hold with different values. */
export interface Difference {
  name: string;
  here: Entry;
  file: Entry;
}

export type Side = "here" | "file";

/** The entries as they were when both copies last agreed, if that is known. */
export type Base = Work["entries"];

const ATTEMPTS = `answer/${PLAYER_ID}`;
/** No work is older than the course. A clock with a flat battery says that it is. */
const EARLIEST = Date.UTC(2025, 0);
const MOST_AHEAD = 10 * 60_000;

export function isCredible({ at }: Entry): boolean {
  return at >= EARLIEST && at <= Date.now() + MOST_AHEAD;
}

/** The later copy, except that a time which cannot be true never beats one which can. */
export function likelyNewer({ here, file }: Difference): Side {
  const lead = Number(isCredible(file)) - Number(isCredible(here)) || file.at - here.at;
  return lead > 0 ? "file" : "here";
}

/** Two copies of such an entry add up. */
const isJoined = (name: string): boolean => name === ATTEMPTS || isEffortName(name);

function joined(both: Difference): unknown {
  if (isEffortName(both.name)) return joinEfforts([both.here.value, both.file.value]);
  return joinAttempts(both.here.value, both.file.value, likelyNewer(both) === "file");
}

/** A cell stands where it was put last. One that was deleted in one copy and written on in the other stays. */
function placeThatStands(both: Difference, here: Work, file: Work): Side {
  const text = textNameOf(both.name, both.here.value);
  const [goneHere, goneInFile] = [both.here, both.file].map(({ value }) =>
    Boolean(Object(value).removed),
  );
  const rewritten = !isSame(here.entries.get(text)?.value, file.entries.get(text)?.value);
  if (rewritten && goneHere !== goneInFile) return goneHere ? "file" : "here";
  return likelyNewer(both);
}

/** Whether one copy has all that the other has, or is what became of it. No clock decides that. */
function goesOnFrom(name: string, value: unknown, from: unknown, base?: Base): boolean {
  if (name.startsWith("solved/")) return from === "";
  const [one, other] = [Object(value), Object(from)];
  if (name.startsWith("answer/practice/") && one.done > other.done)
    if (String(one.marks).startsWith(other.marks)) return true;
  return isSame(from, base?.get(name)?.value);
}

/** The copy that stands without anybody's choice, if there is one. */
function settled(both: Difference, here: Work, file: Work, base?: Base): Side | undefined {
  const { name } = both;
  if (isPlaceName(name)) return placeThatStands(both, here, file);
  if (goesOnFrom(name, both.file.value, both.here.value, base)) return "file";
  if (goesOnFrom(name, both.here.value, both.file.value, base)) return "here";
  const isOurs = name === CODE_LANGUAGE || /^(aside|feedback|solved|copied)\//.test(name);
  if (isOurs || isJoined(name) || isOtherName(name)) return likelyNewer(both);
}

function differing(here: Work, file: Work): Difference[] {
  return [...file.entries].flatMap(([name, theirs]) => {
    const mine = here.entries.get(name);
    return mine && !isSame(mine.value, theirs.value) ? { name, here: mine, file: theirs } : [];
  });
}

/** What a file would add to the work here, and where only one of two copies can stand. */
export function compare(
  here: Work,
  file: Work,
  base?: Base,
): { added: string[]; differences: Difference[] } {
  const added = [...file.entries.keys()].filter((name) => !here.entries.has(name));
  const all = differing(here, file);
  const grown = all.filter((one) =>
    isJoined(one.name)
      ? !isSame(joined(one), one.here.value)
      : /^(answer|solved)\//.test(one.name) && settled(one, here, file, base) === "file",
  );
  return {
    added: [...added, ...grown.map(({ name }) => name)],
    differences: all.filter((one) => !settled(one, here, file, base)),
  };
}

/** An editor shows its history. The field for a teacher's question shows none. */
const IN_EDITOR = /^(?:code|passed|aside)\/(?!note\/set-)([^#]+)/;

/**
 * The work `here` with all that `file` adds. Where only one copy can stand, `choose` names it. The
 * other goes into its editor's history, or else among the other copies.
 */
export function merge(here: Work, file: Work, choose = likelyNewer, base?: Base): Work {
  const entries = new Map([...file.entries, ...here.entries]);
  for (const both of differing(here, file)) {
    const { name } = both;
    const plain = settled(both, here, file, base);
    const side = plain ?? choose(both);
    const value = isJoined(name) ? joined(both) : both[side].value;
    // An entry's time never goes back: it tells which of two stored copies is the later.
    if (!isSame(value, both.here.value))
      entries.set(name, { at: Math.max(both.file.at, both.here.at + 1), value });

    const other = both[side === "file" ? "here" : "file"];
    const place = name.match(IN_EDITOR)?.[1];
    const kept = place ? asideName(place, String(other.value)) : otherName(name, other.value);
    if (other.value && (place || !plain) && !entries.has(kept)) entries.set(kept, other);
  }
  return { pupil: here.pupil, entries };
}
