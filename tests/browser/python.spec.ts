import AxeBuilder from "@axe-core/playwright";
import {
  action,
  CHAPTERS,
  cell,
  expect,
  field,
  LANGUAGES,
  move,
  open,
  PHONE,
  pyodideRequests,
  sampled,
  saveData,
  test,
} from "./site.ts";

const html = (page) => page.locator("html");
const here = (within) => within.locator(".code-line.here").first();
const tookBy = (within, language) =>
  expect(within.locator("[data-steps]")).toHaveAttribute("data-steps", language, {
    timeout: 90_000,
  });

// Python then comes only when something waits for it.
test.beforeEach(({ page }) => saveData(page));

async function useBoard(stepper, board) {
  await action(stepper, "edit").click();
  await stepper.getByRole("textbox").fill(board);
  await stepper.getByRole("textbox").press("Enter");
}

test("the switch turns listings and prose, is remembered, and a second tab follows", async ({
  page,
  context,
}) => {
  await open(page, "/en/board/");
  const other = await context.newPage();
  await open(other, "/de/game-tree/");
  const main = page.locator("main");
  await expect(main).toContainText("this.spielstand[a] === spieler", { useInnerText: true });

  await page.getByRole("button", { name: "Switch to Python" }).press("Enter");
  await expect(main).toContainText("def gewonnen(self, spieler):", { useInnerText: true });
  await expect(main).toContainText("Here is gewonnen in Python", { useInnerText: true });
  await expect(html(other)).toHaveAttribute("data-code", "python");
  await expect(here(other)).toContainText("def build_branches(");

  await open(page, "/en/glossary/");
  await expect(page.locator("#makeMove")).toHaveText("make_move", { useInnerText: true });
  await action(other, "code-language").click();
  await expect(page.locator("#makeMove")).toHaveText("makeMove", { useInnerText: true });
});

test("a link sets the language, and gives way to the switch", async ({ page }) => {
  await page.goto("/?code=python");
  await expect(page).toHaveURL(/\/en\//);
  await open(page, "/en/sources/?code=cobol");
  await expect(html(page)).toHaveAttribute("data-code", "python");
  await open(page, "/en/sources/?code=typescript");
  await expect(html(page)).toHaveAttribute("data-code", "typescript");
  await action(page, "code-language").click();
  await page.reload();
  await expect(html(page)).toHaveAttribute("data-code", "python");
});

test("the switch works where storage is refused", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    }),
  );
  await open(page, "/en/win-check/?code=python");
  await tookBy(cell(page, "stepper"), "python");
  await action(page, "code-language").click();
  await tookBy(cell(page, "stepper"), "typescript");
});

