// The wait from "Check" to the first Python verdict, with and without the early start.
import { exercise } from "../browser/verbs.mjs";
import { browser, close, newPage } from "./stage.mjs";
import { timedCheck } from "./verdict.mjs";

const ROUNDS = 5;
const READING = 10;

/** A first visit. A reader who saves data gets no early start. */
async function firstWait(saveData) {
  const page = await newPage();
  await page.addInitScript(
    (value) => Object.defineProperty(navigator.connection, "saveData", { value }),
    saveData,
  );
  await page.goto("/en/board/?code=python");
  await page.waitForTimeout(READING * 1000);
  const ms = await timedCheck(exercise(page, "gewonnen"), "fail");
  await page.close();
  return ms;
}

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return { "median ms": sorted[ROUNDS >> 1], least: sorted[0], most: sorted.at(-1) };
}

console.log(`Chromium ${browser.version()}. ${ROUNDS} first visits each, in turns, from a server on this computer.
The starter of "gewonnen" is checked after ${READING} s of reading.`);
const [late, early] = [[], []];
while (early.length < ROUNDS) {
  late.push(await firstWait(true));
  early.push(await firstWait(false));
}
console.table({ "started by Check": summary(late), "started while reading": summary(early) });
await close();
