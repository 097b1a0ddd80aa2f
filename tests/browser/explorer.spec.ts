import { action, boardIn, cell, expect, field, move, open, PHONE, test } from "./site.ts";

const LAB = "/en/lab/tree/";

async function lab(page, query = "") {
  await open(page, LAB + query);
  return cell(page, "tree");
}

const chosen = (tree) => tree.getByRole("treeitem", { selected: true });
const trail = (tree) => tree.locator(".trail button");
const tab = (tree, name) => tree.getByRole("button", { name, exact: true }).click();
const rootBox = (tree) => tree.getByRole("treeitem").first().locator(".node-face").boundingBox();

async function useBoard(tree, board) {
  await action(tree, "edit").click();
  await tree.getByRole("textbox").fill(board);
  await tree.getByRole("textbox").press("Enter");
}

test("the link holds board, depth and step, and brings them back", async ({ page }) => {
  const tree = await lab(page, "?board=X---O----&depth=3&step=40");
  await expect(tree).toHaveAttribute("data-nodes", String(1 + 7 + 7 * 6 + 7 * 6 * 5));
  await expect(tree).toHaveAttribute("data-step", "40");
  await action(tree, "step").click();
  await expect(page).toHaveURL(/board=X---O----&depth=3&step=41$/);
  const sentence = await tree.locator(".sentence").textContent();
  await open(page, page.url());
  await expect(tree.locator(".sentence")).toHaveText(sentence);

  await action(tree, "shallower").click();
  await expect(tree).toHaveAttribute("data-nodes", "50");
  await expect(page).toHaveURL(/depth=2&step=0$/);
});

for (const depth of ["0", "10", "2.5"]) {
  test(`the depth ${depth} is refused with the reason`, async ({ page }) => {
    const tree = await lab(page, `?board=X---O----&depth=${depth}`);
    await expect(page.getByRole("alert")).toContainText("whole number from 1 to 9");
    await expect(tree).toHaveAttribute("data-nodes", "7332");
  });
}

test("an impossible board is refused with its cause and an offer", async ({ page }) => {
  const tree = await lab(page, "?board=XXX-O----");
  await expect(page.getByRole("alert")).toContainText("3 X and 1 O");
  const offer = await action(tree, "offer").locator("code").textContent();
  await action(tree, "offer").click();
  await expect(page).toHaveURL(new RegExp(`board=${offer}`));
});

test("the whole tree can be stepped into, skipped through and run to its move", async ({
  page,
}) => {
  const tree = await lab(page);
  await expect(tree).toHaveAttribute("data-nodes", "549946");
  await action(tree, "skip").click();
  await expect(tree.locator(".sentence")).toContainText("The son answers 0 for O");
  await expect(tree.locator(".code-line.here").first()).toContainText("theirs");
  await expect(tree.locator(".node-value")).toHaveCount(1);
  await action(tree, "end").click();
  await expect(tree).toHaveAttribute("data-result", "0");

  await lab(page, "?step=4000000");
  await expect(tree).toHaveAttribute("data-step", "4000000");
  await expect(trail(tree).nth(4)).toBeAttached();
  await action(tree, "back").click();
  await expect(tree).toHaveAttribute("data-step", "3999999");
});

test("on a phone, the current node and the son it asks are both in view", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const tree = await lab(page, "?step=4000000");
  await expect(tree).toHaveAttribute("data-step", "4000000");
  await tree.locator(".roaming").scrollIntoViewIfNeeded();
  await expect(chosen(tree).locator(".node-face")).toBeInViewport({ ratio: 1 });
  await expect(tree.locator('.node-name[data-twin="son"]')).toBeInViewport({ ratio: 1 });
});

