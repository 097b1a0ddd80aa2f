import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { fileOf } from "../teaching/classroom/hand-in.ts";
import { GEWONNEN } from "./programs.mjs";
import {
  action,
  cell,
  check,
  exercise,
  expect,
  expectAccessible,
  open,
  stored,
  test,
  write,
} from "./site.ts";

const { rows, right } = GEWONNEN.typescript;
const COMMENT = "<b>One</b> line is {missing}.";
const FOLDER = "Änne Groß_11_assignsubmission_file";
const counting = (answer) => `frei() {\n  return ${answer};\n}`;

const give = (input, name, buffer) => input.setInputFiles({ name, mimeType: "", buffer });
async function drop(page, name, buffer) {
  await give(page.locator("input[type=file][multiple]"), name, Buffer.from(buffer));
  await expect(cell(page, "class")).toHaveAttribute("data-stage", "done", { timeout: 60_000 });
}
async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}
const box = (page, id) => page.locator(`[data-pupil] [data-exercise-id^="${id}"]`);
const keptTexts = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("move-by-move-classes"));
    return result(database.transaction("classes").objectStore("classes").getAll());
  });

test("from setting an assignment to the pupil reading the comments", async ({
  page,
  browser,
  origin,
}) => {
  await open(page, "/en/teachers/assign/");
  await page.locator('[name="title"]').fill("Lines");
  await page.locator('[name="chapter-board"]').check();
  await action(page, "add-question").click();
  await page.locator('[name="text"]').fill("Why eight lines?");
  await action(page, "add-code-task").click();
  await write(page.locator('[data-code-field="starter"]'), counting(0));
  await write(page.locator('[data-code-field="model"]'), counting("this.freieFelder().length"));
  await action(page, "make").click();
  const link = await page.locator('[name="link"]').inputValue();

  const pupil = await browser.newPage({ baseURL: origin });
  await open(pupil, link);
  await cell(pupil, "own-question").getByRole("textbox").fill("Three, three and two.");
  await check(pupil.locator("[data-exercise]"), counting("9 - this.freieFelder().length"), "fail");
  await open(pupil, "/en/board/");
  const task = exercise(pupil, "gewonnen");
  await check(task, "gewonnen(s) { return false; }", "fail");
  await action(task, "hint").click();
  await check(task, rows, "fail");
  await open(pupil, "/en/my-work/");
  await expect(pupil.locator('[data-told="gewonnen"]')).toContainText("2 tries, 1 hint");
  await open(pupil, link);
  const handIns = zipSync({ [`${FOLDER}/w.json`]: await saved(pupil, action(pupil, "hand-in")) });

  // The draft in this browser is the teacher's copy.
  await open(page, "/en/teachers/class/");
  await drop(page, "9b.zip", handIns);
  await expect(box(page, "set-").nth(1)).toHaveAttribute("data-standing", "fail");
  await expect(box(page, "gewonnen")).toHaveText("2•");
  await expect(page.locator('[data-stuck="gewonnen"]')).toContainText("Änne Groß");
  await box(page, "gewonnen").click();
  await action(page, "points").fill("1,5");
  await action(page, "comment").fill(COMMENT);
  await expectAccessible(page);
  await action(page, "keep-no").press("Enter");
  await expect(page.locator(".grade")).toBeFocused();
  await cell(page, "pupil").getByRole("button", { name: "Question 1" }).click();
  await expect(cell(page, "pupil")).toContainText("Three, three and two.");
  await action(page, "comment").fill("Just so.");
  await action(cell(page, "pupil"), "close").click();
  const classFile = await saved(page, action(page, "save-class"));
  expect(JSON.stringify([await stored(page), await keptTexts(page)])).not.toMatch(/nne Gro/);

  // Another computer has no draft. It needs the link, unless it is given the class file.
  const home = await browser.newPage({ baseURL: origin });
  await open(home, "/en/teachers/class/");
  await drop(home, "9b.zip", handIns);
  await expect(box(home, "set-").nth(1)).toHaveAttribute("data-standing", "unchecked");
  await action(home, "paste-copy").fill(link.slice(0, -9));
  await expect(home.locator('[data-cause="assignment-damaged"]')).toBeVisible();
  await action(home, "paste-copy").fill(link);
  await expect(box(home, "set-").nth(1)).toHaveAttribute("data-standing", "fail");
  await action(home, "clear").click();
  await action(home, "confirm").click();
  await drop(home, "class.json", classFile);
  await expect(box(home, "set-").nth(1)).toHaveAttribute("data-standing", "fail");
  await drop(home, "Ben.json", fileOf("ben", { "code/typescript/gewonnen": right }));
  await expect(box(home, "gewonnen").nth(1)).toHaveAttribute("data-standing", "pass");
  expect(`${await saved(home, action(home, "csv"))}`).toContain(`1.5,"${COMMENT}",2,1,"no"`);

  await home.evaluate(() => {
    window.print = () => {};
  });
  await action(home, "slips").click();
  await home.emulateMedia({ media: "print" });
  await expect(home.locator("[data-slip]").first()).toContainText(COMMENT);
  await expect(home.locator("[data-slip]").nth(1)).toBeVisible();
  await expect(cell(home, "class")).toBeHidden();
  await home.emulateMedia({ media: "screen" });
  const files = unzipSync(await saved(home, action(home, "feedback-zip")));
  expect(Object.keys(files)).toEqual([`${FOLDER}/feedback.json`, "Ben/feedback.json"]);

  await open(pupil, "/en/my-work/");
  const input = cell(pupil, "work-file").locator("input");
  await give(input, "feedback.json", Buffer.from(files["Ben/feedback.json"]));
  await action(pupil, "cancel").click();
  await give(input, "feedback.json", Buffer.from(files[`${FOLDER}/feedback.json`]));
  await expect(pupil.locator('[data-remark="gewonnen"]')).toContainText("1.5 of 2");
  await open(pupil, "/en/board/");
  await expect(task.locator("[data-remark]")).toContainText(COMMENT);
  await expect(task.getByRole("textbox")).toHaveValue(rows);
  await open(pupil, link);
  await expect(cell(pupil, "own-question")).toContainText("Just so.");
  await Promise.all([pupil.close(), home.close()]);
});

test("comments outlast a reload; names are kept only when asked, and forgotten when asked", async ({
  page,
}) => {
  await open(page, "/de/teachers/class/");
  await drop(page, "Anna.json", fileOf("anna", { "code/typescript/gewonnen": rows }));
  await box(page, "gewonnen").click();
  await action(page, "comment").fill(COMMENT);
  expect(await keptTexts(page)).toEqual([]);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toMatch(/anna/i);

  page.once("dialog", (leaving) => leaving.accept());
  await open(page, "/de/teachers/class/");
  await expect(page.locator("[data-waiting]")).toBeVisible();
  await drop(page, "Anna.json", fileOf("anna", { "code/typescript/gewonnen": rows }));
  await box(page, "gewonnen").click();
  await expect(action(page, "comment")).toHaveValue(COMMENT);
  await action(page, "keep-yes").click();
  await expect(page.locator('[data-safety="kept"]')).toBeAttached();

  await open(page, "/de/teachers/class/");
  await expect(page.locator("main")).not.toContainText("Anna");
  await action(page, "open-kept").click();
  await box(page, "gewonnen").click();
  await expect(action(page, "comment")).toHaveValue(COMMENT);
  await action(cell(page, "pupil"), "close").click();
  await action(page, "keep-class").uncheck();
  await expect.poll(() => keptTexts(page)).toEqual([]);
  await expect(page.locator('[data-safety="unsaved"]')).toBeVisible();
});
