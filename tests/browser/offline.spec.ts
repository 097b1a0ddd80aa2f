import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { addServiceWorker } from "../../src/build/offline.mjs";
import { serve } from "../../src/cli/serve.ts";
import { plainHost } from "./host.mjs";
import { action, cell, exercise, open, write } from "./site.ts";
import { findings, searchFor, tour } from "./tour.ts";
import { unpackBundle } from "./unpack.mjs";

test.use({ serviceWorkers: "allow" });

const stop = (server) => new Promise((resolve) => server.close(resolve).closeAllConnections());
const inCharge = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
const forgetHttpCache = async (page) =>
  (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");

test("after one visit, all of it works with the server gone", async ({ page }) => {
  const server = await serve("dist", 0, "127.0.0.1");
  const origin = `http://127.0.0.1:${server.address().port}`;
  await open(page, `${origin}/en/teachers/`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    action(page, "download-zip").click(),
  ]);
  expect(readFileSync(await download.path()).equals(readFileSync("dist/move-by-move.zip"))).toBe(
    true,
  );
  await inCharge(page);
  await stop(server);
  await forgetHttpCache(page);

  await tour(page, `${origin}/en/`);
  await open(page, `${origin}/de/board?code=python#cell-2`);
  await expect(page).toHaveURL(`${origin}/de/board/?code=python#cell-2`);
  await expect(await searchFor(page, `${origin}/de/search/`, "Gabel")).not.toHaveCount(0);
  await findings(page, `${origin}/de/teachers/device/`);
  await expect(cell(page, "device")).toHaveAttribute("data-verdict", "pass");
});

test("the device check fails on a host that withholds files, and passes once it has them", async ({
  page,
}) => {
  const types = { ".woff2": "font/woff2", ".zip": "application/zip" };
  const host = await plainHost("dist", { types });
  const faults = async () =>
    (await findings(page, `${host.origin}/en/teachers/device/index.html`)).filter(
      (finding) => !/yes|kept/.test(finding),
    );
  expect(await faults()).toEqual(["search.no", "python.no", "offline.partial"]);
  types[".json"] = "application/json";
  expect(await faults()).toEqual(["python.no", "offline.noPython"]);
  await expect(cell(page, "device")).toHaveAttribute("data-verdict", "fail");
  types[".wasm"] = "application/wasm";
  expect(await faults()).toEqual(["offline.saved"]);
  await host.stop();
});

test("a new Moodle revision takes over the copy, and the old address leads to it", async ({
  page,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "moodle-"));
  await unpackBundle(folder);
  const host = await plainHost(folder, { fileAt: (path) => path.replace(/^.*content\/\d+/, "") });
  const board = (revision) =>
    `${host.origin}/pluginfile.php/7/mod_resource/content/${revision}/en/board/index.html`;
  await open(page, board(9));
  await write(exercise(page, "gewonnen"), "// mine");
  await inCharge(page);

  host.asked.length = 0;
  await open(page, board(10));
  await inCharge(page);
  expect(host.asked.filter((path) => /pyodide|glossary/.test(path))).toEqual([]);
  expect(await page.evaluate(() => caches.keys())).toEqual([
    expect.stringMatching(/content\/10\/$/),
  ]);

  await host.stop();
  await open(page, `${board(9)}#cell-2`);
  await expect(page).toHaveURL(`${board(10)}#cell-2`);
  await expect(exercise(page, "gewonnen").getByRole("textbox")).toHaveValue("// mine");
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  rmSync(folder, { recursive: true });
});

test("an update comes whole or not at all, waits for the last tab, and leaves work alone", async ({
  context,
}) => {
  const site = mkdtempSync(join(tmpdir(), "site-"));
  cpSync("dist", site, { recursive: true });
  let server = await serve(site, 0, "127.0.0.1");
  const { port } = server.address();
  const [first, second] = ["en/board", "de/glossary"].map((path) => ({
    file: join(site, path, "index.html"),
    url: `http://127.0.0.1:${port}/${path}/`,
  }));
  const renew = ({ file }) =>
    writeFileSync(file, readFileSync(file, "utf8").replace("<title>", "<title>NEW"));
  const update = async (page) => {
    await stop(server);
    server = await serve(site, port, "127.0.0.1");
    return page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      return new Promise((resolve) => {
        installing.onstatechange = () => resolve(installing.state);
      });
    });
  };
  const titles = async (page) => {
    const seen = [];
    for (const { url } of [second, first])
      seen.push((await page.goto(url).then(() => page.title())).startsWith("NEW"));
    return seen;
  };

  const page = await context.newPage();
  await open(page, first.url);
  await write(exercise(page, "gewonnen"), "// mine");
  await inCharge(page);

  // The upload is half done: the list names two new pages, and the server has one of them.
  const old = readFileSync(second.file);
  for (const each of [first, second]) renew(each);
  await addServiceWorker(site);
  writeFileSync(second.file, old);
  expect(await update(page)).toBe("redundant");
  renew(second);
  expect(await update(page)).toBe("installed");
  expect(await titles(page)).toEqual([false, false]);

  await page.close();
  await expect(async () => {
    const later = await context.newPage();
    const seen = await titles(later);
    await later.close();
    expect(seen).toEqual([true, true]);
  }).toPass({ intervals: [1000] });
  const last = await context.newPage();
  await open(last, first.url);
  await expect(exercise(last, "gewonnen").getByRole("textbox")).toHaveValue("// mine");
  expect(await last.evaluate(() => caches.keys())).toHaveLength(1);
  await stop(server);
  rmSync(site, { recursive: true });
});
