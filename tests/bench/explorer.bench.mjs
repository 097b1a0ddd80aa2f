// The tree lab at depth 9 in Chromium, with the processor slowed four times.
import { browser, close, newPage, slowDown } from "./stage.mjs";

const ROUNDS = 3;
const GOAL = 100;

async function slowLab(query) {
  const page = await newPage({ viewport: { width: 1024, height: 768 } });
  await page.goto(`/en/lab/tree/${query}`);
  await page.locator("[data-ready]").scrollIntoViewIfNeeded();
  await slowDown(page);
  return page;
}

/** The longest task on the page's own thread during `work`, from Chromium's trace. */
async function longestTask(page, work) {
  await browser.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  await page.evaluate(() => performance.mark("this-page"));
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = traceEvents.find(({ name }) => name === "this-page");
  const tasks = traceEvents.filter(
    ({ pid, tid, dur }) => pid === main.pid && tid === main.tid && dur,
  );
  const longest = (clock) => Math.max(...tasks.map((task) => task[clock] ?? 0)) / 1000;
  await page.close();
  return { ms: longest("dur"), cpu: longest("tdur") };
}

/** From a click to the end of the frame that shows its step, for `count` clicks in a row. */
async function stepTimes(query, action, count) {
  const page = await slowLab(query);
  const times = await page.locator("[data-ready]").evaluate(
    async (cell, [name, length]) => {
      const taken = [];
      while (taken.length < length) {
        await new Promise((done) => setTimeout(done, 150));
        const start = performance.now();
        await new Promise((changed) => {
          new MutationObserver(changed).observe(cell, { attributeFilter: ["data-step"] });
          cell.querySelector(`[data-action="${name}"]`).click();
        });
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        taken.push(performance.now() - start);
      }
      return taken;
    },
    [action, count],
  );
  await page.close();
  return times;
}

async function dragging(query, view) {
  const page = await slowLab(query);
  await page.getByRole("button", { name: view }).click();
  await page.locator('[data-action="zoom-in"]').click();
  const { x, y, width, height } = await page.locator(".roaming").boundingBox();
  const picture = () => page.locator(".roaming").innerHTML();
  const before = await picture();
  return longestTask(page, async () => {
    await page.mouse.move(x + width - 20, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 20, y + height / 2 - 40, { steps: 30 });
    await page.mouse.up();
    if ((await picture()) === before) throw new Error("The drag moved nothing.");
  });
}

async function building() {
  const page = await slowLab("?depth=8");
  return longestTask(page, async () => {
    await page.locator('[data-action="deeper"]').click();
    await page.locator('[data-nodes="549946"]').waitFor();
    await page.waitForTimeout(300);
  });
}

async function inRounds(measure) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await measure());
  return rounds;
}

const DEEP = "?step=4000000";
const met = (ms) => (ms <= GOAL ? "met" : "missed");

console.log(`Chromium ${browser.version()}, the page's thread slowed four times; workers are not slowed.
Everything is done ${ROUNDS} times and the best counts, since other work can only add time.

From a click to the end of the frame that shows its step (goal: ${GOAL} ms):`);
const steps = {};
for (const [name, ...run] of [
  ["30 steps from the start", "", "step", 30],
  ["30 steps from step 4,000,000", DEEP, "step", 30],
  ["9 skips, over the root's branches", "", "skip", 9],
]) {
  const rounds = await inRounds(() => stepTimes(...run));
  const times = rounds[0]
    .map((_, i) => Math.round(Math.min(...rounds.map((round) => round[i]))))
    .sort((a, b) => a - b);
  steps[name] = {
    "median ms": times[times.length >> 1],
    "slowest ms": times.at(-1),
    goal: met(times.at(-1)),
  };
}
console.table(steps);

console.log(`The longest task on the page (goal: ${GOAL} ms):`);
const tasks = {};
for (const [name, measure] of [
  ["building the tree", building],
  ["dragging the tree", () => dragging(DEEP, "Branches")],
  ["dragging the overview", () => dragging("", "Overview")],
]) {
  const rounds = await inRounds(measure);
  const [ms, cpu] = ["ms", "cpu"].map((clock) =>
    Math.round(Math.min(...rounds.map((round) => round[clock]))),
  );
  tasks[name] = { ms, "CPU ms": cpu, goal: met(ms) };
}
console.table(tasks);
await close();
