// What gave way in a merge and has no editor's history to go into: an answer, a puzzle, a training.
import { fingerprint } from "./fingerprint.ts";
import { type Entry, fits, save, saved } from "./store.ts";
import type { Work } from "./work.ts";

const OTHER = "other/";

export const isOtherName = (name: string): boolean => name.startsWith(OTHER);

export const otherName = (name: string, value: unknown): string =>
  `${OTHER}${name}#${fingerprint(JSON.stringify(value))}`;

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Another copy of the entry `name`. */
export interface Other extends Entry {
  name: string;
}

/** Those that differ from what stands now. Bringing one back keeps its place in the list. */
export function othersIn({ entries }: Work): Other[] {
  return [...entries]
    .filter(([name]) => isOtherName(name))
    .map(([name, entry]) => ({ ...entry, name: name.slice(OTHER.length).replace(/#[^#]*$/, "") }))
    .filter(({ name, value }) => fits(name, value) && !isSame(value, entries.get(name)?.value))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** It changes places with what stands now. */
export function bringBack({ name, value }: Other): void {
  const now = saved(name);
  if (now) save(otherName(name, now), now);
  save(name, value);
}
