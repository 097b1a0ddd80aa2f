import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { fileOf } from "../teaching/classroom/hand-in.ts";
import { GEWONNEN } from "./programs.mjs";
import { action, cell, expect, expectAccessible, open, PHONE, stored, test } from "./site.ts";

const { typescript, python } = GEWONNEN;
const CODE = "code/typescript/gewonnen";
const MARKUP = "<b>{X} **x**";

const drop = (page, files) =>
  page
    .locator("input[type=file][multiple]")
    .setInputFiles(Object.entries(files).map(([name, buffer]) => ({ name, mimeType: "", buffer })));
const checked = (page) =>
  expect(cell(page, "class")).toHaveAttribute("data-stage", "done", { timeout: 60_000 });
const box = (page, pupil) => page.locator(`[data-pupil="${pupil}"] [data-exercise-id="gewonnen"]`);

test("a platform's ZIP becomes a table, common mistakes, a stepper, a CSV and a tournament", async ({
  page,
}) => {
  await open(page, "/de/teachers/class/");
  const anna = fileOf("anna", {
    "code/python/gewonnen": python.right,
    "code/typescript/your-player": "meinZug() { if (",
    "passed/typescript/your-player":
      "meinZug() { return this.spielstand[4] ? this.computerZug() : 4; }",
  });
  const zip = zipSync({
    "Änne Groß_1_assignsubmission_file_/work.json": anna,
    "Änne Groß_1_assignsubmission_file_/work (1).json": anna,
    "2/work.json": fileOf("forger", {
      nickname: "=1+1",
      "passed/typescript/gewonnen": typescript.rows,
    }),
    "3/work.json": fileOf("markup", { nickname: MARKUP, [CODE]: `${typescript.rows}\n` }),
    "4/work.json": fileOf("loop", { nickname: MARKUP, [CODE]: typescript.runaway.recursion }),
    "Eva/cut.json": anna.subarray(0, 100),
  });
  await drop(page, { "9b.zip": Buffer.from(zip) });
  await checked(page);
  for (const [pupil, standing] of Object.entries({
    anna: "pass",
    forger: "fail",
    markup: "fail",
    loop: "stopped",
  }))
    await expect(box(page, pupil)).toHaveAttribute("data-standing", standing);
  await expect(page.locator('[data-pupil="loop"] th')).toHaveText(`${MARKUP} (1)`);
  await expect(page.locator('[data-cause="cut"]')).toContainText("9b.zip/Eva/cut.json");
  await expect(page.locator('[data-cause="duplicate"]')).toContainText("work (1).json");
  await expect(page.locator('[data-pupil=""] th')).toHaveText("Eva keine lesbare Datei");
  await expect(page.locator('[data-pupil="anna"] [data-player]')).toHaveAttribute(
    "data-player",
    "plays",
  );
  await expect(page.locator("[data-common]").first()).toContainText(/2×.*übersieht/);
  await expectAccessible(page);
  await cell(page, "mistake")
    .first()
    .evaluate((one) => one.scrollIntoView());
  await action(page, "project").click();
  await expect(page.locator("[data-common] .mistake").first()).toBeHidden();
  await expect(page.locator("[data-common] dd").first()).toBeVisible();
  await page.keyboard.press("Escape");
  await action(page, "show-names").click();

  await page.locator('[data-pupil="forger"] th button').press("Enter");
  await expect(cell(page, "pupil")).toContainText("LINIEN.slice(0, 7)");
  await expectAccessible(page);
  await action(cell(page, "pupil"), "step-case").click();
  await action(cell(page, "stepper"), "end").click();
  await expect(cell(page, "stepper")).toHaveAttribute("data-result", "false");
  await action(cell(page, "stepper"), "close").click();
  await action(cell(page, "pupil"), "close").click();

  await page.locator('[data-pupil="anna"] th button').click();
  await action(page, "player").click();
  await action(page, "step-own").click();
  await action(cell(page, "stepper"), "end").click();
  await expect(cell(page, "stepper")).toHaveAttribute("data-result", /^[0-8]$/);
  await action(cell(page, "stepper"), "close").click();
  await action(cell(page, "pupil"), "close").click();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    action(page, "csv").click(),
  ]);
  const csv = readFileSync(await download.path(), "utf8");
  expect(csv).toMatch(/^\ufeff"Name";"Spitzname";"Bestanden";"1 gewonnen";/);
  expect(csv).toContain(`\r\n"'=1+1";"'=1+1";0;"falsches Ergebnis";"kein Code";`);
  expect(csv).toContain(`\r\n"Änne Groß";"";1;"richtig";`);

  await action(page, "start-tournament").click();
  await expect(cell(page, "tournament")).toContainText("Änne Groß", { timeout: 60_000 });
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(false);
  // The window leaves full screen a moment after the page, and cannot be resized before.
  await expect(() => page.setViewportSize(PHONE)).toPass({ timeout: 15_000 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect(JSON.stringify(await stored(page))).not.toMatch(/Änne|LINIEN/);
});

