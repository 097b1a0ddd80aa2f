import AxeBuilder from "@axe-core/playwright";
import jsQR from "jsqr";
import { writeWorkFile } from "../../src/reader/saved/file.ts";
import { action, boardIn, cell, expect, field, open, test } from "./site.ts";

test.use({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });

const shown = (page) => page.locator("[data-cell]:visible").first();
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

async function project(page, which) {
  await which.evaluate((one) => one.scrollIntoView({ block: "center" }));
  await action(page, "project").click();
  await expect(page.locator(".projector")).toBeVisible();
}

/** Reads the QR code off its pixels, as a phone would. */
async function scan(page) {
  await press(page, "q");
  const pixels = await page.locator('[data-part="code"] svg').evaluate(async (svg) => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg.outerHTML)}`;
    await image.decode();
    const paper = new OffscreenCanvas(240, 240).getContext("2d");
    paper.drawImage(image, 0, 0, 240, 240);
    return paper.getImageData(0, 0, 240, 240).data.join();
  });
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), 240, 240).data;
}

test("a clicker reveals a question, goes on, uncovers the stepper and steps it", async ({
  page,
}) => {
  await open(page, "/en/block-check/");
  const question = cell(page, "predict").first();
  await field(question, 1).click();
  await project(page, question);
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await expect(page.locator(":is(h1, header, [data-cell]):visible")).toHaveCount(1);
  await expect(question).not.toHaveAttribute("data-answer");
  await press(page, "PageDown");
  await expect(question).toHaveAttribute("data-answer", "revealed");
  await press(page, "b");
  await expect(question).not.toHaveAttribute("data-answer");
  await press(page, "3");
  await expect(question).toHaveAttribute("data-answer", "right");

  await press(page, "PageDown");
  const stepper = cell(page, "stepper");
  const step = await stepper.getAttribute("data-step");
  await expect(stepper).toBeVisible();
  await expect(stepper.locator(".sentence > span")).toBeHidden();
  await press(page, "PageDown");
  await expect(stepper.locator(".sentence > span")).toBeVisible();
  await expect(stepper).toHaveAttribute("data-step", step);
  await action(stepper, "step").focus();
  await press(page, "ArrowRight");
  await expect(stepper).not.toHaveAttribute("data-step", step);
  await press(page, "PageUp");
  await expect(stepper).toHaveAttribute("data-step", step);
  expect(
    (await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze()).violations,
  ).toEqual([]);

  await press(page, "Escape");
  await expect(page.locator("html")).toHaveCSS("font-size", "16px");
  await expect(stepper).toBeInViewport();
  await expect(question, "the saved answer is as it was").toHaveAttribute("data-answer", "wrong");
});

test("the QR code opens the step, the position or the question on show", async ({ page }) => {
  await open(page, "/en/block-check/");
  await project(page, cell(page, "stepper"));
  await press(page, "PageDown", "PageDown");
  const step = await cell(page, "stepper").getAttribute("data-step");
  const toStep = await scan(page);
  await expect(page.getByRole("dialog")).toContainText("works on this computer only");
  await press(page, "n");
  const question = await shown(page).getAttribute("data-question");
  const toQuestion = await scan(page);
  await press(page, ..."nnnnnnnnnp", "4");
  await expect(boardIn(shown(page))).toHaveAttribute("data-board", "O---X----");
  const toPosition = await scan(page);

  await open(page, toStep);
  await expect(cell(page, "stepper")).toHaveAttribute("data-step", step);
  await open(page, toQuestion);
  await expect(page.locator(`[data-question="${question}"]`)).toBeInViewport({ ratio: 1 });
  await open(page, toPosition);
  await expect(boardIn(page)).toHaveAttribute("data-board", "O---X----");
});

test("the overview keeps its colours and captions back until they are asked for", async ({
  page,
}) => {
  await open(page, "/en/lab/tree/");
  await page.getByRole("button", { name: "Overview" }).click();
  await project(page, cell(page, "tree"));
  const colours = () =>
    page
      .locator(".overview-fill")
      .evaluateAll((fills) => new Set(fills.map((one) => getComputedStyle(one).fill)).size);
  const caption = page.locator(".overview text").first();
  await expect.poll(colours).toBe(1);
  await expect(caption).toHaveCSS("visibility", "hidden");
  await press(page, "b");
  await expect.poll(colours).toBe(3);
  await expect(caption).toBeVisible();
});

const ANSWERS = [
  ["random-fallback/", "piles", ".pile-room span, .pile > span"],
  ["block-check/", "check-order", ".imagined, .board-line, .checks > li > :nth-child(2)"],
  ["lab/tree/?game=nim&depth=5&panel=values", "tree", ".values-listed b, .node-value, .node-kept"],
];
for (const [path, kind, answers] of ANSWERS) {
  test(`${kind} shows no answer until the clicker asks`, async ({ page }) => {
    await open(page, `/en/${path}`);
    await project(page, cell(page, kind));
    const visible = cell(page, kind).locator(answers).filter({ visible: true });
    await expect(visible).toHaveCount(0);
    await press(page, "ArrowRight");
    await expect(visible).not.toHaveCount(0);
  });
}

test("the arrows are the clicker's, though a slider or a list has the focus", async ({ page }) => {
  await open(page, "/en/other-games/");
  const chart = cell(page, "explosion");
  await project(page, chart);
  await chart.getByRole("slider").focus();
  await press(page, "ArrowRight", "ArrowDown");
  await expect(chart).toHaveAttribute("data-depth", "10");
  await press(page, "n", "n");
  const opponent = page.locator("select:visible");
  await opponent.focus();
  await press(page, "ArrowLeft");
  await expect(cell(page, "game-editor")).toBeVisible();
});

test("the ranking waits for the clicker, and Escape shows no pupil's name", async ({ page }) => {
  await open(page, "/en/teachers/class/");
  const entries = new Map([
    ["nickname", { at: 1, value: "Ada" }],
    ["code/typescript/your-player", { at: 1, value: "meinZug() { return this.zufallsZug(); }" }],
  ]);
  const buffer = Buffer.from(writeWorkFile({ pupil: "ada", entries }).text);
  await page
    .locator("input[type=file][multiple]")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await expect(cell(page, "class")).toHaveAttribute("data-stage", "done");
  await action(page, "start-tournament").click();
  await expect(cell(page, "tournament")).toHaveAttribute("data-stage", "done", { timeout: 60_000 });
  const name = page.getByText("Ada").filter({ visible: true });
  await project(page, cell(page, "tournament"));
  await expect(name).toHaveCount(0);
  await press(page, "PageDown");
  await expect(name).toHaveCount(1);
  await action(page, "hide-names").check();
  await press(page, "Escape");
  await expect(page.locator("h1")).toBeVisible();
  await expect(name).toHaveCount(0);
  await action(page, "show-names").click();
  await expect(cell(page, "class").getByText("Ada").first()).toBeVisible();
});

test("its script comes with the first click, and a failure to fetch it is said", async ({
  browser,
  origin,
}) => {
  const page = await browser.newPage({ baseURL: origin, serviceWorkers: "block" });
  await page.route(/\/projector\.[^/]*js$/, (route) => route.abort());
  await open(page, "/en/board/");
  await action(page, "project").click();
  await expect(page.getByRole("alert")).toContainText("did not load");
  await page.close();
});

for (const slug of ["board", "beat-the-bot", "select-move", "depth"]) {
  test(`every cell of ${slug} is enlarged and fits the screen`, async ({ page }) => {
    await open(page, `/de/${slug}/`);
    await project(page, page.locator("[data-cell]").first());
    const count = Number((await page.locator(".projector output").textContent()).split("/")[1]);
    await press(page, ..."p".repeat(3));
    for (let i = 1; i <= count; i++, await press(page, "n")) {
      const { name, rem, wide, tall } = await page.evaluate(() => {
        const root = document.documentElement;
        return {
          name: document.querySelector("[data-projected] [data-cell]")?.dataset.cell,
          rem: Number.parseFloat(root.style.fontSize),
          wide: root.scrollWidth > innerWidth,
          tall: root.scrollHeight > innerHeight,
        };
      });
      // A long listing may scroll.
      if (name)
        expect({ name, large: rem > 16, wide, tall }).toEqual({
          name,
          large: true,
          wide: false,
          tall: false,
        });
    }
  });
}
