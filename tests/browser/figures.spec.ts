import { action, boardIn, cell, expect, field, open, test } from "./site.ts";

test("a wrong prediction is played out on the board", async ({ page }) => {
  await open(page, "/en/block-check/");
  const predict = cell(page, "predict").first();
  await field(predict, 8).click();
  await expect(predict).toHaveAttribute("data-answer", "wrong");
  await expect(field(predict, 3)).toHaveAccessibleName("Field 3: imagined X");
  await expect(predict.getByRole("status")).toContainText("completes the left column");
  await field(predict, 3).click();
  await expect(predict).toHaveAttribute("data-answer", "right");
});

test("chapter 1: board and list, field number, lines, and the loop", async ({ page }) => {
  await open(page, "/en/board/");
  const both = cell(page, "board-list");
  await field(both, 1).click();
  await both.locator("button.box").nth(8).press("2");
  await expect(boardIn(both)).toHaveAttribute("data-board", "XX--O---O");
  await expect(both.locator(".box")).toHaveText([..."110020002"]);

  await field(cell(page, "field-number"), 5).click();
  await expect(cell(page, "field-number")).toContainText("1 * 3 + 2 = 5");
  await field(cell(page, "lines"), 2).click();
  await expect(cell(page, "lines").locator("dd")).toHaveText(["true", "false", "false"], {
    useInnerText: true,
  });

  const loop = cell(page, "click-steps");
  await field(loop, 4).click();
  await action(loop, "end").click();
  await expect(loop).toContainText("Nothing has changed");
});

test("chapter 2: a place used as a field hits a taken one, and this is the object before the dot", async ({
  page,
}) => {
  await open(page, "/en/free-fields/");
  await page.getByRole("button", { name: "return 2" }).click();
  await expect(cell(page, "places")).toContainText("that one is taken. Field 5 was meant");
  await field(page.getByRole("group", { name: "b", exact: true }), 4).click();
  await expect(cell(page, "two-games")).toContainText("this = b");
  await expect(boardIn(cell(page, "two-games"))).toHaveAttribute("data-board", "---------");
});

test("chapter 3: only the copy before each probe matters", async ({ page }) => {
  await open(page, "/en/backup/");
  const copies = cell(page, "copies").last();
  const off = (name) =>
    copies.getByRole("group", { name }).getByRole("button", { name: "name" }).click();
  await off("The backup");
  await expect(copies.locator(".code-line.here")).toContainText("const backup = this.spielstand;");
  await expect(copies.locator(".arrow-list")).toHaveCount(1);
  await expect(copies.getByRole("status")).toContainText("No harm done");
  await off("Before each probe");
  await expect(copies.getByRole("status")).toContainText("misled on 1,019");
  await action(copies, "end").click();
  await expect(copies.locator(".imagined")).toHaveCount(4);
});

test("chapter 5: swapping the checks changes the move and shows the cost", async ({ page }) => {
  await open(page, "/en/block-check/");
  const order = cell(page, "check-order");
  await expect(order).toHaveAttribute("data-result", "5");
  await action(order, "swap").click();
  await expect(order).toHaveAttribute("data-result", "2");
  await expect(order.locator(".order-cost")).toContainText(/860.*win on 462 of/);
});

test("chapter 6: the recipe stops working, and a thousand games pile up", async ({ page }) => {
  await open(page, "/en/random-fallback/");
  await expect(cell(page, "recipe")).toContainText("wins 8 of 8");
  await page.getByRole("button", { name: "Random field" }).click();
  await expect(cell(page, "recipe")).toContainText(/wins [0-7] of 8/);
  await action(page, "all").click();
  await expect(cell(page, "piles")).toHaveAttribute("data-games", "1000");
  await expect(page.locator(".pile-room")).toHaveText([
    "exact: 6.1%",
    "exact: 23.9%",
    "exact: 70.0%",
  ]);
});

test("chapter 7: a field's chance is the average over the replies", async ({ page }) => {
  await open(page, "/en/beat-the-bot/");
  const chances = cell(page, "chances");
  await expect(chances.locator(".field-note")).toHaveText(
    [93, 85, 93, 85, 83, 85, 93, 85, 93].map((n) => `${n}%`),
  );
  await field(chances, 0).click();
  await chances.getByRole("button", { name: "takes field 4: your chance is 42%" }).click();
  await expect(boardIn(chances)).toHaveAttribute("data-board", "X---O----");
});

test("chapter 9: the walk takes only son and next", async ({ page }) => {
  await open(page, "/en/game-tree/");
  const walk = cell(page, "tree-walk");
  await action(walk, "next").click();
  await expect(walk).toContainText("root.next === null");
  for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(walk).toHaveAttribute("data-arrived");
  await expect(walk).toContainText("root.son.next");
});

test("chapter 9: the tree grows, morphs, takes any board, and refuses to explode", async ({
  page,
}) => {
  await open(page, "/en/game-tree/");
  const tree = cell(page, "tree");
  await expect(tree.locator(".node.waiting")).toHaveCount(13);
  await action(tree, "end").click();
  await expect(tree.locator(".node.waiting")).toHaveCount(0);
  await tree.getByRole("button", { name: "Branches" }).click();
  await expect(tree.locator(".link-head").first()).toHaveAttribute("transform", /scale\(0\)/);

  await action(tree, "edit").click();
  await tree.getByRole("textbox").fill("---------");
  await page.keyboard.press("Enter");
  await expect(tree).toHaveAttribute("data-nodes", "586");
  await action(tree, "deeper").click();
  await expect(tree.getByRole("alert")).toContainText("3,610 nodes");
  await action(tree, "shallower").click();
  await expect(tree).toHaveAttribute("data-nodes", "82");
  await action(tree, "skip").click();
  await expect(tree).toHaveAttribute("data-made", "10");
});
