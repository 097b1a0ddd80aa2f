import { readdirSync } from "node:fs";
import type { AstroGlobal } from "astro";

type Page = Pick<AstroGlobal, "params"> & { props?: object };

export function langOf({ params }: Page): string {
  return params.lang ?? "en";
}

/** Prepares what an author asked for. If that fails, the build stops with their file and the cause. */
export function authored<T extends object>(
  page: Page,
  prepare: (lang: string) => T,
): T & { lang: string } {
  const lang = langOf(page);
  try {
    return { lang, ...prepare(lang) };
  } catch (error) {
    // A misspelt export of lesson.ts arrives as nothing, and fails far from its cause.
    const [empty] = Object.entries(page.props ?? {}).find(([, value]) => value === undefined) ?? [];
    const hint = empty ? `The value given for "${empty}" is undefined. ` : "";
    const cause = hint + (error as Error).message;
    throw new Error(`${fileOf(lang, page.params.path)} (or its lesson.ts): ${cause}`);
  }
}

/** An author's value, if it is one of those allowed. */
export function choiceOf<T>(value: T, allowed: readonly T[]): T {
  if (allowed.includes(value)) return value;
  throw new Error(`"${value}" is not allowed here. Take one of: ${allowed.join(", ")}.`);
}

/** The file that the page at `/<lang>/<path>/` is written in. */
export function fileOf(lang: string, path = ""): string {
  const lesson = readdirSync("content/lessons").find((name) => name.replace(/^\d+-/, "") === path);
  return `content/${lesson ? `lessons/${lesson}` : `pages/${path || "home"}`}/${lang}.mdx`;
}
