// The class overview in Chromium, from handing it a ZIP to the last verdict. Python's start is included.
import { zipSync } from "fflate";
import { serve } from "../../lib/cli/serve.js";
import { exercise, open, solutionOf } from "../browser/verbs.mjs";
import { builtRelease } from "./release.mjs";
import { browser, close, newPage } from "./stage.mjs";

const PUPILS = Number(process.env.PUPILS ?? 30);
/** Those of Part I that both versions have, by chapter. */
const EXERCISES = {
  board: "gewonnen",
  "free-fields": "free-fields",
  backup: "probe",
  "win-check": "win-check",
  "block-check": "block-check",
  "random-fallback": "computer-zug",
  "beat-the-bot": "fork",
};

const baseline = await serve(builtRelease("074ce5f"), 0, "127.0.0.1");
const devtools = await browser.newBrowserCDPSession();

async function opened(path, site) {
  const page = await newPage({}, site);
  page.setDefaultTimeout(3_600_000);
  await open(page, `/en/${path}`);
  return page;
}

/** The solutions of Part I, as its pages show them. */
async function solutionsIn(code) {
  const solutions = [];
  for (const [slug, id] of Object.entries(EXERCISES)) {
    const page = await opened(`${slug}/?code=${code}`);
    solutions.push({ id, source: await solutionOf(exercise(page, id)) });
    await page.close();
  }
  return solutions;
}

const isWrong = (pupil, exercise) => (pupil + exercise) % 5 === 0;

/** What sets each pupil's text apart from all others. */
const DIFFERENCES = {
  comments: { python: "#", typescript: "//" },
  code: { python: "pupil =", typescript: "const pupil =" },
};

/** Every fifth answers wrongly. */
function classOf(pupils, code, solutions, difference) {
  const [comment, slip] = [difference[code], code === "python" ? "return 9 or" : "return 9 ||"];
  const files = Array.from({ length: pupils }, (_, pupil) => {
    const entries = solutions.map(({ id, source }, i) => {
      const text = isWrong(pupil, i) ? source.replaceAll("return", slip) : source;
      return [`code/${code}/${id}`, { at: 1, value: `${text}\n${comment} ${pupil}\n` }];
    });
    const work = {
      format: "move-by-move-work",
      version: 1,
      pupil: `p${pupil}`,
      entries: Object.fromEntries(entries),
    };
    return [`Pupil ${pupil}/work.json`, Buffer.from(JSON.stringify(work))];
  });
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

/** The processor seconds of each of the browser's processes. A busy machine changes these far less than the clock's. */
async function processorTimes() {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
}

async function secondsFor(buffer, site) {
  const page = await opened("teachers/class/", site);
  const used = await processorTimes();
  const start = performance.now();
  await page
    .locator("input[type=file][multiple]")
    .setInputFiles({ name: "class.zip", mimeType: "", buffer });
  await page.locator('[data-cell="class"][data-stage="done"]').waitFor();
  const clock = (performance.now() - start) / 1000;
  let processor = 0;
  for (const [id, seconds] of await processorTimes()) processor += seconds - (used.get(id) ?? 0);
  const [right, wrong] = await Promise.all(
    ["pass", "fail"].map((standing) => page.locator(`td[data-standing="${standing}"]`).count()),
  );
  if (wrong !== (PUPILS * 7) / 5 || right !== wrong * 4)
    throw new Error(`${right} right and ${wrong} wrong is not what was handed in.`);
  await page.close();
  return { clock, processor };
}

console.log(
  `Chromium ${browser.version()}. ${PUPILS} hand-ins, each with seven exercises of Part I. The goal is a ratio of 3.`,
);
const rows = [];
for (const code of ["typescript", "python"]) {
  const solutions = await solutionsIn(code);
  for (const [name, difference] of Object.entries(DIFFERENCES)) {
    const buffer = classOf(PUPILS, code, solutions, difference);
    const [before, now] = [await secondsFor(buffer, baseline), await secondsFor(buffer)];
    for (const by of ["clock", "processor"]) {
      rows.push({
        code,
        "texts differ in": name,
        by,
        "074ce5f s": before[by].toFixed(1),
        "now s": now[by].toFixed(1),
        ratio: (before[by] / now[by]).toFixed(1),
      });
    }
  }
}
console.table(rows);
await close();
baseline.close();
