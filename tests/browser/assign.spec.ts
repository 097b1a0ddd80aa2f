import { readFileSync } from "node:fs";
import {
  action,
  cell,
  check,
  exercise,
  expect,
  expectAccessible,
  open,
  test,
  write,
} from "./site.ts";

const named = (within, name) => within.locator(`[name="${name}"]`);
const FILE = "tests/reader/assignment/formats/1.file.txt";
const LINK = readFileSync("tests/reader/assignment/formats/1.link.txt", "utf8").trim();
const wins = (end) =>
  `sieg() {\n  return this.freieFelder().filter((feld) => this.probe(feld, 2))${end};\n}`;

test("a teacher sets an assignment, and a pupil works through it and hands in", async ({
  page,
}) => {
  await open(page, "/en/teachers/assign/");
  await named(page, "title").fill("<b>Wins</b> #1");
  await named(page, "code").selectOption("typescript");
  await named(page, "chapter-win-check").check();
  await named(page, "read-win-check").uncheck();
  await page.locator('[name="withhold"][value="all"]').check();
  await action(page, "add-question").click();
  await named(page, "text").fill("Why *two* loops?");
  await action(page, "add-code-task").click();
  const form = cell(page, "own-form").nth(1);
  await expect(named(form, "text")).toHaveValue(/^Write `freieEcken`\./);
  await write(form.locator('[data-code-field="starter"]'), "sieg() {\n}");
  await write(form.locator('[data-code-field="model"]'), wins("[0]"));

  // The draft outlasts a reload. A model that picks one of two wins gets no link.
  await page.reload();
  await action(page, "make").click();
  await action(page.locator('[data-obstacle="model"]'), "show").click();
  await expect(form.locator("[data-trial]")).toHaveAttribute("data-trial", "tie");
  await write(form.locator('[data-code-field="model"]'), wins(" /* SECRET */"));
  await named(form, "match").selectOption("anyOne");
  await action(page, "make").click();
  const link = await named(page, "link").inputValue();
  await expect(page.getByAltText("QR code")).toBeVisible();
  await expectAccessible(page);

  await open(page, link);
  await expect(page.locator("main h2")).toHaveText("<b>Wins</b> #1");
  const list = cell(page, "checklist");
  await expect(list).toHaveAttribute("data-done", "0");
  await expect(cell(page, "own-question")).toContainText("Why *two* loops?");
  await cell(page, "own-question").getByRole("textbox").fill("The win comes first.");
  const task = page.locator("[data-exercise]");
  await check(task, wins(""), "fail");
  await expect(task).toContainText("Give back one answer, not a list.");
  await check(task, wins(".at(-1)"), "pass");
  await expect(list).toHaveAttribute("data-done", "2");
  await expect(action(page, "solution")).toHaveCount(0);
  expect(await page.content()).not.toContain("SECRET");
  await expectAccessible(page);

  await list.locator('[href$="#task-win-check"]').click();
  const set = exercise(page, "win-check");
  await expect(set.locator('[data-withheld="all"]')).toBeVisible();
  await expect(set.locator(".helps button")).toHaveCount(0);
  await expect(page.locator("[data-way-back]")).toContainText("<b>Wins</b> #1");
  await set.locator("[data-withheld] a").click();

  await named(page, "nickname").fill("Jörg");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    action(page, "hand-in").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/Jörg.*\.json$/);
  const handed = readFileSync(await download.path(), "utf8");
  expect(handed).toContain("The win comes first.");
  expect(handed).not.toContain("SECRET");

  await page.clock.setFixedTime(Date.now() + 15 * 86_400_000);
  await open(page, "/en/win-check/");
  await expect(action(set, "solution")).toBeVisible();
});

test("assignments come by file or link, stand side by side, and go to the share sheet", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = ({ files }) => files[0].name.endsWith(".txt");
    navigator.share = async ({ files }) => {
      window.shared = await files[0].text();
    };
  });
  await open(page, "/de/teachers/assign/");
  await page.locator('input[type="file"]').setInputFiles(FILE);
  await expect(named(page, "task-block-check")).toBeChecked();
  await action(cell(page, "own-form").nth(1), "remove").click();
  await action(page, "confirm").click();
  await named(page, "title").fill("Zweite Woche");
  await named(page, "code").selectOption("");
  await action(page, "make").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    action(page, "save").click(),
  ]);

  await open(page, `/de/assignment/${LINK.slice(0, -9)}`);
  await expect(page.locator('[data-cause="damaged"]')).toBeVisible();
  await page.locator('input[type="file"]').setInputFiles(await download.path());
  await expect(page.locator("main h2")).toHaveText("Zweite Woche");
  await action(page, "hand-in").click();
  await expect(page.locator('[data-handed="shared"]')).toBeVisible();
  expect(JSON.parse(await page.evaluate(() => window.shared)).format).toBe("move-by-move-work");

  await open(page, `/de/assignment/${LINK}`);
  await expect(page.locator("main h2")).toHaveText("Übung für die 9b 🎲");
  await expect(page.locator("html")).toHaveAttribute("data-code", "python");
  await expect(cell(page, "assignments")).toContainText("Zweite Woche");
});
