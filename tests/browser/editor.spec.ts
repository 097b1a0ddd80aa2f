import { GEWONNEN } from "./programs.mjs";
import {
  action,
  cell,
  check,
  exercise,
  expect,
  expectAccessible,
  open,
  PHONE,
  pyodideRequests,
  saveData,
  test,
  write,
} from "./site.ts";

const lines = (within) => within.locator(".cm-line").allTextContents();
const options = (page) => page.locator(".cm-tooltip-autocomplete").getByRole("option");

/** Completion comes a moment after the editor, and brings its tooltips' place along. */
async function begin(within, source) {
  await write(within, source);
  await within.page().locator(".editor-tips").waitFor({ state: "attached" });
}

/** CodeMirror ignores keys for a list that has only just opened. */
const choose = (page) =>
  expect(async () => {
    await page.keyboard.press("ArrowDown");
    await expect(options(page).first()).toHaveAttribute("aria-selected", "true", { timeout: 200 });
  }).toPass();

test("names are offered and explained, and Enter, Tab and Esc keep their meaning", async ({
  page,
}) => {
  const { keyboard } = page;
  await open(page, "/de/board/");
  const task = exercise(page, "gewonnen");
  await begin(task, "");
  await keyboard.type("gewonnen(s) {\nthis.br");
  await expect(options(page)).toHaveText(["brettVoll()Sind alle Felder besetzt?"]);
  await keyboard.press("Enter");
  await keyboard.type("this.sp");
  await choose(page);
  await expectAccessible(page);
  await keyboard.press("Tab");
  await keyboard.type(" + LI");
  await expect(options(page)).toHaveCount(1);
  await keyboard.press("Tab");
  expect(await lines(task)).toEqual(["gewonnen(s) {", "  this.br", "    this.spielstand + LI"]);
  await expect(task.locator(".guided").last()).toHaveCSS("--guides", "2");

  await keyboard.type("N");
  await expect(options(page)).toHaveCount(1);
  await keyboard.press("Escape");
  await keyboard.press("Tab");
  await expect(action(task, "check")).toBeFocused();

  await write(task, "gewonnen(s) {\n  return (1;\n}");
  await expect(task.locator(".cm-lintRange-error").first()).toContainText("return");
  await expect(task.locator(".unreadable")).toContainText("Zeile 2: ");
  await write(task, GEWONNEN.typescript.right);
  await expect(task.locator(".unreadable")).toBeEmpty();

  await task.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await action(page, "project").click();
  await page.locator('[data-command="cover"]').click();
  await write(task, "");
  await keyboard.type("LI");
  await expect(options(page)).toBeInViewport({ ratio: 1 });
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("an own cell is written with the row of keys and a tapped name", async ({ page }) => {
    await open(page, "/en/notebook/");
    await action(page, "add-code").first().tap();
    const own = cell(page, "own-code");
    await begin(own, "");
    await page.keyboard.type("sh");
    await options(page).filter({ hasText: "Draws" }).tap();
    for (const sign of "([])") await own.locator(`[data-sign="${sign}"]`).tap();
    await expect(own.getByRole("textbox")).toBeFocused();
    expect(await lines(own)).toEqual(["show([])"]);
    for (const key of await own.locator(".editor-keys > button").all()) {
      const { x, width, height } = await key.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x + width).toBeLessThan(PHONE.width);
    }

    await page.keyboard.type("; new Spiel().");
    await expect(options(page).first()).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Shift+Enter");
    await expect(own.locator("[data-fault]")).toHaveAttribute("data-fault", "syntax");

    // What a keyboard leaves of the screen.
    await page.setViewportSize({ ...PHONE, height: 400 });
    await page.keyboard.type("\n".repeat(14));
    await expect(own.locator('[data-sign=";"]')).toBeInViewport({ ratio: 1 });
    await expect
      .poll(async () => {
        const line = await own.locator(".cm-line").last().boundingBox();
        return (await own.locator(".editor-keys").boundingBox()).y - line.y - line.height;
      })
      .toBeGreaterThanOrEqual(0);
  });
});

test("Python starts on the switch, fails in silence, and then starts for a check", async ({
  page,
}) => {
  await page.route(/\.wasm/, (route) => route.fulfill({ body: "Blocked" }), { times: 1 });
  await open(page, "/en/board/");
  const blocked = page.waitForResponse(/\.wasm/);
  await action(page, "code-language").click();
  await (await blocked).finished();
  const task = exercise(page, "gewonnen");
  await page.evaluate(() => {
    const watch = () => document.querySelector('[data-python="failed"]') && console.error("told");
    new MutationObserver(watch).observe(document.body, { childList: true, subtree: true });
  });
  await check(task, GEWONNEN.python.right, "pass");

  await write(task, "def gewonnen(self, s)\n    return True");
  await expect(task.locator(".unreadable")).toHaveText("Line 1: A colon is missing at the end.");
});

test("Python is fetched while its reader reads, unless they save data", async ({
  page,
  context,
}) => {
  const thrifty = await context.newPage();
  await saveData(thrifty);
  const requests = pyodideRequests(thrifty);
  await open(thrifty, "/en/board/?code=python");
  await begin(exercise(thrifty, "gewonnen"), "pass");
  await Promise.all([page.waitForResponse(/\.wasm/), open(page, "/en/board/?code=python")]);
  expect(requests).toEqual([]);
});