test("by keyboard, down is son and right is next", async ({ page }) => {
  const tree = await lab(page);
  await chosen(tree).focus();
  for (const [key, name, level] of [
    ["ArrowDown", "X on 0", 2],
    ["ArrowRight", "X on 1", 2],
    ["ArrowDown", "O on 0", 3],
    ["ArrowRight", "O on 2", 3],
    ["ArrowLeft", "O on 0", 3],
    ["ArrowUp", "X on 1", 2],
    ["Home", "Root", 1],
  ]) {
    await page.keyboard.press(key);
    await expect(chosen(tree)).toHaveAccessibleName(new RegExp(`^${name}`));
    await expect(chosen(tree)).toHaveAttribute("aria-level", String(level));
    await expect(chosen(tree)).toBeFocused();
    await expect(chosen(tree)).toBeInViewport();
  }
  await expect(tree).toHaveAttribute("data-step", "0");
  await page.keyboard.press("Enter");
  await expect(tree.getByRole("treeitem")).toHaveCount(1);
});

test("a closed node says what it hides, opens on a tap, and the trail leads back", async ({
  page,
}) => {
  const tree = await lab(page);
  const centre = tree.getByRole("treeitem", { name: /^X on 4/ });
  await expect(centre).toContainText("55,504 more");
  await centre.locator(".node-card").click();
  await expect(tree.getByRole("treeitem")).toHaveCount(1 + 9 + 8);
  await expect(tree.locator(".sentence")).toContainText(
    "25,872 games: X wins 15,648, O wins 5,616",
  );
  await expect(trail(tree)).toHaveText(["Root", "X 4"]);
  await trail(tree).first().click();
  await expect(chosen(tree)).toHaveAccessibleName(/^Root/);
});

