// What a reader does on a page, for the tests and the benchmarks.
import { expect as base } from "@playwright/test";

export const expect = base.configure({ timeout: 15_000 });

export async function open(page, path) {
  await page.goto(path);
  // The notebook's page has no cell of its own, and fetches the reader's at once.
  const asleep = ':is([data-cell], .gap[data-page="notebook"]):not([data-ready])';
  await expect(page.locator(asleep)).toHaveCount(0);
}

export const cell = (within, kind) => within.locator(`[data-cell="${kind}"]`);
export const action = (within, name) => within.locator(`[data-action="${name}"]`);
export const field = (within, number) => within.locator(`button[data-field="${number}"]`);
export const exercise = (within, id) => within.locator(`[data-exercise="${id}"]`);
export const boardIn = (within) => within.locator("[data-board]").first();

/** Opens a task of any level in its editor. */
export async function toEditor(task) {
  if ((await task.getAttribute("data-folded")) !== null) await action(task, "fold").click();
  await expect(task.locator(".easier, .editor")).toBeVisible();
  if (await task.locator(".easier").count()) await action(task, "easier").click();
}

/** Replaces an editor's text, once CodeMirror has taken over. */
export async function write(within, source) {
  await within.getByRole("textbox").first().focus();
  const editor = within.locator(".cm-content").first();
  // `fill` selects in the page alone, and the editor may put its own selection back before the text comes.
  await editor.press("ControlOrMeta+a");
  await editor.fill(source);
}

/** Checks a text, and waits for the verdict. */
export async function check(task, source, verdict) {
  await write(task, source);
  await action(task, "check").click();
  await expect(task).toHaveAttribute("data-verdict", verdict, { timeout: 60_000 });
}

/** Makes a move and waits for the computer's answer, if one is due. */
export async function move(game, number) {
  await field(game, number).click();
  await expect(field(game, number).locator(".mark:not(.imagined)")).toBeVisible();
  await expect(game).not.toHaveAttribute("data-thinking");
}

/** In a game of chapter 14: taps the last field that offers a move, and waits for the answer. */
export async function anyMove(game) {
  const before = await boardIn(game).getAttribute("data-board");
  while ((await boardIn(game).getAttribute("data-board")) === before) {
    // Where a move takes two taps, the first marks the targets.
    const targets = game.locator("button.target");
    const offers = (await targets.count())
      ? targets
      : game.locator("[data-field]:not([aria-disabled])");
    await offers.last().click();
  }
  await expect(game).not.toHaveAttribute("data-thinking");
}

/** Shows a task's solution, and gives its text. */
export async function solutionOf(task) {
  await action(task, "solution").click();
  return task.locator("[data-solution] code").textContent();
}
