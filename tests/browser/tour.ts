import { GEWONNEN } from "./programs.mjs";
import { action, cell, check, exercise, expect, move, open } from "./site.ts";

/**
 * Uses each kind of machinery once: links, fonts, workers, recordings, the sandbox. Python takes
 * seconds to start, so it is left to the device check unless it is asked for.
 */
export async function tour(page, home, { python = Boolean(process.env.EVERY_CASE) } = {}) {
  await open(page, home);
  await page.locator('nav.margin a[href*="/board/"]').click();
  await expect(exercise(page, "gewonnen")).toHaveAttribute("data-ready");
  const fonts = await page.evaluate(async () =>
    [...(await document.fonts.ready)].map(({ status }) => status),
  );
  expect(fonts).toEqual(["loaded", "loaded", "loaded", "loaded", "loaded"]);
  await check(exercise(page, "gewonnen"), GEWONNEN.typescript.right, "pass");
  await action(page, "code-language").click();
  await expect(page.locator("[data-steps]").first()).toHaveAttribute("data-steps", "python");
  if (python) await check(exercise(page, "gewonnen"), GEWONNEN.python.right, "pass");
  else await action(page, "code-language").click();

  await page.locator('nav.margin a[href*="/select-move/"]').click();
  const search = cell(page, "play").last();
  await expect(search).toHaveAttribute("data-ready");
  await move(search, 0);
  await action(page, "why").click();
  await expect(cell(page.getByRole("dialog"), "tree")).toHaveAttribute("data-nodes");
  await page.getByRole("dialog").locator('a[href*="lab/tree"]').click();
  await expect(cell(page, "tree")).toHaveAttribute("data-ready");
  await action(page, "step").click();
  await expect(page).toHaveURL(/lab\/tree\/.*board=X/);
  await page.locator('header nav > a[hreflang="de"]').click();
  await expect(page).toHaveURL(/\/de\/lab\/tree\/.*board=X/);

  await page.locator('header a[href*="my-work"]:visible').click();
  await expect(cell(page, "own-game")).toHaveAttribute("data-ready");
  await action(page, "download").click();
  await expect(page.locator('[data-member="gewonnen"]')).toHaveAttribute("data-whose", "passed");
  await cell(page, "progress").getByRole("link").first().click();
  await expect(page.locator("h1")).toHaveText("Das Brett");
}

export async function searchFor(page, address, word) {
  await open(page, address);
  await page.getByRole("searchbox").fill(word);
  return page.locator(".hit");
}

export async function findings(page, address) {
  await open(page, address);
  await action(page, "check").click();
  await expect(cell(page, "device")).toHaveAttribute("data-checked", "", { timeout: 120_000 });
  return page
    .locator("[data-finding]")
    .evaluateAll((rows) => rows.map(({ dataset }) => dataset.finding));
}
