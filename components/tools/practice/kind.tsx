import type { KindName } from "@src/reader/practice/kinds.ts";
import type { PracticeWords } from "@src/reader/practice/task.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";

export type PageWords = PracticeWords & Words<"predict">;

/** A kind of task as the reader sees it. */
export interface Kind {
  name: KindName;
  title: string;
  chapter?: { label: string; title: string; href: string; slug: string; tasks: string[] };
}

export function ChapterLink({ chapter }: Pick<Kind, "chapter">): VNode | null {
  if (!chapter) return null;
  const { label, title, href } = chapter;
  return (
    <a class="practice-chapter small" href={href} title={title}>
      {label}
    </a>
  );
}
