import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { strFromU8, unzipSync } from "fflate";
import { readSuspended, writeSuspended } from "../../src/reader/scorm/suspended.ts";
import { limit } from "../reader/scorm/limit.ts";
import { plainHost } from "./host.mjs";
import { action, cell, check, exercise, expect, test as onSite, open, write } from "./site.ts";
import { unpackBundle } from "./unpack.mjs";

const PATH = "/pluginfile.php/7/mod_scorm/content/1/";
const FREE =
  "freieFelder() {\n  return [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((i) => !this.spielstand[i]);\n}";
const RUN_TIME = readFileSync("node_modules/scorm-again/dist/scorm12.min.js", "utf8");
let [folder, host] = [];

const test = onSite.extend({
  origin: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      folder = mkdtempSync(join(tmpdir(), "scorm-"));
      await unpackBundle(join(folder, PATH));
      const page = `<!doctype html><title>Platform</title><link rel="icon" href="${PATH}favicon.svg">`;
      writeFileSync(join(folder, "platform.html"), page);
      host = await plainHost(folder);
      await use(host.origin);
      await host.stop();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});
test.describe.configure({ mode: "default" });

const account = (id, name, room = 64_000) => ({
  room,
  cmi: {
    core: { student_id: id, student_name: name, lesson_location: "en/free-fields/index.html" },
  },
});

/** Logs in as Moodle does, and launches what the manifest names. `who.cmi` is what has been committed. */
async function launch(page, who) {
  await page.goto(`${host.origin}/platform.html`);
  await page.addScriptTag({ content: `${RUN_TIME};\nwindow.limit = ${limit};` });
  const manifest = readFileSync(join(folder, PATH, "imsmanifest.xml"), "utf8");
  await page.evaluate(
    ([{ room, cmi }, manifest, path]) => {
      localStorage.clear();
      const api = new Scorm12API({ logLevel: 5 });
      api.loadFromJSON({ cmi });
      limit(api, room);
      api.on("LMSCommit", () => {
        const { suspend_data, core } = api.renderCMIToJSONObject().cmi;
        const { student_id, student_name, lesson_location, lesson_status, score } = core;
        const kept = { student_id, student_name, lesson_location, lesson_status, score };
        window.committed = { suspend_data, core: kept };
      });
      window.API = api;
      const xml = new DOMParser().parseFromString(manifest, "text/xml");
      const frame = document.createElement("iframe");
      frame.src = path + xml.querySelector("resource").getAttribute("href");
      frame.title = "Course";
      frame.style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
      document.body.append(frame);
    },
    [who, manifest, PATH],
  );
  const frame = page.frameLocator("iframe");
  const course = frame.frameLocator("body > iframe");
  await expect(course.locator("[data-cell][data-ready]").first()).toBeVisible();
  return {
    frame,
    course,
    bar: frame.locator('[data-part="bar"]'),
    task: exercise(course, "free-fields"),
    async leave() {
      who.cmi = await page.evaluate(() => {
        document.querySelector("iframe").remove();
        return window.committed;
      });
      expect(await page.evaluate(() => window.API.isTerminated())).toBe(true);
    },
  };
}

onSite(
  "the teachers' page offers the package, whose manifest lists every file",
  async ({ page }) => {
    await open(page, "/en/teachers/");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      action(page, "download-scorm").click(),
    ]);
    expect(download.suggestedFilename()).toBe("move-by-move-scorm.zip");
    const files = unzipSync(readFileSync(await download.path()));
    const listed = strFromU8(files["imsmanifest.xml"]).matchAll(/<file href="([^"]+)"/g);
    expect(["imsmanifest.xml", ...[...listed].map(([, file]) => decodeURI(file))].sort()).toEqual(
      Object.keys(files).sort(),
    );
  },
);

