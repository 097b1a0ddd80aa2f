// Every exercise's check in Chromium, from the click to the verdict, once its language is loaded.
import { readdirSync } from "node:fs";
import { cell, open, solutionOf, toEditor, write } from "../browser/verbs.mjs";
import { browser, close, newPage } from "./stage.mjs";
import { timedCheck } from "./verdict.mjs";

const ROUNDS = 3;
const LAST_OF_PART_ONE = 7;
/** A starter whose base case is missing has to be stopped. */
const UNSOLVED = /fail|stopped/;
const GOALS = { rules: 500, search: 10_000 };

async function median(task, expected) {
  const times = [];
  while (times.length < ROUNDS) {
    // A reader takes a moment between two checks, and a fresh worker starts meanwhile.
    await task.page().waitForTimeout(300);
    times.push(await timedCheck(task, expected));
  }
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

console.log(`Chromium ${browser.version()}. The median of ${ROUNDS} checks, after one that loads the language.
Goals: ${GOALS.rules} ms in Part I, ${GOALS.search} ms after it.`);
const rows = [];
for (const code of ["typescript", "python"]) {
  for (const folder of readdirSync("content/lessons")) {
    const [, chapter, slug] = folder.match(/^(\d+)-(.+)$/);
    const page = await newPage();
    await open(page, `/en/${slug}/?code=${code}`);
    for (const task of await cell(page, "exercise").all()) {
      await toEditor(task);
      await timedCheck(task, UNSOLVED);
      const starter = await median(task, UNSOLVED);
      await write(task, await solutionOf(task));
      const solution = await median(task, "pass");
      const goal = chapter <= LAST_OF_PART_ONE ? GOALS.rules : GOALS.search;
      rows.push({
        exercise: await task.getAttribute("data-exercise"),
        code,
        "starter ms": starter,
        "solution ms": solution,
        goal: Math.max(starter, solution) <= goal ? "met" : "missed",
      });
    }
    await page.close();
  }
}
console.table(rows);
await close();
