import { action, cell, check, exercise, expect, field, open, test } from "./site.ts";

test("chapter 8: the table, the stack, a task without a board, and the game", async ({ page }) => {
  await open(page, "/en/recursion/");
  const table = cell(page, "heap-table");
  for (const answer of ["wins", "loses", "wins"]) await action(table, answer).click();
  await expect(table).toHaveAttribute("data-filled", "2");

  const [endless, whole] = await cell(page, "heap-steps").all();
  await action(endless, "end").click();
  await expect(endless.locator(".call-stack li").last()).toHaveText("canWin(-3)");
  await action(whole, "deeper").click();
  await action(whole, "end").click();
  await expect(whole).toHaveAttribute("data-result", "true");

  const task = exercise(page, "count-games");
  const doubling =
    "function countGames(n) { console.log(n); return n < 3 ? n : 2 * countGames(n - 1); }";
  await check(task, doubling, "fail");
  await expect(task).toHaveAttribute("data-mistake", "same-call");
  await expect(task.locator(".verdict")).toContainText("13 of 15 cases");
  await expect(task.locator(".printed pre")).toHaveText("3 2");
  await action(task, "step-case").click();
  const steps = cell(page.getByRole("dialog"), "stepper");
  await expect(steps.locator(".call-stack li")).toHaveText(["countGames(3)"]);
  await steps.getByRole("combobox").selectOption("countGames(5)");
  await expect(steps.locator(".call-stack li")).toHaveText(["countGames(5)"]);
  await page.keyboard.press("Escape");

  const game = cell(page, "play");
  for (const take of [1, 2, 2, 2]) await field(game, take).click();
  await expect(game).toHaveAttribute("data-status", "X");
});

test("chapter 9: a chain reaches its goal only with an end", async ({ page }) => {
  await open(page, "/en/game-tree/");
  const chain = cell(page, "chain");
  const link = (from, to) => chain.getByLabel(`${from}.next`).selectOption({ label: to });
  for (const [from, to] of ["ab", "bc", "ca"]) await link(from, to);
  await expect(chain).toContainText("in a circle");
  await link("c", "null");
  await action(chain, "go-on").click();
  await link("a", "c");
  await expect(chain).toHaveAttribute("data-arrived");
});