test("work and score follow a pupil to another device, and the next pupil sees none of it", async ({
  page,
  browser,
}) => {
  const [anna, ben] = [account("anna", "Groß, Anna"), account("ben", "Klein, Ben")];
  let now = await launch(page, anna);
  await check(now.task, FREE, "pass");
  await expect(now.bar).toContainText(/Saved on the platform\s*Core tasks: 1 of/);
  const axe = new AxeBuilder({ page }).include(["iframe", "footer"]);
  expect((await axe.analyze()).violations).toEqual([]);
  // The last keys before leaving go along too.
  await write(now.task, `${FREE} // ANNA`);
  await expect(now.bar).toHaveAttribute("data-scorm", "sending");
  await now.leave();
  expect(anna.cmi.core.lesson_status).toBe("incomplete");
  expect(Number(anna.cmi.core.score.raw)).toBeGreaterThan(0);

  now = await launch(page, ben);
  await expect(now.course.locator("[data-nickname]")).toHaveText("Ben Klein");
  await expect(now.task).not.toContainText("ANNA");
  await now.course.getByTitle("My work").click({ modifiers: ["ControlOrMeta"] });
  await expect(cell(now.course, "pupils")).toContainText("from your learning platform");
  await expect(now.course.locator('[name="pupil"] option')).toHaveCount(1);
  await now.leave();
  expect(ben.cmi.core).toMatchObject({
    lesson_location: "en/my-work/index.html",
    score: { raw: "0" },
  });

  await page.goto(`${PATH}en/free-fields/index.html`);
  await page.getByRole("link", { name: "Go on without the platform" }).click();
  await page.waitForURL("**/en/index.html");
  await open(page, `${PATH}en/my-work/index.html`);
  await expect(page.locator('[name="pupil"]')).not.toContainText(/Anna|Ben/);

  const home = await browser.newPage({ serviceWorkers: "block" });
  now = await launch(home, anna);
  await expect(now.task).toContainText("// ANNA");
  await now.course.getByTitle("My work").click();
  await expect(cell(now.course, "clear")).toHaveAttribute("data-ready");
  await action(now.course, "clear").click();
  await action(now.course, "confirm").click();
  await expect(now.frame.locator('[data-scorm="cleared"]')).toBeVisible();
  await now.leave();
  expect(JSON.stringify(readSuspended(anna.cmi.suspend_data))).toContain("// ANNA");
  const left = await home.evaluate(async () => {
    const answer = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const { name } = (await indexedDB.databases()).find(({ name }) => /:move-by-move$/.test(name));
    const base = await answer(indexedDB.open(name));
    return answer(base.transaction("work").objectStore("work").getAllKeys());
  });
  expect(left).toEqual([]);
  await home.close();
});

test("an answer that another device has overtaken is told of, and can be brought back", async ({
  page,
}) => {
  const anna = account("anna", "Groß, Anna");
  let now = await launch(page, anna);
  const question = cell(now.course, "predict").first();
  await expect(question).toHaveAttribute("data-ready");
  await action(question, "choose").first().click();
  const name = `answer/${await question.getAttribute("data-question")}`;
  await now.leave();
  const [[, { value: mine }]] = readSuspended(anna.cmi.suspend_data).parcels.find(
    ([[first]]) => first === name,
  );
  const theirs = [name, { at: Date.now() + 1000, value: { given: "other", done: true } }];
  anna.cmi.suspend_data = writeSuspended({ solved: [], holders: [] }, [[theirs]], 4096);
  anna.cmi.core.lesson_location = "en/my-work/index.html";

  now = await launch(page, anna);
  await expect(now.bar).toContainText("on two devices");
  await now.course.getByText("Other copies (1)").click();
  await action(now.course, "bring-back").click();
  await expect(now.course.locator("[data-other]")).toContainText("Answer: other");
  await now.leave();
  const sent = new Map(readSuspended(anna.cmi.suspend_data).parcels.flat());
  expect(sent.get(name).value).toEqual(mine);
});

for (const room of [4096, 64_000]) {
  test(`work beyond ${room} characters stays on the device, which says so`, async ({ page }) => {
    const anna = account("anna", "Groß, Anna", room);
    anna.cmi.core.lesson_location = "en/my-work/index.html";
    const note = () => ({ at: Date.now(), value: randomBytes(room / 2).toString("base64") });
    const entries = { "code/note/one": note(), "code/note/other": note() };
    const file = JSON.stringify({ format: "move-by-move-work", version: 1, pupil: "old", entries });
    let now = await launch(page, anna);
    await expect(cell(now.course, "work-file")).toHaveAttribute("data-ready");
    await now.course
      .locator('input[type="file"]')
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(file) });
    await action(now.course, "confirm").click();
    await expect(now.bar).toContainText("Not all your work fits");
    await now.leave();
    expect(anna.cmi.suspend_data.length).toBeGreaterThan(room / 2);

    now = await launch(page, anna);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      now.bar.getByRole("button", { name: "Save to a file" }).click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), "utf8")).entries).toMatchObject(entries);
  });
}

test("a damaged copy gets its cause, is kept, and gives way only to work", async ({ page }) => {
  const anna = account("anna", "Groß, Anna");
  const damaged = readFileSync("tests/reader/scorm/formats/1.suspend_data.txt", "utf8")
    .trim()
    .replace(/.$/, "_");
  anna.cmi.suspend_data = damaged;
  let now = await launch(page, anna);
  await expect(now.bar).toContainText("is damaged");
  await now.leave();
  expect(anna.cmi.suspend_data).toBe(damaged);

  now = await launch(page, anna);
  await write(now.task, FREE);
  await expect(now.bar).toHaveAttribute("data-scorm", "nothing");
  await now.course.getByTitle("My work").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    action(now.course, "rescue").click(),
  ]);
  expect(readFileSync(await download.path(), "utf8")).toContain(damaged);
});
