import { readdirSync, readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base } from "@playwright/test";
import { serve } from "../../src/cli/serve.ts";
import { expect } from "./verbs.mjs";

export { sampled } from "../sampled.ts";
export * from "./verbs.mjs";
export const LANGUAGES = readdirSync("content/ui");
export const CHAPTERS = readdirSync("content/lessons").map((folder) => folder.replace(/^\d+-/, ""));

/** Every built page but the root, which only passes the reader on. */
export const PAGES = readdirSync("dist", { recursive: true })
  .filter((file) => file.endsWith(".html") && file !== "index.html")
  .map((file) => `/${file.replaceAll("\\", "/").replace("index.html", "")}`);

export const htmlOf = (path) => readFileSync(`dist${path.replace(/\/$/, "/index.html")}`, "utf8");
export const WITH_CELLS = PAGES.filter((path) => htmlOf(path).includes(' data-cell="'));

/** For the `i`th test of a kind, one of a list, so that they take turns. With EVERY_CASE set, all of it. */
export const inTurn = (list, i) => (process.env.EVERY_CASE ? list : [list[i % list.length]]);

export const PHONE = { width: 360, height: 740 };
export const TABLET = { width: 1024, height: 768 };

/** Serves the built site, and fails any test that logs an error or asks another origin. */
export const test = base.extend({
  origin: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve("dist", 0, "127.0.0.1");
      await use(`http://127.0.0.1:${server.address().port}`);
      server.close();
    },
    { scope: "worker" },
  ],
  /** What the reader has chosen on reaching a German page, so that one program serves a test in any language. */
  germanCode: ["typescript", { option: true }],
  context: async ({ context, germanCode }, use) => {
    if (germanCode)
      await context.addInitScript((code) => {
        if (window === top && /^http.*\/de\//.test(location.href))
          localStorage["move-by-move:code"] ??= code;
      }, germanCode);
    await use(context);
  },
  baseURL: ({ origin }, use) => use(origin),
  page: async ({ page, origin }, use) => {
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on(
      "request",
      // A worker starts from a blob, which never leaves the browser.
      (request) =>
        request.url().startsWith("blob:") ||
        new URL(request.url()).origin === origin ||
        trouble.push(request.url()),
    );
    await use(page);
    expect(trouble).toEqual([]);
  },
});

/** The only frame is the hidden sandbox, so axe needs no second page to join its findings. */
export async function expectAccessible(page, part) {
  const axe = new AxeBuilder({ page });
  const { violations } = await (part ? axe.include(part) : axe)
    .setLegacyMode()
    .options({ resultTypes: ["violations"], iframes: false })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

/** All that the course has stored, by key: the database, with the journal on top. */
export const stored = (page) =>
  page.evaluate(async () => {
    const noted = { ...localStorage };
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const table = (await result(indexedDB.open("move-by-move")))
      .transaction("work")
      .objectStore("work");
    const [keys, texts] = await Promise.all([table.getAllKeys(), table.getAll()].map(result));
    return { ...Object.fromEntries(keys.map((key, i) => [key, texts[i]])), ...noted };
  });

/** The requests for Pyodide's files, as they are made. */
export function pyodideRequests(page) {
  const urls = [];
  page.on(
    "request",
    (request) => /pyodide|python_stdlib|\.wasm/.test(request.url()) && urls.push(request.url()),
  );
  return urls;
}

export const saveData = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(navigator.connection, "saveData", { value: true }),
  );
