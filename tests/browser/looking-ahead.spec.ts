import { action, cell, expect, field, move, open, test } from "./site.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

test("chapter 10: open lines are drawn and counted, and first moves get their values", async ({
  page,
}) => {
  await open(page, "/en/scoring/");
  const lines = cell(page, "open-lines");
  await expect(lines).toContainText("6 − 4 makes +2 for X");
  await field(lines, 0).click();
  await expect(lines).toContainText("6 − 2 makes +4 for X");
  await expect(lines.locator(".end-O .board-thread")).toHaveCount(2);

  const heat = cell(page, "field-values");
  await expect(heat.locator(".field-note")).toHaveText([..."323242323"].map((n) => `+${n}`));
  await action(heat, "deeper").click();
  await expect(heat.locator(".ranks dt")).toHaveText(["+1 for X", "+1 for O", "+2 for O"]);
});

test("chapter 10: the win on show really beats the deepest search, until it is mended", async ({
  page,
}) => {
  await open(page, "/en/scoring/");
  const beatIt = cell(page, "beat-it");
  await action(beatIt, "show").click();
  await expect(beatIt).toHaveAttribute("data-beaten", "true");
  const game = cell(page, "play").first();
  for (const [, number] of (await beatIt.locator(".replay").textContent()).matchAll(/X on (\d)/g))
    await move(game, number);
  await expect(game).toHaveAttribute("data-status", "X");

  const scoring = cell(page, "scoring").first();
  await expect(scoring).toContainText("435 of 4,520 boards. It can be beaten.");
  await press(scoring, "Every win is 100");
  await expect(scoring).toContainText("takes field 3");
  await expect(scoring).toContainText("on 0 of 4,520 boards. No game beats it.");
});

test("chapter 11: a wrong value is explained, and the right ones climb to the root", async ({
  page,
}) => {
  await open(page, "/en/select-move/");
  const tree = cell(page, "fill-in").first();
  await press(tree, "X wins");
  await press(tree, "X wins");
  await expect(tree).toHaveAttribute("data-answer", "wrong");
  await expect(tree).toContainText("“X wins” is what X would like. But here it is O’s turn");
  await expect(tree).toContainText("(1 of 8)");
  for (const value of ["O wins", "draw", "X wins", "draw", "draw", "O wins", "draw"])
    await press(tree, value);
  await expect(tree).toHaveAttribute("data-answer", "right");
  await expect(tree).toContainText("playing field 1");

  await action(cell(page, "tree"), "end").click();
  await expect(cell(page, "tree")).toHaveAttribute("data-result", "1");
});

test("chapter 11: minimax is stepped through, written, and played against", async ({ page }) => {
  await open(page, "/en/select-move/");
  const steps = cell(page, "minimax");
  await action(steps, "end").click();
  await expect(steps).toContainText("The root is worth 0 for X");
  const [forX, forMover] = [0, 1].map((way) =>
    page.locator(".two-ways figure").nth(way).locator(".node-value"),
  );
  await expect(steps.locator(".node-value")).toHaveText(await forX.allTextContents());
  await expect(forX.nth(1)).toHaveText("−101 for X");
  await expect(forMover.nth(1)).toHaveText("+101 for O");

  const task = page.locator('[data-exercise="minimax"]');
  await action(task, "check").click();
  await expect(task).toHaveAttribute("data-mistake", "nothing-kept");
  await task.getByRole("textbox").fill(`function minimax(game, node) {
    const values = sonsOf(node).map((son) => minimax(game, son));
    if (!node.son) return game.testBoard(node.board, 1);
    return node.turn == 1 ? Math.max(...values) : Math.min(...values); }`);
  await action(task, "check").click();
  await expect(task).toHaveAttribute("data-verdict", "pass");
  const [own, later] = [0, 1].map((i) => cell(page, "play").nth(i));
  await expect(own.getByRole("combobox")).toHaveValue("own");
  await expect(later.getByRole("combobox")).toHaveValue("search");
  await move(own, 0);
  await expect(own.locator("[data-board]").first()).toHaveAttribute("data-board", "X---O----");
});

test("chapter 10: the dawdling is cured", async ({ page }) => {
  await open(page, "/en/scoring/");
  const scoring = cell(page, "scoring").last();
  await expect(scoring).toContainText("on 392 of 4,520");
  await press(scoring, "Sooner is better");
  await expect(scoring).toContainText("takes field 4");
  await expect(scoring).toContainText("on 0 of 4,520");
});

test("chapter 11: the game's depth is the reader's", async ({ page }) => {
  await open(page, "/en/select-move/");
  const game = cell(page, "play").last();
  await action(game, "deeper").click();
  await move(game, 0);
  await action(game, "why").click();
  await expect(cell(page.getByRole("dialog"), "tree")).toHaveAttribute(
    "data-nodes",
    String(1 + 8 + 8 * 7 + 8 * 7 * 6),
  );
});

