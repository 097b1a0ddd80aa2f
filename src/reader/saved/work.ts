// One pupil's work as a plain value, wherever it came from.
import type { Entry } from "./store.ts";

export interface Work {
  pupil: string;
  /** By name, such as `code/python/gewonnen`. Names that this release does not know are kept. */
  entries: Map<string, Entry>;
}

/** The name of the entry that holds the pupil's code language. */
export const CODE_LANGUAGE = "code-language";
export const NICKNAME_LENGTH = 40;

export function nicknameOf({ entries }: Work): string {
  return String(entries.get("nickname")?.value ?? "")
    .trim()
    .slice(0, NICKNAME_LENGTH);
}

export const isSetting = (name: string): boolean => name === "nickname" || name === CODE_LANGUAGE;

/** An editor's earlier text, or another copy that gave way. Where room is short, these stay behind first. */
export const isEarlier = (name: string): boolean => /^(aside|other)\//.test(name);

export function isBlank(work: Work): boolean {
  return !nicknameOf(work) && [...work.entries.keys()].every(isSetting);
}
