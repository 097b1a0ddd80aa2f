import { GEWONNEN } from "./programs.mjs";
import { action, check, exercise, expect, expectAccessible, open, PHONE, test } from "./site.ts";

test("a folded task opens by key and link, and its puzzle counts as passed", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const benches = () => fetched.filter((url) => /workbench/.test(url));
  await open(page, "/en/board/?code=typescript");
  const [start, core, further] = ["has-corner", "gewonnen", "whose-turn"].map((id) =>
    exercise(page, id),
  );
  await expect(start.locator(".task-text")).toBeHidden();
  expect(benches()).toEqual([]);

  await action(start, "fold").focus();
  await page.keyboard.press("Enter");
  await expect(start.locator(".pieces")).toBeVisible();
  await expect(action(start, "fold")).toBeFocused();
  expect(benches()).not.toEqual([]);
  await page.keyboard.press("Enter");
  await expect(start).toHaveAttribute("data-folded");
  await expect(action(start, "fold")).toBeFocused();

  await check(core, GEWONNEN.typescript.rows, "fail");
  for (const again of [true, false]) {
    await core.locator('[data-onward="start"] a').click();
    await expect(start.locator(".task-text")).toBeInViewport();
    if (again) await action(start, "fold").click();
  }
  for (const text of ["return false", "return true", "if (", "for (", "const ecken"]) {
    await start.locator(".pieces button", { hasText: text }).focus();
    for (let i = 0; i < 4; i++) await page.keyboard.press("ArrowUp");
  }
  await action(start, "check").click();
  await expect(start.locator("[data-standing]")).toHaveAttribute("data-standing", "passed");

  await check(core, GEWONNEN.typescript.right, "pass");
  await core.locator('[data-onward="further"] a').click();
  await expect(further.getByRole("textbox")).toBeVisible();
  await page.reload();
  await expect(further.getByRole("textbox")).toBeVisible();
  await expect(start.locator('[data-standing="passed"]')).toBeVisible();
  await expectAccessible(page);

  await open(page, "/en/my-work/");
  await expect(page.locator('[data-chapter="board"] [data-standing="passed"]')).toHaveCount(2);
});

test("a line out of place is not blamed on its indentation", async ({ page }) => {
  await open(page, "/en/block-check/?code=python#task-field-points");
  const task = exercise(page, "field-points");
  await expect(task.locator(".pieces")).toBeVisible();
  await action(task, "check").click();
  await expect(task).toHaveAttribute("data-verdict", "error", { timeout: 60_000 });
  await expect(task.locator(".outcome")).toContainText("Line 3: The order is not right here yet");
  await expect(task.locator("[data-fault]")).toHaveCount(0);
});