test("chapter 12: the loss comes over the horizon, and the table is measured", async ({ page }) => {
  await open(page, "/en/depth/");
  const heat = cell(page, "field-values");
  for (const _ of [2, 3]) await action(heat, "deeper").click();
  await expect(heat).not.toContainText("X wins");
  await action(heat, "deeper").click();
  await expect(heat.locator(".ranks > div").last()).toHaveText(/X wins\s*fields 2 and 6/);

  const table = cell(page, "depth-table");
  await action(table, "measure").dblclick();
  await expect(table).toHaveAttribute("data-state", "stopped");
  await action(table, "measure").click();
  await expect(table).toHaveAttribute("data-state", "measured", { timeout: 60_000 });
  await expect(table.getByRole("row").nth(5).getByRole("cell")).toHaveText([
    "18,730",
    /^[\d.,]+$/,
    "6",
    "14",
    "only as O",
  ]);
  await expect(table.getByRole("row").nth(9).getByRole("cell")).toHaveText([
    "549,946",
    /^[\d.,]+$/,
    "10",
    "0",
    "no",
  ]);
});

test("chapter 12: a win is shown up to depth 5, and then that there is none", async ({ page }) => {
  await open(page, "/en/depth/");
  const beatIt = cell(page, "beat-it");
  await action(beatIt, "show").click();
  for (const _ of [2, 3, 4, 5]) {
    await expect(beatIt).toHaveAttribute("data-beaten", "true");
    await action(beatIt, "deeper").click();
  }
  await expect(beatIt).toContainText("Depth 6 loses none of them as O");
  await action(beatIt, "shallower").click();
  await press(beatIt, "It begins");
  await expect(beatIt).toContainText("Depth 5 loses none of them as X");
});

test("chapter 13: mirrored sons are dropped, on any board that is played", async ({ page }) => {
  await open(page, "/en/pruning/");
  const mirrors = cell(page, "mirrors");
  await expect(mirrors).toContainText(/549,946.*58,524.*Of 9 sons, 3 are kept/);
  await field(mirrors, 4).click();
  await expect(mirrors).toContainText(/55,505.*Of 8 sons, 2 are kept/);
});

test("chapter 13: each value and each cut made by hand is checked", async ({ page }) => {
  await open(page, "/en/pruning/");
  const tree = cell(page, "cut-by-hand");
  const give = async (answers) => {
    for (const answer of answers.split(" "))
      await press(tree, { cut: "Cut", on: "Go on" }[answer] ?? `${answer} for X`);
  };
  await give("0 +2 +1");
  await expect(tree).toContainText("X had +2 for X here, and the framed son reports +1");
  await give("+2 +2 0 cut");
  await expect(tree).toContainText("Only the other leaves can tell");
  await give("on +1 on +1 +1 +2 on");
  await expect(tree).toContainText("O has +1 at the root already");
  await give("cut +1 +1 cut +1");
  await expect(tree).toHaveAttribute("data-answer", "right");
  await expect(tree.locator(".node-strike")).toHaveCount(4);
});

test("chapter 13: alpha-beta strikes out what it never builds, and order matters", async ({
  page,
}) => {
  await open(page, "/en/pruning/");
  const steps = cell(page, "alpha-beta");
  const finish = async () => {
    await action(steps, "end").click();
    await expect(steps).toContainText("The root is worth exactly 0 for X");
    const built = Number(await steps.getAttribute("data-built"));
    await expect(steps.locator(".node-strike")).toHaveCount(14 - built);
    return built;
  };
  const inOrder = await finish();
  await expect(steps.locator(".bounds")).toContainText("X is sure of 0");
  await action(steps, "reverse").click();
  expect(await finish()).toBeGreaterThan(inOrder);
  await expect(steps).toContainText("no node could be left out");
  await expect(page.locator("main")).toContainText(
    `had ${14 - inOrder} nodes struck out, and now has none`,
  );

  const order = cell(page, "move-order");
  await expect(order).toHaveAttribute("data-built", "20866");
  await field(order, 4).click();
  await expect(order).toContainText("With field 4 at the front");
  expect(Number(await order.getAttribute("data-built"))).toBeLessThan(20_866);
});

test("chapter 13: the game counts each method's nodes", async ({ page }) => {
  await open(page, "/en/pruning/");
  await press(cell(page, "play"), "Computer");
  await expect(page.locator(".node-counts")).toContainText(/549,946.*58,524.*20,866/);
});

test("the reader's code has its own greatest depth, which the next opponent does not inherit", async ({
  page,
}) => {
  const choose = (name) => cell(page, "play").getByRole("combobox").selectOption(name);
  await open(page, "/en/depth/");
  const shown = cell(page, "play").locator("output");
  await action(page, "play-own").click();
  await expect(shown).toHaveText("6");
  await choose("search");
  await expect(shown).toHaveText("9");

  // Chapter 9 shows no depth, so the tree behind a move has to tell.
  await open(page, "/en/game-tree/");
  await choose("own");
  await expect(page.locator(".own-strip")).toContainText("They search at depth 6");
  await choose("search");
  await move(cell(page, "play"), 0);
  await action(cell(page, "play"), "why").click();
  await expect(cell(page.getByRole("dialog"), "tree")).toHaveAttribute("data-nodes", "59705");
});

test("a score that knows no win names no end of a game", async ({ page }) => {
  await open(page, "/en/lab/tree/?scoring=lines");
  const tree = cell(page, "tree");
  await tree.getByText("Values", { exact: true }).click();
  await tree.getByText("Overview", { exact: true }).click();
  await expect(tree.locator(".overview-key li")).toHaveText(["+ for X", "0 for both", "+ for O"]);
  await expect(tree.locator(".values")).toContainText("A win counts for nothing here.");
});
