// A listing as the text of an own cell: its source, and then lines that try it out.

import { ADAPTERS } from "../../code/adapter.ts";
import { excerpt } from "../../code/excerpt.ts";
import { CODE_LANGUAGES, type CodeLanguage } from "../../code/job.ts";
import { outlineOf } from "../exercise/definitions.ts";
import type { Entry } from "../saved/store.ts";

/** A listing as the page shows it. `regions` are its functions, by their names in TypeScript. */
export interface Quoted {
  /** `<family>/<version>`. */
  of: string;
  regions: string[];
  language: CodeLanguage;
  source: string;
}

const TRIALS = import.meta.glob<string>("../../../content/trials/*", {
  eager: true,
  query: "?raw",
  import: "default",
});

export function trialOf(region: string | undefined, language: CodeLanguage): string | undefined {
  const file = outlineOf(
    TRIALS[`../../../content/trials/trials${ADAPTERS[language].ending}`],
    language,
  );
  const body = file.declarations.find(({ names }) => names.includes(`try_${region}`))?.body;
  return body && excerpt(file, body);
}

export function listingId({ of, regions }: Quoted): string {
  return `listing/${of}/${regions.at(-1)}`;
}

/** With `entries`, what the reader stored for this listing takes the place of our text. */
export function cellTextOf(quoted: Quoted, entries?: Map<string, Entry>): string {
  const { regions, language, source } = quoted;
  const stored = (ending: string): unknown =>
    entries?.get(`code/${language}/${listingId(quoted)}${ending}`)?.value;
  const texts = [stored("") ?? source, stored("/trial") ?? trialOf(regions.at(-1), language) ?? ""];
  return `${texts
    .map((text) => String(text).trimEnd())
    .join("\n\n")
    .trim()}\n`;
}

/** The listings for which saved work of version 0.1.0 has a text. Where it has none, ours is given anyway. */
export function storedListings(entries: Map<string, Entry>): Quoted[] {
  const names = [...entries.keys()].map((name) => name.replace(/\/trial$/, ""));
  return [...new Set(names)].flatMap((name) => {
    const [, code, of, region] = name.match(/^code\/(\w+)\/listing\/(.+)\/(\w+)$/) ?? [];
    const language = CODE_LANGUAGES.find((each) => each === code);
    return language ? [{ of, regions: [region], language, source: "" }] : [];
  });
}
