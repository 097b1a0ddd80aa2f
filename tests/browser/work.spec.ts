import { readFileSync } from "node:fs";
import { GEWONNEN } from "./programs.mjs";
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

// Here the language comes from the work.
test.use({ germanCode: null });

const text = (page) => exercise(page, "gewonnen").getByRole("textbox");
const typed = async (page, source) => {
  await open(page, "/en/board/");
  await write(exercise(page, "gewonnen"), source);
};
const saved = async (page, name) => {
  const download = page.waitForEvent("download");
  await action(page, name).first().click();
  return readFileSync(await (await download).path(), "utf8");
};
const load = (page, content) =>
  page
    .locator('input[type="file"]')
    .setInputFiles({ name: "work.txt", mimeType: "text/plain", buffer: Buffer.from(content) });

test("code survives a reload, both language switches, a second tab and a crash", async ({
  page,
  context,
}) => {
  await typed(page, "// mine");
  await action(page, "code-language").click();
  await expect(text(page)).toHaveValue(/def gewonnen/);
  await action(page, "code-language").click();
  await open(page, "/de/board/");
  await expect(text(page)).toHaveValue("// mine");

  const second = await context.newPage();
  await typed(second, GEWONNEN.typescript.runaway.endless);
  await expect(text(page)).toHaveValue(/while/);
  const session = await context.newCDPSession(second);
  const crashed = second.waitForEvent("crash");
  await action(exercise(second, "gewonnen"), "check").click();
  await expect(action(second, "stop")).toBeVisible();
  session.send("Page.crash").catch(() => {});
  await crashed;
  const third = await context.newPage();
  await open(third, "/en/board/");
  await expect(third.locator('[data-cause="died"]')).toBeVisible();
  await expect(text(third)).toHaveValue(/while/);
  await expect(exercise(third, "gewonnen")).not.toHaveAttribute("data-verdict");
});

for (const name of ["SecurityError", "QuotaExceededError"]) {
  test(`after a ${name} the page says so and works on`, async ({ page }) => {
    await page.addInitScript((kind) => {
      const refuse = () => {
        throw new DOMException("no", kind);
      };
      Storage.prototype.setItem = refuse;
      IDBObjectStore.prototype.put = refuse;
    }, name);
    await open(page, "/en/board/");
    const task = exercise(page, "gewonnen");
    await check(task, GEWONNEN.typescript.right, "pass");
    await expect(task.locator(".storage-note")).toBeVisible();
    const download = page.waitForEvent("download");
    await task.locator(".storage-note button").click();
    expect(readFileSync(await (await download).path(), "utf8")).toContain("LINIEN.some");
  });
}

test("my-work saves, clears, loads, keeps newer work and refuses a bad file", async ({ page }) => {
  await open(page, "/en/board/");
  await check(exercise(page, "gewonnen"), GEWONNEN.typescript.right, "pass");
  await open(page, "/en/my-work/");
  await page.locator('[name="nickname"]').fill("<b>Jo</b>");
  const file = await saved(page, "save");
  expect(await saved(page, "download")).toContain("LINIEN.some((l)");
  await expect(page.locator('[data-member="gewonnen"]')).toHaveAttribute("data-whose", "passed");

  await action(page, "clear").click();
  await action(page, "confirm").click();
  await expect(page.locator('[name="nickname"]')).toHaveValue("");
  for (const [bad, cause] of [
    ["{}", /not/],
    [file.slice(0, 90), /cut|end/],
    [file.replace('"version": 1', '"version": 9'), /newer/],
  ]) {
    await load(page, bad);
    await expect(cell(page, "work-file").getByRole("alert")).toContainText(cause);
  }
  await load(page, Buffer.from(`\ufeff${file.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.locator('[name="nickname"]')).toHaveValue("<b>Jo</b>");

  await typed(page, "// newer");
  await open(page, "/en/my-work/");
  await load(page, file);
  await expect(page.locator('.difference [data-side="here"] input')).toBeChecked();
  await action(page, "confirm").click();
  await open(page, "/en/board/");
  await expect(text(page)).toHaveValue("// newer");
  await action(exercise(page, "gewonnen"), "history").click();
  await action(page, "confirm").click();
  await expect(text(page)).toHaveValue(GEWONNEN.typescript.right);
});

test("pupils who share a device keep their own work, and the browser is asked to keep it", async ({
  page,
}) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = () => Object.assign(window, { askedToKeep: true });
  });
  await typed(page, "// Ada's");
  await expect.poll(() => page.evaluate(() => window.askedToKeep)).toBe(true);
  await open(page, "/en/my-work/");
  await page.locator('[name="nickname"]').fill("Ada");
  const ada = await cell(page, "pupils").getAttribute("data-pupil");
  await action(page, "add").click();
  await open(page, "/en/board/");
  await expect(text(page)).toHaveValue(/return false/);
  await open(page, "/en/my-work/");
  await page.locator('[name="pupil"]').selectOption(ada);
  await open(page, "/en/board/");
  await expect(text(page)).toHaveValue("// Ada's");
});

test("the release's work, its pupil and their code language outlast a Moodle login", async ({
  page,
}) => {
  const released = JSON.parse(readFileSync("tests/reader/saved/formats/1.storage.json", "utf8"));
  await page.goto("/favicon.svg");
  await page.evaluate(
    (all) => Object.assign(localStorage, all, { "move-by-move:code": "python" }) && 0,
    released,
  );
  await open(page, "/en/board/");
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(1);
  await page.evaluate(() => localStorage.clear());
  await open(page, "/de/board/");
  await expect(text(page)).toHaveValue(/„Größe“/);
  await expect(page.locator("[data-nickname]")).toHaveText("Jörg");

  await expect(page.locator("html")).toHaveAttribute("data-filed", "never");
  const file = await saved(page, "save-file");
  await expect(page.locator("[data-work-line]")).toContainText("Zuletzt als Datei gesichert");
  await open(page, "/en/my-work/");
  await action(page, "clear").click();
  await action(page, "confirm").click();
  await action(page, "code-language").click();
  await load(page, file);
  await expect(page.locator("html")).toHaveAttribute("data-code", "python");
});

test("Reset and a copied solution leave the reader's text in the history", async ({ page }) => {
  await typed(page, "// first");
  await action(exercise(page, "gewonnen"), "reset").click();
  await write(exercise(page, "gewonnen"), "// second");
  await action(exercise(page, "gewonnen"), "solution").click();
  await write(exercise(page, "gewonnen"), "// copied");
  await open(page, "/en/board/");
  await action(exercise(page, "gewonnen"), "history").click();
  await expect(page.locator(".earlier-text")).toHaveText([/second/, /first/]);
  await expectAccessible(page);
  await page.locator(".earlier-text input").last().check();
  await action(page, "confirm").click();
  await expect(text(page)).toHaveValue("// first");
  await action(exercise(page, "gewonnen"), "history").click();
  await expect(page.locator(".earlier-text")).toHaveText([/copied/, /second/]);
});
