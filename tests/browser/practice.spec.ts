import { KIND_NAMES } from "../../src/reader/practice/kinds.ts";
import { action, cell, expect, expectAccessible, open, PHONE, test } from "./site.ts";

test("a set keeps a wrong try over a reload, ends, and leads to more of what was missed", async ({
  page,
}) => {
  await open(page, "/en/practice/?seed=3&kinds=recursion,minimax&count=2&code=python");
  const task = cell(page, "practice");
  await expect(task.getByText("def f(n):")).toBeVisible();
  await task.getByRole("textbox").fill("many");
  await page.keyboard.press("Enter");
  await expect(task).toContainText("does not count as a try");
  await task.getByRole("textbox").fill("999");
  await page.keyboard.press("Enter");
  await expect(task).toHaveAttribute("data-answer", "wrong");
  await page.reload();
  await expect(task).toContainText("It does not give 999");
  await action(task, "reveal").click();
  await action(task, "next").dblclick();

  await expect(task).toHaveAttribute("data-question", "3/minimax/0");
  await expect(task).not.toHaveAttribute("data-answer");
  await expect(task.getByText("What is the root’s value?")).toBeFocused();
  const described = await task.getByRole("img").getAttribute("aria-label");
  const sum = described
    .slice(described.search(/[XO] chooses/))
    .replace(/([XO]) chooses from /g, (_, side) => (side === "X" ? "Math.max" : "Math.min"))
    .replaceAll(";", ",")
    .replaceAll("−", "-");
  const value = await page.evaluate(sum);
  const label = value > 0 ? `+${value}` : `${value}`.replace("-", "−");
  await task.locator(".leaf").getByText(label, { exact: true }).click();
  await expect(task).toHaveAttribute("data-answer", "right");
  await action(task, "next").click();

  await expect(task).toContainText("2 tasks and solved 1 at the first try");
  await action(task, "more").click();
  await expect(task).toHaveAttribute("data-question", "3/recursion/1");
  await expect(page).toHaveURL(/\?seed=3&kinds=recursion$/);
});

test("every kind fits a phone with its solution", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, `/de/practice/?kinds=${KIND_NAMES}`);
  const task = cell(page, "practice");
  for (const kind of KIND_NAMES) {
    await expect(task).toHaveAttribute("data-question", `1/${kind}/0`);
    await action(task, "reveal").click();
    await expect(task).toHaveAttribute("data-answer", "revealed");
    expect((await task.boundingBox()).height, kind).toBeLessThan(PHONE.height - 46);
    if (kind === "cuts") await expectAccessible(page);
    await action(task, "next").click();
  }
});

test("a chapter leads to its kinds, others can be ticked, and a bad link says why", async ({
  page,
}) => {
  await open(page, "/en/scoring/");
  await page.getByRole("link", { name: "Practise this" }).click();
  const task = cell(page, "practice");
  await expect(task).toHaveAttribute("data-question", "1/score/0");
  await page.getByLabel("Find a fork").check();
  await expect(task).toHaveAttribute("data-question", "1/fork/0");
  await expect(page.getByLabel("Link to pass on")).toHaveValue(/\?seed=1&kinds=fork,score$/);

  await open(page, "/en/practice/");
  await expect(page.getByLabel("Link to pass on")).toHaveValue(
    /kinds=loops,copies,rule-move,fork$/,
  );
  await open(page, "/en/backup/");
  await action(cell(page, "predict").first(), "choose").first().click();
  await open(page, "/en/practice/");
  await expect(task).toHaveAttribute("data-question", "1/copies/0");

  await open(page, "/en/practice/?kinds=spoon&count=0");
  await expect(page.getByRole("alert")).toHaveText([/only these names: loops/, /from 1 to 100/]);
});
