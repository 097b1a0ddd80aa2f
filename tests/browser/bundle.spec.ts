import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { plainHost } from "./host.mjs";
import { action, cell, open, PAGES, sampled } from "./site.ts";
import { findings, searchFor, tour } from "./tour.ts";
import { unpackBundle } from "./unpack.mjs";

const PATH = "/pluginfile.php/7/Kurs f\u00fcr 9b/";
let [folder, host] = [];

/** Fails on an error, and on a request that leaves the bundle. */
const test = base.extend({
  page: async ({ page }, use) => {
    const trouble = [];
    const inside = (url) => /^(blob|data):/.test(url) || decodeURI(url).includes(PATH);
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on("request", (request) => inside(request.url()) || trouble.push(request.url()));
    await use(page);
    expect(trouble).toEqual([]);
  },
});
test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "bundle-"));
  await unpackBundle(join(folder, PATH));
  host = await plainHost(folder);
});
test.afterAll(async () => {
  await host.stop();
  rmSync(folder, { recursive: true });
});

const hosted = (file) => `${host.origin}${PATH}${file}`;
const onStick = (file) => pathToFileURL(join(folder, PATH, file)).href;

/** Leaves the device check before it comes to Python. */
async function expectStorage(page, lang, finding) {
  await open(page, onStick(`${lang}/teachers/device/index.html`));
  await action(page, "check").click();
  await expect(page.locator(`[data-finding="storage.${finding}"]`)).toBeVisible();
}

test("the ZIP works under a sub-path of a host that knows few file types, with its search", async ({
  page,
}) => {
  await page.goto(hosted("index.html"));
  await page.waitForURL("**/en/index.html");
  await tour(page, hosted("en/index.html"), { python: true });
  await (await searchFor(page, hosted("en/search/index.html"), "fork"))
    .getByRole("link")
    .first()
    .click();
  await expect(page.locator("main")).toContainText("fork");
});

test("the ZIP works from a file, and every cell wakes", async ({ page, context }) => {
  await context.setOffline(true);
  await page.goto(onStick("index.html"));
  await page.waitForURL("**/en/index.html");
  await tour(page, onStick("en/index.html"));
  const paths = PAGES.filter((each) => /^\/en\/(?!teachers\/(lesson|short|taster))/.test(each));
  for (const path of sampled(paths, 3)) await open(page, onStick(`${path}index.html`));
  await expect(await searchFor(page, onStick("en/search/index.html"), "fork")).not.toHaveCount(0);
  expect(await findings(page, onStick("en/teachers/device/index.html"))).toEqual([
    "display.yes",
    "storage.yes",
    "trees.yes",
    "search.yes",
    "code.yes",
    "python.yes",
    "offline.fromFile",
  ]);
});

test("from a file, no page touches the storage before the browser has answered it", async ({
  page,
}) => {
  // The answer comes late, and is a refusal. Whatever asks for the storage before it is an error.
  await page.addInitScript(() => {
    if (location.protocol !== "file:") return;
    // Only the getter: to fetch the storage itself here would be too early.
    const { get: storage } = Object.getOwnPropertyDescriptor(window, "localStorage");
    const query = navigator.locks.query.bind(navigator.locks);
    let answered = false;
    navigator.locks.query = async () => {
      await new Promise((resolve) => addEventListener("load", () => setTimeout(resolve, 200)));
      await query();
      answered = true;
      throw new DOMException("No locks here", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", {
      get() {
        if (!answered) console.error(`Too early: ${location.pathname}`);
        return storage.call(window);
      },
    });
  });
  await open(page, `${onStick("en/index.html")}?code=python`);
  await expect(page.locator("html")).toHaveAttribute("data-code", "python");
  await open(page, onStick("en/board/index.html"));
  await expect(page.locator("html")).toHaveAttribute("data-code", "python");
  await expectStorage(page, "en", "yes");
});

test("where each file has its own storage, the page says so and offers save and load", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { getItem, setItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      return getItem.call(this, location.pathname + key);
    };
    Storage.prototype.setItem = function (key, value) {
      setItem.call(this, location.pathname + key, value);
    };
  });
  for (const chapter of ["board", "free-fields", "board"]) {
    await open(page, onStick(`de/${chapter}/index.html`));
    await expect(page.locator('[data-storage="per-file"]')).toContainText("für jede Seite einzeln");
    await expect(action(cell(page, "work-file"), "load")).toBeVisible();
  }
});

test("where only frames have their own storage, a second page finds it shared", async ({
  page,
}) => {
  await page.addInitScript(() => {
    if (window !== top) Storage.prototype.getItem = () => null;
  });
  await expectStorage(page, "en", "perFile");
  await expectStorage(page, "de", "yes");
  await expectStorage(page, "en", "yes");
});

test("the ZIP fits an upload limit of 10 MB, suits GitHub Pages, and does not offer itself", async ({
  page,
}) => {
  expect(statSync("dist/move-by-move.zip").size).toBeLessThan(10_000_000);
  const has = (file) => existsSync(join(folder, PATH, file));
  expect([has(".nojekyll"), has("move-by-move.zip")]).toEqual([true, false]);
  await open(page, hosted("en/teachers/index.html"));
  await expect(action(page, "download-zip")).toHaveCount(0);
  await expect(page.getByText("unpacked from the ZIP")).toBeVisible();
});

test("no two islands import one address, which would leave one asleep in WebKit", () => {
  const html = readFileSync(join(folder, PATH, "en/board/index.html"), "utf8");
  const addresses = html.match(/(?<= (component|renderer)-url=")[^"]+/g);
  expect(new Set(addresses).size).toBe(addresses.length);
});
