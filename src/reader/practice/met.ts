import { chapterAsking } from "../saved/questions.ts";
import type { KindName } from "./kinds.ts";

/** A kind, with its chapter's slug and the ids of that chapter's tasks. */
export interface Taught {
  name: KindName;
  chapter?: { slug: string; tasks: string[] };
}

/** The kinds of the chapters in which the work with these entries has an answer or a task. */
export function kindsMet(kinds: Taught[], entries: string[]): KindName[] {
  const isIn = ({ chapter }: Taught, entry: string): boolean =>
    chapter !== undefined &&
    (chapterAsking(entry) === chapter.slug ||
      chapter.tasks.includes(entry.match(/^(?:code|easier)\/\w+\/(.+)/)?.[1] ?? ""));
  return kinds.filter((kind) => entries.some((entry) => isIn(kind, entry))).map(({ name }) => name);
}