test("a dropped folder and a chosen one add up, and too many files change nothing", async ({
  page,
}, info) => {
  for (const name of ["Anna", "Ben"]) {
    mkdirSync(info.outputPath(name, "9b", name), { recursive: true });
    writeFileSync(
      info.outputPath(name, "9b", name, "w.json"),
      fileOf(name, { [CODE]: typescript.right }),
    );
  }
  await open(page, "/en/teachers/class/");
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath("Anna", "9b")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: 500, y: 300, data });
  await expect(page.locator("[data-pupil] th")).toHaveText(["Anna"]);
  await page.locator("input[webkitdirectory]").setInputFiles(info.outputPath("Ben", "9b"));
  await expect(page.locator("[data-pupil] th")).toHaveText(["Anna", "Ben"]);

  const crowd = Array.from({ length: 301 }, (_, i) => [`${i}.json`, fileOf(`${i}`, {})]);
  await drop(page, { "all.zip": Buffer.from(zipSync(Object.fromEntries(crowd))) });
  await expect(page.getByRole("alert")).toContainText("more than 300 files");
  await expect(page.locator("[data-pupil]")).toHaveCount(2);

  await page.locator('[data-pupil="Ben"] th button').click();
  await cell(page, "pupil").locator("summary").click();
  await cell(page, "pupil").getByLabel("w.json").fill("Anna");
  await action(page, "rename").click();
  await action(cell(page, "pupil"), "close").click();
  await expect(page.locator("[data-pupil] th")).toHaveText(["Anna from 2 files"]);

  for (const stray of [
    page.locator("main").getByRole("link", { name: "My work" }),
    action(page, "clear"),
  ]) {
    await stray.click();
    await action(page, "cancel").click();
    await expect(page.locator("[data-pupil]")).toHaveCount(1);
  }
  await action(page, "clear").click();
  await action(page, "confirm").click();
  await expect(cell(page, "class")).toHaveCount(0);
  await expect(action(page, "pick-files")).toBeFocused();
});

test("code that has killed the tab is skipped the next time, by name", async ({
  context,
  page,
}) => {
  const files = {
    "a.json": fileOf("a", { nickname: "Anna", [CODE]: typescript.runaway.endless }),
    "b.json": fileOf("b", { nickname: "Ben", [CODE]: typescript.right }),
  };
  const doomed = await context.newPage();
  await open(doomed, "/en/teachers/class/");
  await open(page, "/en/teachers/class/");
  await drop(doomed, files);
  await page.waitForFunction(() =>
    Object.keys(localStorage).some((key) => key.includes(":running:")),
  );
  const devtools = await context.newCDPSession(doomed);
  await Promise.all([
    doomed.waitForEvent("crash"),
    void devtools.send("Page.crash").catch(() => {}),
  ]);

  await drop(page, files);
  await checked(page);
  await expect(page.locator('[data-cause="killer"]')).toContainText("Anna");
  await expect(box(page, "a")).toHaveAttribute("data-standing", "killer");
  await expect(box(page, "b")).toHaveAttribute("data-standing", "pass");
  await action(page, "pardon").click();
  await expect(box(page, "a")).toHaveAttribute("data-standing", "stopped", { timeout: 30_000 });
});

test("an answer and a player that could not be checked are checked again", async ({ page }) => {
  await page.addInitScript(() => {
    // Jobs get lost on their way, and the page's patience is short.
    const [{ postMessage }, wait] = [MessagePort.prototype, setTimeout];
    window.deaf = true;
    MessagePort.prototype.postMessage = function (...all) {
      if (!(window.deaf && `${all[0]}`.includes('"parts"'))) postMessage.apply(this, all);
    };
    window.setTimeout = (then, ms) => wait(then, window.deaf && ms === 8000 ? 100 : ms);
  });
  await open(page, "/en/teachers/class/");
  const player = { "code/typescript/your-player": "meinZug() { return this.freieFelder()[0]; }" };
  await drop(page, { "a.json": fileOf("a", { [CODE]: typescript.right, ...player }) });
  await checked(page);
  await expect(box(page, "a")).toHaveAttribute("data-standing", "unchecked");
  await action(page, "start-tournament").click();
  await expect(page.locator('[data-reason="unchecked"]')).toBeVisible();

  await page.evaluate(() => Object.assign(window, { deaf: false }).deaf);
  await action(cell(page, "tournament"), "pardon").click();
  await expect(page.locator("[data-player]")).toHaveAttribute("data-player", "plays");
  await box(page, "a").click();
  await action(page, "recheck").click();
  await expect(box(page, "a")).toHaveAttribute("data-standing", "pass");
});
