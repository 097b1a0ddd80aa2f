// What runs around a page's cells. It is one script, since each further one weighs on a chapter's budget.
import { DIALECTS } from "@src/code/dialects.ts";
import { codeLanguage, onCodeLanguage } from "@src/reader/code-language.ts";
import { register } from "@src/site/offline/register.ts";
import { showLinkedCell } from "@src/teaching/projector/slides.ts";
import { drawLater } from "./draw-later.ts";
import { offerOwnCells } from "./own-cells.ts";
import { showWork } from "./show-work.ts";

/** The page comes first: on a slow line, the offline copy would compete with it. */
const OFFLINE_DELAY = 2000;

async function project(): Promise<void> {
  const loaded = await import("./projector/projector.ts").catch(() => undefined);
  const failed = document.querySelector(".projector-failed") as HTMLElement;
  failed.hidden = Boolean(loaded);
  failed.role = loaded ? null : "alert";
  loaded?.project(document.querySelector(".projector") as HTMLElement);
}

/**
 * A language that has to be fetched is started while the reader reads, if they have chosen it or have
 * work in it. Where it is only the page's default, it waits until they turn to a task.
 */
function getReady(event?: Event): void {
  const language = codeLanguage();
  const wanted =
    event?.type === "focusin"
      ? (event.target as Element).closest?.(".editor, [data-exercise]")
      : document.documentElement.dataset.chosen &&
        document.querySelector('.editor, [data-page="notebook"]');
  if (DIALECTS[language].fetched && wanted)
    import("@src/sandbox/early.ts").then(
      ({ startEarly }) => startEarly(language),
      () => {},
    );
}

function afterLoad(): void {
  void drawLater().then(() => getReady());
  addEventListener("focusin", getReady);
  onCodeLanguage(getReady);
  if (location.protocol === "file:")
    import("./per-file.tsx").then(({ warnIfPerFile }) => warnIfPerFile());
  else if (import.meta.env.PROD) setTimeout(register, OFFLINE_DELAY);
}

export function startPage(): void {
  showWork();
  offerOwnCells();
  showLinkedCell();
  document.querySelector('[data-action="project"]')?.addEventListener("click", project);
  // In the ZIP, scripts wait for the storage and may come after the page has loaded.
  if (document.readyState === "complete") afterLoad();
  else addEventListener("load", afterLoad);
}
