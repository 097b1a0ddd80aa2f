import { type Goal, goOnAt, isDone } from "@src/reader/saved/progress.ts";
import type { Work } from "@src/reader/saved/work.ts";

/** Marks what is done and where to go on, in every list of chapters on the page. */
export function showProgress(work: Work): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>("a[data-lesson]")];
  const goals = new Map<string | undefined, Goal>();
  for (const { dataset } of links) {
    const { lesson: slug = "", core, questions } = dataset;
    if (core !== undefined)
      goals.set(slug, { slug, core: core.match(/\S+/g) ?? [], questions: Number(questions) });
  }
  const next = goOnAt(work, [...goals.values()]);
  for (const link of links) {
    const goal = goals.get(link.dataset.lesson) as Goal;
    link.dataset.progress = isDone(work, goal) ? "done" : goal === next ? "next" : "open";
  }

  const door = document.querySelector<HTMLAnchorElement>("a[data-goes-on]");
  if (!door) return;
  const to = links.find(({ dataset }) => dataset.progress === "next") ?? links[0];
  door.href = to.href;
  door.dataset.goesOn = next ? "yes" : "";
  (door.querySelector("[data-where]") as Element).textContent =
    to.querySelector("[data-title]")?.textContent ?? "";
}