test("dragging pans without opening a node, and buttons and wheel zoom", async ({ page }) => {
  const tree = await lab(page);
  const start = await rootBox(tree);
  await page.mouse.move(start.x + 10, start.y + 10);
  await page.mouse.down();
  // The gestures' script may arrive only while the button is held.
  await expect
    .poll(async () => {
      await page.mouse.move(start.x + 110, start.y + 40);
      return Math.round((await rootBox(tree)).x - start.x);
    })
    .toBe(100);
  await page.mouse.up();
  await expect(tree.getByRole("treeitem")).toHaveCount(10);

  const growth = async () => (await rootBox(tree)).width / start.width;
  await action(tree, "zoom-in").click();
  await expect.poll(growth).toBeCloseTo(1.4, 1);
  await action(tree, "fit").click();
  await expect.poll(() => rootBox(tree)).toEqual(start);
  await page.mouse.move(start.x, start.y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await expect.poll(growth).toBeGreaterThan(1.2);
});

test("the plain wheel scrolls the page until the tree has the focus", async ({ page }) => {
  const tree = await lab(page);
  const fetched = page.waitForResponse(/gestures/);
  await tree.getByRole("tree").hover();
  await fetched;
  const start = await rootBox(tree);
  await page.mouse.wheel(0, 40);
  await expect.poll(() => page.evaluate("scrollY")).toBe(40);
  expect((await rootBox(tree)).width).toBeCloseTo(start.width);

  await chosen(tree).focus();
  const focused = await rootBox(tree);
  await page.mouse.wheel(50, 0);
  await expect.poll(async () => focused.x - (await rootBox(tree)).x).toBeCloseTo(50, 0);
  await page.mouse.wheel(0, 100);
  await expect.poll(async () => (await rootBox(tree)).width / focused.width).toBeCloseTo(2 ** -0.4);
  expect(await page.evaluate("scrollY")).toBe(40);
});

test("a click that wobbles opens the node and moves nothing", async ({ page }) => {
  const tree = await lab(page);
  const fetched = page.waitForResponse(/gestures/);
  await tree.getByRole("tree").hover();
  await fetched;
  const start = await rootBox(tree);
  await page.mouse.move(start.x + 10, start.y + 10);
  await page.mouse.down();
  await page.mouse.move(start.x + 13, start.y + 12);
  expect(await rootBox(tree)).toEqual(start);
  await page.mouse.up();
  await expect(tree.getByRole("treeitem")).toHaveCount(1);
});

test("the overview zooms about the pointer, is dragged, and stops at its edge", async ({
  page,
}) => {
  const tree = await lab(page, "?view=overview&node=4");
  const overview = tree.getByRole("application");
  const frame = () => overview.locator(".overview-chosen").boundingBox();
  await overview.hover();
  const [pane, start] = [await overview.boundingBox(), await frame()];
  const drag = async (by) => {
    await page.mouse.move(pane.x + pane.width / 2, pane.y + 50);
    await page.mouse.down();
    await page.mouse.move(pane.x + pane.width / 2 + by, pane.y + 50, { steps: 3 });
  };
  await action(tree, "zoom-in").click();
  await expect.poll(async () => (await frame()).width / start.width).toBeGreaterThan(2.8);
  const closer = await frame();
  await drag(60);
  await expect.poll(async () => (await frame()).x - closer.x).toBeCloseTo(60, 0);
  await page.mouse.up();

  await action(tree, "fit").click();
  await drag(60);
  await page.mouse.up();
  expect(await frame()).toEqual(start);
  await page.mouse.move(start.x + 1.5, pane.y + 50);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await frame()).width / start.width).toBeGreaterThan(1.2);
  expect(Math.abs((await frame()).x - start.x)).toBeLessThan(2);
  await expect(trail(tree)).toHaveText(["Root", "X 4"]);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: PHONE });
  test("the tree opens at a size that can be tapped, and two fingers zoom it", async ({ page }) => {
    const tree = await lab(page);
    await tree.getByRole("tree").scrollIntoViewIfNeeded();
    await expect.poll(async () => (await rootBox(tree)).width).toBeGreaterThanOrEqual(44);
    const before = await rootBox(tree);
    const { x, y, width, height } = await tree.getByRole("tree").boundingBox();
    const screen = await page.context().newCDPSession(page);
    const touch = (type, spread) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: (spread ? [-spread, spread] : []).map((offset) => ({
          x: x + width / 2 + offset,
          y: y + height / 2,
        })),
      });
    await touch("touchStart", 40);
    // The first touch also fetches the gestures' script.
    let wobble = 0;
    await expect
      .poll(async () => {
        await touch("touchMove", 80 + (wobble++ % 2));
        return (await rootBox(tree)).width / before.width;
      })
      .toBeCloseTo(2, 1);
    await touch("touchEnd");
  });

  test("a tap opens a node, a swipe pans the tree, and one beside it scrolls the page", async ({
    page,
  }) => {
    const tree = await lab(page);
    const fetched = page.waitForResponse(/gestures/);
    await tree.locator(".cell-title").tap();
    await fetched;
    await tree
      .getByRole("treeitem", { name: /^X on 0/ })
      .locator(".node-card")
      .tap();
    await expect(tree.getByRole("treeitem")).toHaveCount(1 + 9 + 8);

    const screen = await page.context().newCDPSession(page);
    async function swipeUp(on) {
      const { x, y, height } = await on.boundingBox();
      const at = (up) => [{ x: x + 20, y: y + height - 5 - up }];
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (const up of [20, 40, 60])
        await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(up) });
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    const [start, scrolled] = [await rootBox(tree), await page.evaluate("scrollY")];
    await swipeUp(tree.getByRole("tree"));
    await expect.poll(async () => start.y - (await rootBox(tree)).y).toBeCloseTo(60, 0);
    expect(await page.evaluate("scrollY")).toBe(scrolled);
    await swipeUp(tree.locator(".sentence"));
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(scrolled);
  });
});

test("the overview shows all outcomes and zooms down to single boards", async ({ page }) => {
  const tree = await lab(page);
  await tab(tree, "Overview");
  const overview = tree.getByRole("application");
  await expect(overview.locator(".overview-fill")).toHaveCount(3);
  const { width, height } = await overview.boundingBox();
  await overview.click({ position: { x: width / 2, y: height - 3 } });
  await expect(trail(tree).nth(5)).toBeAttached();
  await expect(trail(tree).nth(1)).toHaveText("X 4");
  await expect(tree.locator(".sentence")).toContainText("A leaf");
  expect(await overview.locator(".mini-board").count()).toBeGreaterThanOrEqual(
    await trail(tree).count(),
  );
  await page.keyboard.press("Home");
  await expect(tree.locator(".sentence")).toContainText("549,945 nodes and 255,168 games");
});

