// The class overview in Chromium, from handing it a ZIP to the last verdict. Python's start is included.
import { readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { zipSync } from "fflate";
import { serve } from "../../lib/cli/serve.js";
import { ensureChromium } from "../../src/build/chromium.mjs";

const SECONDS_PER_PUPIL = 120 / 30;
const RUNS = [
  ["typescript", 30],
  ["python", 30],
  ["typescript", 300],
].filter(([, pupils]) => pupils <= (process.env.MOST_PUPILS ?? Infinity));

const server = await serve("dist", 0, "127.0.0.1");
const browser = await chromium.launch({ executablePath: await ensureChromium() });

async function opened(path) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(3_600_000);
  await page.goto(`http://127.0.0.1:${server.address().port}/en/${path}`);
  await page.waitForFunction(() => !document.querySelector("[data-cell]:not([data-ready])"));
  return page;
}

/** The solutions of Part I, as its pages show them. */
async function solutionsIn(code) {
  const solutions = [];
  for (const folder of readdirSync("content/lessons").sort().slice(0, 7)) {
    const page = await opened(`${folder.replace(/^\d+-/, "")}/?code=${code}`);
    const task = page.locator('[data-cell="exercise"]');
    await task.locator('[data-action="solution"]').click();
    const source = await task.locator("[data-solution] code").textContent();
    solutions.push({ id: await task.getAttribute("data-exercise"), source });
    await page.close();
  }
  return solutions;
}

const isWrong = (pupil, exercise) => (pupil + exercise) % 5 === 0;

/** No two texts are equal, since equal ones are checked only once. Every fifth answers wrongly. */
function classOf(pupils, code, solutions) {
  const [comment, slip] = code === "python" ? ["#", "return 9 or"] : ["//", "return 9 ||"];
  const files = Array.from({ length: pupils }, (_, pupil) => {
    const entries = solutions.map(({ id, source }, i) => {
      const text = isWrong(pupil, i) ? source.replaceAll("return", slip) : source;
      return [`code/${code}/${id}`, { at: 1, value: `${text}${comment} ${pupil}\n` }];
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

try {
  console.log(`Chromium ${browser.version()}. Each hand-in has all seven exercises of Part I.`);
  const [rows, solutions, first] = [[], {}, {}];
  for (const [code, pupils] of RUNS) {
    solutions[code] ??= await solutionsIn(code);
    const buffer = classOf(pupils, code, solutions[code]);
    const page = await opened("teachers/class/");
    const start = performance.now();
    await page
      .locator("input[type=file][multiple]")
      .setInputFiles({ name: "class.zip", mimeType: "", buffer });
    await page.locator('[data-cell="class"][data-stage="done"]').waitFor();
    const seconds = (performance.now() - start) / 1000;
    const [right, wrong] = await Promise.all(
      ["pass", "fail"].map((standing) => page.locator(`td[data-standing="${standing}"]`).count()),
    );
    if (wrong !== (pupils * 7) / 5 || right !== wrong * 4)
      throw new Error(`${right} right and ${wrong} wrong is not what was handed in.`);
    const goal = pupils * SECONDS_PER_PUPIL;
    first[code] ??= seconds;
    rows.push({
      code,
      "hand-ins": pupils,
      seconds: Math.round(seconds),
      "ms a check": Math.round((seconds * 1000) / (pupils * 7)),
      "against 30": (seconds / first[code]).toFixed(1),
      "goal s": goal,
      goal: seconds <= goal ? "met" : "missed",
    });
    console.log(`${pupils} hand-ins in ${code}: done.`);
    await page.close();
  }
  console.table(rows);
} finally {
  await browser.close();
  server.close();
}