test("switching keeps the step and its sentence, and TypeScript loads nothing of Python", async ({
  page,
}) => {
  const bodies = [];
  page.on(
    "response",
    (response) => response.request().resourceType() !== "document" && bodies.push(response.text()),
  );
  await open(page, "/en/block-check/");
  const stepper = cell(page, "stepper");
  for (const name of ["step", "step"]) await action(stepper, name).click();
  await expect(stepper.locator(".code-badge")).toHaveText("false");
  expect(
    (await Promise.all(bodies)).filter((body) => /check_not_over|"steps":\[/.test(body)),
  ).toEqual([]);

  const [step, sentence] = [
    await stepper.getAttribute("data-step"),
    await stepper.locator(".sentence").textContent(),
  ];
  await action(page, "code-language").click();
  await tookBy(stepper, "python");
  await expect(here(stepper)).toHaveText(/if self\.gewonnen\(1\):False/);
  await expect(stepper).toHaveAttribute("data-step", step);
  await expect(stepper.locator(".sentence")).toHaveText(sentence);
});

/** A recursion without an end has no run in Python to record. */
const ENDLESS = '[data-cell="heap-steps"]:not(:has([data-action="deeper"]))';

for (const [i, slug] of sampled([...CHAPTERS.entries()], 3)) {
  const path = `/${LANGUAGES[i % LANGUAGES.length]}/${slug}/?code=python`;
  test(`${path} shows only Python, holds still on a phone, and never waits for Pyodide`, async ({
    page,
  }) => {
    const requests = pyodideRequests(page);
    await page.setViewportSize(PHONE);
    const places = () =>
      page.locator("[data-cell]").evaluateAll(async (cells) => {
        await document.fonts.ready;
        return cells.map((one) => `${one.dataset.cell} ${one.offsetTop} ${one.offsetHeight}`);
      });
    let wake = () => {};
    const awake = new Promise((resolve) => {
      wake = resolve;
    });
    await page.route("**/_astro/*.js", async (route) => {
      await awake;
      await route.continue();
    });
    await page.goto(path, { waitUntil: "commit" });
    await page.waitForFunction(
      () => document.readyState !== "loading" && document.querySelector("footer"),
    );
    const typescriptOnly =
      /===|\bconst \w+ =|\bthis\.spielstand|\[\.\.\.|selectMove|buildBranches|buildLeafs|testBoard|makeMove/;
    expect(await page.locator("main").innerText()).not.toMatch(typescriptOnly);
    const asleep = await places();
    wake();
    await expect(page.locator("[data-cell]:not([data-ready])")).toHaveCount(0);
    const steppers = page.locator(`[data-cell]:has([data-steps]):not(${ENDLESS})`);
    await expect(steppers.locator('[data-steps="typescript"]')).toHaveCount(0);
    await expect(page.locator(".has-twin")).toHaveCount(0);
    expect(await places()).toEqual(asleep);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);

    for (const stepper of await steppers.all()) {
      await action(stepper, "end").click();
      await expect(action(stepper, "step")).toHaveAttribute("data-spent");
      await tookBy(stepper, "python");
    }
    expect(await page.locator("main").innerText()).not.toMatch(typescriptOnly);
    expect(requests).toEqual([]);
  });
}

test("the copies' switches, a tap, a game and its Why? never wait for Pyodide", async ({
  page,
}) => {
  const requests = pyodideRequests(page);
  await open(page, "/en/backup/?code=python");
  const copies = cell(page, "copies").last();
  await copies.locator(".switch").first().getByRole("button").last().click();
  await tookBy(copies, "python");
  await expect(here(copies)).toHaveText("backup = self.spielstand");
  await expect(copies.locator(".arrow-list")).toHaveCount(1);

  await move(cell(page, "play"), 4);
  await action(page, "why").click();
  await expect(here(page.getByRole("dialog"))).toContainText("leer = self.freieFelder()");

  await open(page, "/en/board/");
  await field(cell(page, "click-steps"), 8).click();
  await tookBy(cell(page, "click-steps"), "python");

  await open(page, "/en/lab/tree/?step=301");
  await expect(page.locator(".code-pane")).toContainText("def select_move(game, node):");
  await expect(here(page)).not.toContainText("def ");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(requests).toEqual([]);
});

test("a reader's board and a lab's link are run by Python, with progress, to the same step and roll", async ({
  page,
}) => {
  const link = "/en/lab/rules/?board=X--------&seed=7&step=9999";
  await open(page, link);
  const stepper = cell(page, "stepper");
  await expect(stepper).toHaveAttribute("data-result");
  const [step, result] = [
    await stepper.getAttribute("data-step"),
    await stepper.getAttribute("data-result"),
  ];

  const requests = pyodideRequests(page);
  await open(page, `${link}&code=python`);
  await expect(stepper.getByRole("progressbar")).toBeVisible();
  await tookBy(stepper, "python");
  await expect(stepper).toHaveAttribute("data-step", step);
  await expect(stepper).toHaveAttribute("data-result", result);
  const loaded = requests.length;
  expect(loaded).toBeGreaterThan(0);

  await useBoard(stepper, "XX--O----");
  await action(stepper, "end").click();
  await expect(stepper).toHaveAttribute("data-result", "2");
  await tookBy(stepper, "python");
  await expect(here(stepper)).toContainText("return feld");
  expect(requests).toHaveLength(loaded);
});

test("if Python cannot start, the stepper says why and offers TypeScript", async ({ page }) => {
  // What a school's filter sends in place of the file.
  await page.route(/\.wasm/, (route) =>
    route.fulfill({ contentType: "text/html", body: "Blocked" }),
  );
  await open(page, "/en/win-check/?code=python");
  const stepper = cell(page, "stepper");
  await useBoard(stepper, "XX--O----");
  await expect(stepper.getByRole("alert")).toContainText(
    /Python (could not be loaded|was loaded but did not start)/,
    { timeout: 60_000 },
  );
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await action(stepper, "typescript").click();
  await expect(html(page)).toHaveAttribute("data-code", "typescript");
  await action(stepper, "end").click();
  await expect(here(stepper)).toContainText("return leer[0];");
  await expect(stepper).toHaveAttribute("data-result", "2");
});
