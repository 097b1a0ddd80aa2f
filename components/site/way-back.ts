import { recentIn } from "@src/reader/assignment/recent.ts";
import type { Work } from "@src/reader/saved/work.ts";
import { address } from "@src/site/address.ts";
import { fill } from "@src/words/fill.ts";

/** Points the link above a page's title at the pupil's latest assignment, while they have one. */
export function showWayBack(work: Work): void {
  const link = document.querySelector<HTMLAnchorElement>("[data-way-back]");
  if (!link) return;
  const [latest] = recentIn(work);
  link.hidden = !latest;
  if (!latest) return;
  link.href = address(`${document.documentElement.lang}/assignment`, { id: latest.id });
  link.textContent = fill(link.dataset.wayBack as string, { title: latest.title });
}
