import {
  action,
  anyMove,
  boardIn,
  cell,
  expect,
  expectAccessible,
  field,
  open,
  test,
} from "./site.ts";

const CHAPTER = "/en/other-games/";
const gameOf = (page, name) => page.locator(`[data-cell="play"][data-game="${name}"]`).first();
const shown = (game) => boardIn(game).getAttribute("data-board");

test.use({ reducedMotion: "reduce" });

test("the reader finds Nim's rule, and beats the deepest search with it", async ({ page }) => {
  await open(page, CHAPTER);
  const pattern = cell(page, "nim-pattern");
  await pattern.locator('[data-bundle="1"]').click();
  await expect(pattern).toHaveAttribute("data-exceptions", /^[1-9]/);
  for (const bundle of [2, 4]) await pattern.locator(`[data-bundle="${bundle}"]`).click();
  await expect(pattern).toHaveAttribute("data-exceptions", "0");

  const game = gameOf(page, "nim");
  while ((await game.getAttribute("data-status")) === "live") {
    const before = await shown(game);
    const heaps = before.split("-").map(Number);
    const odd = heaps[0] ^ heaps[1] ^ heaps[2];
    const at = heaps.findIndex((heap) => (heap ^ odd) < heap);
    await field(game, 5 * at + (heaps[at] ^ odd)).click();
    await expect(boardIn(game)).not.toHaveAttribute("data-board", before);
    await expect(game).not.toHaveAttribute("data-thinking");
  }
  await expect(game).toHaveAttribute("data-status", "X");
  await expect(game.locator("dd")).toHaveText(["1", "0", "0"]);
});

test("Hexapawn is played by keyboard, and Why? opens the tree behind the answer", async ({
  page,
}) => {
  await open(page, CHAPTER);
  const game = gameOf(page, "hexapawn");
  await field(game, 6).focus();
  for (const key of ["Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(boardIn(game)).toHaveAttribute("data-board", "O-OO---XX");
  await action(game, "why").click();
  const why = cell(page.getByRole("dialog"), "tree");
  await expect(why).toHaveAttribute("data-result", "1→3");
  await expect(why.locator("[data-expected]")).toContainText("O wins");
  await expectAccessible(page, "dialog");

  const nodes = await why.getAttribute("data-nodes");
  await open(page, await why.getByRole("link").getAttribute("href"));
  await expect(cell(page, "tree")).toHaveAttribute("data-nodes", nodes);
  await expect(cell(page, "tree")).toHaveAttribute("data-result", "1→3");
});

test("Connect Four's strongest level deepens, and Why? shows its rounds", async ({ page }) => {
  await open(page, CHAPTER);
  const game = gameOf(page, "connect-four");
  await game.getByRole("combobox").selectOption("second");
  await anyMove(game);
  expect((await shown(game)).replaceAll("-", "")).toHaveLength(2);
  await action(game, "why").click();
  const why = cell(page, "deepening");
  await expect(why.locator(".deepening-sons > li")).toHaveCount(7);
  const depth = await why.getAttribute("data-depth");
  await expect(why.locator(".deepening-line > li")).toHaveCount(Number(depth));
  await expectAccessible(page, "dialog");
});

test("the lab refuses a tree past the limit with its size, and a bad link with its cause", async ({
  page,
}) => {
  await open(page, "/en/lab/tree/?game=connect-four&depth=9");
  await expect(page.getByRole("alert")).toContainText(/about 4[5-7],000,000 nodes.*1,200,000/);
  await expect(action(page, "deepest")).toHaveText("Build depth 7");
  await open(page, "/en/lab/tree/?game=nim&board=9-9-9&depth=2");
  await expect(page.getByRole("alert")).toContainText("three heaps");
  await expect(cell(page, "tree")).toHaveAttribute("data-nodes", "126");
  await expectAccessible(page, "main");
  await open(page, "/en/lab/tree/?game=chess&depth=1");
  await expect(page.getByRole("alert")).toContainText("connect-four");
});

test("the parts change with the game while the search stays, and the chart follows its slider", async ({
  page,
}) => {
  await open(page, `${CHAPTER}?code=python`);
  const parts = cell(page, "three-parts");
  const search = await parts.locator(".search").innerText();
  expect(search).toContain("def alpha_beta");
  await parts.getByRole("button", { name: "Nim" }).click();
  expect(await parts.locator(".part").innerText()).toContain("def build_leafs(heaps, player)");
  expect(await parts.locator(".search").innerText()).toBe(search);

  const chart = cell(page, "explosion");
  await chart.getByRole("slider").fill("4");
  await expect(chart.getByRole("row", { name: "Tic-tac-toe" })).toContainText("3,610");
  await expect(chart.getByRole("row", { name: "Connect Four" })).toContainText("2,801");
});

test("the reader's game is refused with the cause, or is there to play and explore", async ({
  page,
}) => {
  await open(page, CHAPTER);
  const own = cell(page, "game-editor");
  const starter = await own.getByRole("textbox").inputValue();
  await own.getByRole("textbox").click();
  await expect(own.locator(".cm-content")).toBeVisible();
  const run = async (source) => {
    await own.getByRole("textbox").fill(source);
    await action(own, "run").click();
  };
  await run(starter.replace("take <= board", "true"));
  await expect(own.getByRole("alert")).toContainText("does not seem to end");
  await expect(own.locator("dd")).toContainText("21 → 20 → 19 → …");
  await run(starter.replace("21", "[21]").replace("board - take", "board.pop()"));
  await expect(own.getByRole("alert")).toContainText("changes the board that it was given");

  await run(starter.replace("21", "4"));
  const game = gameOf(page, "own");
  await expect(cell(page, "tree")).toHaveAttribute("data-nodes", "15");
  await expect(cell(page, "tree").locator("[data-expected]")).toContainText("O wins");
  await expectAccessible(page, '[data-game="own"], [data-cell="tree"]');
  await anyMove(game);
  await expect(game).toHaveAttribute("data-status", "O");
  await expect(boardIn(game)).toBeFocused();
  await action(own, "reset").click();
  await action(own, "run").click();
  await expect(boardIn(game)).toHaveAttribute("data-board", "21");
});

test("a question on another game is kept with its board", async ({ page }) => {
  await open(page, CHAPTER);
  for (const question of await cell(page, "predict").all())
    await action(question, "choose").first().click();
  await open(page, "/en/my-work/");
  await expect(cell(page, "kept-question").getByRole("img")).toHaveCount(2);
});
