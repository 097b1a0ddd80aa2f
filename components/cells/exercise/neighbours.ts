import type { Exercise, Level } from "@src/reader/exercise/exercise.ts";

type Named = Pick<Exercise, "id" | "title">;

/** The easier tasks above a core task in its chapter, and the harder ones before the next core task, the nearest first. */
export type Neighbours = Record<"start" | "further", Named[]>;

/** `all` is in the order of the course. */
export function neighboursOf(
  id: string,
  all: (Named & { level: Level; chapter: number })[],
): Neighbours | undefined {
  const at = all.findIndex((task) => task.id === id);
  if (all[at].level !== "core") return undefined;
  // A harder task builds on the core tasks above it.
  const next = all.findIndex(({ level }, i) => i > at && level === "core");
  const [before, after] = [all.slice(0, at).reverse(), all.slice(at, next < 0 ? undefined : next)];
  const pick = (level: Level, tasks: typeof all): Named[] =>
    tasks
      .filter((task) => task.chapter === all[at].chapter && task.level === level)
      .map(({ id, title }) => ({ id, title }));
  return {
    start: pick("start", before),
    further: pick("further", after),
  };
}
