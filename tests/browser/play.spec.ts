import {
  action,
  anyMove,
  boardIn,
  CHAPTERS,
  cell,
  expect,
  field,
  inTurn,
  LANGUAGES,
  move,
  open,
  PHONE,
  test,
} from "./site.ts";

const shown = (game) => boardIn(game).getAttribute("data-board");

for (const [i, slug] of CHAPTERS.entries()) {
  for (const lang of inTurn(LANGUAGES, i)) {
    test(`a game in /${lang}/${slug}/ comes to its end`, async ({ page }) => {
      await open(page, `/${lang}/${slug}/`);
      const game = cell(page, "play").last();
      while ((await game.getAttribute("data-status")) === "live") {
        if (await game.getAttribute("data-game")) await anyMove(game);
        else await move(game, (await shown(game)).lastIndexOf("-"));
      }
      await expect(game).toHaveAttribute("data-status", /^(X|O|draw)$/);
      for (const score of await game.locator("dl").all())
        expect((await score.locator("dd").allTextContents()).sort()).toEqual(["0", "0", "1"]);
    });
  }
}

test("taken fields, clicks in the pause and clicks after the end do nothing", async ({ page }) => {
  await open(page, "/en/free-fields/");
  const game = cell(page, "play");
  await game.evaluate((within) => {
    for (const number of [6, 5]) within.querySelector(`[data-field="${number}"]`).click();
  });
  await expect(boardIn(game)).toHaveAttribute("data-board", "O-----X--");
  for (const number of [0, 6]) await field(game, number).click();
  for (const number of [7, 8]) await move(game, number);
  await field(game, 4).click();
  await expect(boardIn(game)).toHaveAttribute("data-board", "OO----XXX");
  await expect(game.locator(".board-line")).toHaveCount(1);
  await expect(game.getByRole("status")).toHaveText("You win with the bottom row.");

  await action(game, "undo").click();
  await expect(game.locator("dd")).toHaveText(["0", "0", "0"]);
  await move(game, 8);
  await action(game, "new").click();
  await expect(boardIn(game)).toHaveAttribute("data-board", "---------");
  await expect(game.locator("dd")).toHaveText(["1", "0", "0"]);
});

for (const escapeBy of ["new", "undo"]) {
  test(`after ${escapeBy} in the pause, the old answer never lands`, async ({ page }) => {
    await page.clock.install();
    await open(page, "/en/free-fields/");
    await page.clock.pauseAt(Date.now() + 60_000);
    const game = cell(page, "play");
    await field(game, 4).click();
    await page.clock.runFor(200);
    await action(game, escapeBy).click();
    await page.clock.runFor(5000);
    expect(await shown(game)).toBe("---------");
  });
}

test("Why? shows the run that drew the move, also when the computer plays X, and links to it", async ({
  page,
}) => {
  await open(page, "/en/");
  const game = cell(page, "play");
  await game.getByRole("combobox").selectOption("whole");
  await game.getByRole("button", { name: "Computer" }).click();
  await action(game, "why").click();
  const played = String((await shown(game)).indexOf("X"));
  const why = cell(page, "stepper");
  await expect(why).toContainText("1 and 2 swapped");
  const draw = await why.locator(".sentence").textContent();
  expect(draw).toMatch(new RegExp(`0\\.\\d{3} × 9 .* field ${played}\\.$`));

  const link = await why.getByRole("link").getAttribute("href");
  await action(why, "end").click();
  await expect(why).toHaveAttribute("data-result", played);
  await page.keyboard.press("Escape");
  await expect(action(game, "why")).toBeFocused();

  await open(page, link);
  await expect(page.locator(".sentence")).toHaveText(draw);
});

test("Why? against the search shows its tree, each field's value and the expected line", async ({
  page,
}) => {
  await open(page, "/en/game-tree/");
  await move(cell(page, "play"), 0);
  await action(page, "why").click();
  const why = cell(page.getByRole("dialog"), "tree");
  await expect(why).toHaveAttribute("data-nodes", "59705");
  await expect(why).toHaveAttribute("data-result", "4");
  await expect(why.getByRole("treeitem", { name: "X wins" })).toHaveCount(7);
  await expect(why.locator(".field-note")).toHaveText([
    "−102",
    "−102",
    "−102",
    "0",
    "−102",
    "−102",
    "−102",
    "−102",
  ]);
  await expect(why.locator("[data-expected]")).toHaveText(
    /^Expected: O\son\s4, X\son\s1, .* draw\.$/,
  );

  const link = await why.getByRole("link").getAttribute("href");
  await page.keyboard.press("Escape");
  await expect(action(page, "why")).toBeFocused();
  await open(page, link);
  await expect(cell(page, "tree")).toHaveAttribute("data-nodes", "59705");
  await expect(cell(page, "tree")).toHaveAttribute("data-result", "4");
});

test("chapter 3's opponent shows its probes and leaves none", async ({ page }) => {
  await open(page, "/en/backup/");
  const game = cell(page, "play");
  await field(game, 4).click();
  await expect(game.locator(".imagined")).toHaveCount(1);
  await expect(boardIn(game)).toHaveAttribute("data-board", "O---X----");
  await expect(game.locator(".imagined")).toHaveCount(0);
});

test("a game can be played with the keyboard alone", async ({ page }) => {
  await open(page, "/en/board/");
  const game = cell(page, "play");
  await field(game, 0).focus();
  for (const key of "Enter ArrowDown Space Tab Enter ArrowRight Enter ArrowDown Enter".split(" "))
    await page.keyboard.press(key);
  await expect(game).toHaveAttribute("data-status", "X");
  await expect(field(game, 3)).toHaveAccessibleName("Field 3: O");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: PHONE });
  test("a move, its Why? and the timeline answer to taps", async ({ page }) => {
    await open(page, "/de/");
    await page.getByRole("combobox").selectOption("whole");
    await field(cell(page, "play"), 4).tap();
    await action(page, "why").tap();
    await page.getByRole("slider").tap({ position: { x: 1, y: 20 } });
    await expect(cell(page, "stepper")).toHaveAttribute("data-step", /^[0-2]$/);
    await action(page, "close").tap();
    await expect(cell(page, "stepper")).toHaveCount(0);
  });
});