test("play from here starts a game on the chosen node's board", async ({ page }) => {
  const tree = await lab(page, "?board=X---O----");
  await chosen(tree).focus();
  await page.keyboard.press("ArrowDown");
  await action(tree, "play-from-here").click();
  const game = cell(page.getByRole("dialog"), "play");
  await expect(boardIn(game)).toHaveAttribute("data-board", "XX--O----");
  await expect(field(game, 0)).toBeFocused();
  await move(game, 8);
  await expect(boardIn(game)).toHaveAttribute("data-board", "XXX-O---O");
  await expect(game).toHaveAttribute("data-status", "X");
});

test("a move asked for before the tree is there comes before any later one", async ({ page }) => {
  await open(page, "/en/select-move/");
  const tree = cell(page, "tree").first();
  await tree.evaluate(async (within) => {
    const press = (name) => within.querySelector(`[data-action="${name}"]`).click();
    const explorer = within.querySelector(".explorer");
    // The cell is far down the page, so nothing is built yet.
    press("start");
    await new Promise((built) => {
      new MutationObserver(() => explorer.inert || built()).observe(explorer, {
        attributeFilter: ["inert"],
      });
      within.scrollIntoView();
    });
    press("step");
    press("step");
  });
  await expect(tree).toHaveAttribute("data-step", "2");
});

test.describe("while a tree is being built", () => {
  // The workers are real. Their answers, but not their progress, wait until the test lets them go.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.waiting = [];
      window.ended = 0;
      window.Worker = class extends Worker {
        addEventListener(type, hear) {
          super.addEventListener(type, (event) =>
            window.holding && event.data?.answer
              ? window.waiting.push(() => hear(event))
              : hear(event),
          );
        }
        terminate() {
          window.ended++;
          super.terminate();
        }
      };
    }),
  );

  async function heldAtDepth9(page) {
    const tree = await lab(page, "?depth=8");
    await page.evaluate("holding = true");
    await action(tree, "deeper").click();
    await page.waitForFunction("waiting.length > 0");
    await page.evaluate("holding = false; ended = 0");
    return tree;
  }
  const release = (page) =>
    page.evaluate(async () => {
      for (const hear of window.waiting) hear();
      await new Promise((done) => setTimeout(done, 100));
    });

  test("progress shows, and it can be stopped and started again", async ({ page }) => {
    const tree = await heldAtDepth9(page);
    await expect(tree.getByRole("progressbar")).toHaveAccessibleName(
      /Built 5\d\d,\d{3} of 549,946/,
    );
    await action(tree, "stop").click();
    await release(page);
    await expect(tree).toContainText("This tree was not built");
    await expect(tree).not.toHaveAttribute("data-nodes");
    expect(await page.evaluate("ended")).toBe(1);
    await action(tree, "retry").click();
    await expect(tree).toHaveAttribute("data-nodes", "549946");
  });

  test("a changed board ends the old work, whose answer never appears", async ({ page }) => {
    const tree = await heldAtDepth9(page);
    await useBoard(tree, "XOXXO-O--");
    await expect(tree).toHaveAttribute("data-nodes", "14");
    await release(page);
    await expect(tree).toHaveAttribute("data-nodes", "14");
    expect(await page.evaluate("ended")).toBe(1);
  });
});

test("a link keeps the chosen node, the view and the panel, and Back closes a game from there", async ({
  page,
}) => {
  await open(page, "/en/lab/tree/?game=hexapawn&node=1-0&view=branches");
  const tree = cell(page, "tree");
  await expect(tree.locator(".trail li")).toHaveCount(3);
  await tree.locator('[aria-selected="true"]').press("ArrowRight");
  await tree.getByRole("button", { name: "Values" }).click();
  await expect(page).toHaveURL(/node=1-1&view=branches&panel=values$/);
  // Which other nodes are open is not part of a link.
  const told = () =>
    tree.locator(".trail, .values, .sentence, .switch > [aria-pressed=true]").allInnerTexts();
  const before = await told();
  expect(before).toEqual(expect.arrayContaining(["Values", "Branches"]));
  await open(page, page.url());
  await expect.poll(told).toEqual(before);

  await action(tree, "play-from-here").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/node=1-1/);
  await action(tree, "step").click();
  await expect(page).toHaveURL(/step=1&view=branches$/);
});
