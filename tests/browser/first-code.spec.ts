import { GEWONNEN } from "./programs.mjs";
import {
  action,
  cell,
  exercise,
  expect,
  open,
  pyodideRequests,
  saveData,
  stored,
  test,
  write,
} from "./site.ts";

test.use({ germanCode: null });

const expectCode = (page, code) => expect(page.locator("html")).toHaveAttribute("data-code", code);

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });
  test("German is in Python, and English in TypeScript", async ({ page }) => {
    const pane = cell(page, "stepper").locator(".code-line:visible").first();
    await page.goto("/de/win-check/");
    await expect(pane).toHaveText("def computerZug(self):");
    await expect(exercise(page, "win-check").locator(".editor-plain")).toContainText("(self)");
    await page.goto("/en/win-check/");
    await expect(pane).toContainText("computerZug()");
  });
});

test("a German reader steps through Python, which is fetched only once they turn to a task", async ({
  page,
}) => {
  const requests = pyodideRequests(page);
  await open(page, "/de/win-check/");
  const stepper = cell(page, "stepper").first();
  await expect(stepper.locator(".code-line:visible").first()).toHaveText("def computerZug(self):");
  await action(stepper, "end").click();
  await expect(action(stepper, "step")).toHaveAttribute("data-spent");
  await expect(stepper.locator("[data-steps]")).toHaveAttribute("data-steps", "python");
  // An early start comes a second after the page has loaded.
  await page.waitForTimeout(1500);
  expect(requests).toEqual([]);
  await exercise(page, "win-check").getByRole("textbox").focus();
  await expect.poll(() => requests.length).toBeGreaterThan(0);
  await open(page, "/en/sources/");
  await expectCode(page, "typescript");
});

for (const [from, code, to] of [
  ["de", "python", "en"],
  ["en", "typescript", "de"],
]) {
  test(`work in ${code} keeps it from /${from}/ to /${to}/, also without localStorage`, async ({
    page,
  }) => {
    await saveData(page);
    await open(page, `/${from}/board/`);
    await write(exercise(page, "gewonnen"), GEWONNEN[code].right);
    await expect.poll(async () => (await stored(page))["move-by-move:code"]).toBe(code);
    await open(page, `/${to}/my-work/`);
    await expectCode(page, code);
    await page.evaluate(() => localStorage.clear());
    await open(page, `/${to}/my-work/`);
    await expectCode(page, code);
  });
}

test("work that names no language keeps the one it is written in", async ({ page }) => {
  await page.goto("/favicon.svg");
  await page.evaluate(() => {
    localStorage["move-by-move:1:pupil"] = '{"at":1,"value":"a"}';
    localStorage["move-by-move:1:a:code/typescript/gewonnen"] = '{"at":2,"value":"// meins"}';
  });
  await open(page, "/de/board/");
  await expectCode(page, "typescript");
  await expect(exercise(page, "gewonnen").getByRole("textbox")).toHaveValue("// meins");
});
