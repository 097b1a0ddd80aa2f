import { gzipSync } from "node:zlib";
import {
  action,
  CHAPTERS,
  cell,
  expect,
  expectAccessible,
  field,
  inTurn,
  LANGUAGES,
  move,
  open,
  PAGES,
  PHONE,
  sampled,
  TABLET,
  test,
  WITH_CELLS,
} from "./site.ts";

// Each page as a new reader gets it.
test.use({ germanCode: null });

/** A page is tried on a phone in the first language, and wider in the others. EVERY_CASE does both in each. */
function screensOf(path) {
  const phone = path.startsWith(`/${LANGUAGES[0]}/`);
  return process.env.EVERY_CASE ? ["wide", "phone"] : [phone ? "phone" : "wide"];
}

/** Each page in one language, the languages taking turns. The lesson plans are alike, so a sample stands for them. */
const bare = (path) => path.replace(/^\/\w+\//, "/");
const PLACES = [...new Set(PAGES.map(bare))].sort();
const PLANS = PLACES.filter((place) => place.startsWith("/teachers/lesson"));
const isTried = (path) =>
  bare(path) === path ||
  ((!PLANS.includes(bare(path)) || sampled(PLANS, 3).includes(bare(path))) &&
    inTurn(LANGUAGES, PLACES.indexOf(bare(path))).includes(path.split("/")[1]));

/** Gzipped bytes by address. The pages share most of their files. */
const WEIGHED = new Map();

/**
 * Opens a page, and weighs all that it asks for unprompted: it has come to rest once its cells are
 * awake, every response is there, and two more frames bring no request.
 */
async function firstLoad(page, path) {
  const sizes = [];
  async function weigh(request) {
    const response = await request.response();
    await response.finished();
    if (!WEIGHED.has(request.url()))
      WEIGHED.set(request.url(), gzipSync(await response.body()).length);
    return { type: request.resourceType(), bytes: WEIGHED.get(request.url()) };
  }
  // A worker starts from a script that has been counted already.
  const count = (request) => request.url().startsWith("blob:") || sizes.push(weigh(request));
  page.on("request", count);
  await open(page, path);
  for (let known = 0; known < sizes.length; ) {
    known = sizes.length;
    await Promise.all(sizes);
    await page.evaluate(async () => {
      for (const _ of [1, 2])
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    });
  }
  page.off("request", count);
  const inline = await page
    .locator('script:not([src], [type="application/json"])')
    .allTextContents();
  return [
    ...(await Promise.all(sizes)),
    { type: "script", bytes: gzipSync(inline.join("")).length },
  ];
}

for (const path of PAGES.filter(isTried)) {
  test(`${path} keeps to its budget, holds still, fits a phone and passes axe`, async ({
    page,
  }) => {
    const loaded = await firstLoad(page, path);
    const sum = (parts) => parts.reduce((total, { bytes }) => total + bytes, 0);
    const [script, all] = [sum(loaded.filter(({ type }) => type === "script")), sum(loaded)];
    test
      .info()
      .annotations.push({ type: "gzipped bytes", description: `${script} script, ${all} in all` });
    // The tree lab starts its worker at once, and the notebook its cells.
    const budget = { "/lab/tree/": 55_000, "/notebook/": 62_000 }[bare(path)] ?? 50_000;
    expect(script).toBeLessThanOrEqual(budget);
    expect(all).toBeLessThanOrEqual(250_000);
    if (screensOf(path).includes("wide")) await expectAccessible(page);

    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    if (screensOf(path).includes("phone")) await expectAccessible(page);
  });
}

test("the home page, the labs and every chapter have their cells in the HTML", () => {
  const paths = ["", "lab/rules/", "lab/tree/", ...CHAPTERS.map((slug) => `${slug}/`)];
  expect(WITH_CELLS).toEqual(
    expect.arrayContaining(LANGUAGES.flatMap((lang) => paths.map((path) => `/${lang}/${path}`))),
  );
});

for (const path of WITH_CELLS.filter(isTried)) {
  test(`${path} reads without scripts, and nothing moves when they arrive`, async ({
    page,
    browser,
    origin,
  }) => {
    const still = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
    const layout = (of) =>
      of.evaluate(async () => {
        await document.fonts.ready;
        // Neither the explorer's build note nor its overview, drawn to its pane's size, takes any room.
        for (const extra of document.querySelectorAll("noscript, .build-note, .overview > svg"))
          extra.remove();
        // A woken editor holds its text as its value; the coloured lines beneath it are compared.
        for (const field of document.querySelectorAll("textarea")) field.textContent = "";
        return [...document.querySelectorAll("[data-cell]")].map((one) => {
          const { height, top } = one.getBoundingClientRect();
          return [
            one.getAttribute("data-cell"),
            Math.round(top),
            Math.round(height),
            one.textContent,
          ];
        });
      });
    for (const size of screensOf(path).map((screen) => (screen === "phone" ? PHONE : TABLET))) {
      for (const each of [page, still]) await each.setViewportSize(size);
      await open(page, path);
      await still.goto(origin + path);
      await expect(still.locator("noscript .refusal")).toBeVisible();
      const asleep = await layout(still);
      expect(await layout(page)).toEqual(asleep);
      // The progress is a list to scroll through, with no controls to keep in view.
      for (const [kind, , height] of asleep.filter(([name]) => name !== "progress"))
        expect(height, kind).toBeLessThan(size.height - 46);
    }
    await still.context().close();
  });
}

for (const colorScheme of sampled(["dark", "light"], 2)) {
  test(`busy cells pass axe too, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await open(page, "/en/beat-the-bot/");
    await field(cell(page, "predict").nth(1), 3).click();
    await field(cell(page, "predict").nth(2), 8).click();
    await field(cell(page, "chances"), 0).click();
    await action(cell(page, "stepper"), "edit").click();
    await cell(page, "stepper").getByRole("textbox").fill("XXX");
    await move(cell(page, "play"), 0);
    await action(cell(page, "play"), "hint").click();
    await expectAccessible(page);
    await action(page, "why").click();
    await expectAccessible(page);

    await open(page, "/en/game-tree/");
    await action(cell(page, "tree"), "end").click();
    await move(cell(page, "play"), 0);
    await expectAccessible(page);
    await action(page, "why").click();
    await expect(cell(page.getByRole("dialog"), "tree")).toHaveAttribute("data-ready");
    await expectAccessible(page);

    await open(page, "/en/lab/tree/?step=300");
    await expectAccessible(page);
    await open(page, "/en/pruning/");
    await action(cell(page, "alpha-beta"), "end").click();
    await expectAccessible(page);
  });
}
