// What goes to a platform that has room for only a part of the work.
import { isEarlier, isSetting, type Work } from "../saved/work.ts";
import { type Parcel, type Summary, writeSuspended } from "./suspended.ts";

const TASK = /^(?:(?:code|passed|easier|solved|shown|copied)\/[^/]+|effort|answer)\//;

/** The pupil's name and code language; their work; what a click trains again; earlier versions. */
const RANKS = ["setting", "work", "training", "history"] as const;

function rankOf([[name]]: Parcel): (typeof RANKS)[number] {
  if (isSetting(name)) return "setting";
  if (name.startsWith("answer/trained/")) return "training";
  return isEarlier(name) ? "history" : "work";
}

/**
 * The most needed first, and among equals the latest. All of a task is one parcel: without its
 * `shown` entry, a copied solution would arrive as the pupil's own code.
 */
export function parcelsOf({ entries }: Pick<Work, "entries">): Parcel[] {
  const all = new Map<string, Parcel>();
  for (const [name, entry] of entries) {
    const key = name.replace(TASK, "task/");
    all.set(key, [...(all.get(key) ?? []), [name, entry]]);
  }
  const rank = (parcel: Parcel): number => RANKS.indexOf(rankOf(parcel));
  const time = (parcel: Parcel): number => Math.max(...parcel.map(([, { at }]) => at));
  return [...all.values()].sort((a, b) => rank(a) - rank(b) || time(b) - time(a));
}

/** What stays behind on this device. */
export type Left = "nothing" | "history" | "work";

/** One long text must not keep all after it from travelling. Each pass over one takes time. */
const PASSES = 6;

/** As much as `room` characters hold. If work stays behind, the summary names this `device`. */
export function fitted(
  summary: Summary,
  parcels: Parcel[],
  device: string,
  room: number,
): { text?: string; left: Left } {
  const others = { ...summary, holders: summary.holders.filter((one) => one !== device) };
  const whole = writeSuspended(others, parcels, room);
  if (whole) return { text: whole, left: "nothing" };

  const work = parcels.filter((parcel) => rankOf(parcel) !== "history");
  const onlyHistory = writeSuspended(others, work, room) !== undefined;
  const head = onlyHistory ? others : { ...others, holders: [...others.holders, device] };
  const taken = onlyHistory ? [...work] : [];
  let waiting = onlyHistory ? parcels.slice(work.length) : work;
  for (let pass = 0; pass < PASSES && waiting.length > 0; pass++) {
    let [fits, fails] = [0, waiting.length + 1];
    while (fails - fits > 1) {
      // Most of a large work is far from fitting, so the search grows from the small end.
      const count = Math.min(2 * fits + 1, (fits + fails) >> 1);
      if (writeSuspended(head, [...taken, ...waiting.slice(0, count)], room)) fits = count;
      else fails = count;
    }
    taken.push(...waiting.slice(0, fits));
    waiting = waiting.slice(fits + 1);
  }
  return { text: writeSuspended(head, taken, room), left: onlyHistory ? "history" : "work" };
}
