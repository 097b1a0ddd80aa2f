import { readFileSync } from "node:fs";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { writeAssignmentFile } from "../../../src/reader/assignment/format.ts";
import { readClassFile, writeClassFile } from "../../../src/teaching/classroom/class-file.ts";
import { takeIn } from "../../../src/teaching/classroom/intake.ts";
import { MOST_KEPT, TooMuch } from "../../../src/teaching/classroom/limits.ts";
import { NO_CLASS } from "../../../src/teaching/classroom/record.ts";
import { rollOf } from "../../../src/teaching/classroom/roll.ts";
import { sample } from "../../reader/assignment/samples.ts";
import { fileOf, workOf } from "./hand-in.ts";
import { record } from "./samples.ts";

const file = readFileSync("tests/teaching/classroom/formats/1.class.txt", "utf8");
const read = (text) => readClassFile(new Blob([text]));
const RUNS = { seed: 16, numRuns: 100 };
const anyText = fc.string({ unit: "binary" });

async function dropOn(before, files) {
  const all = Object.entries(files).map(([path, text]) => ({ path, file: new Blob([text]) }));
  const taken = await takeIn(all);
  return taken.refused ?? taken.addTo(before);
}

test("version 1 opens whole, also as Windows saves it", async () => {
  const windows = `\ufeff${file.replaceAll("\n", "\r\n")}`;
  for (const saved of [file, windows, Buffer.from(windows, "utf16le")])
    expect(await read(saved)).toEqual({ contents: record });
});

test("any names, comments and code come back as they were", async () => {
  const roundTrip = async (path, comment, points, source) => {
    const one = { path, work: workOf("a", { "code/python/a": source, constructor: 1 }) };
    const notes = [{ file: one, task: "__proto__", points, comment, seen: { source } }];
    const grading = { title: comment, notes, worth: new Map([["__proto__", 0.5]]) };
    const all = {
      ...NO_CLASS,
      received: [one],
      corrections: new Map([[one, `${path}!`]]),
      grading,
    };
    expect(await read(writeClassFile(all))).toEqual({ contents: all });
  };
  await fc.assert(fc.asyncProperty(anyText, anyText, anyText, anyText, roundTrip), RUNS);
});

test("a file that is cut anywhere says so, and no changed letter makes the reader throw", async () => {
  const place = fc.integer({ min: 1, max: file.length - 3 });
  const spoil = async (at, letter) => {
    expect(await read(file.slice(0, at))).toEqual({ cause: "cut" });
    const changed = await read(file.slice(0, at) + letter + file.slice(at + 1));
    if (changed.contents) expect(changed.contents.received).toHaveLength(3);
    else expect(changed.cause).toMatch(/^(cut|damaged|foreign|newer)$/);
  };
  await fc.assert(fc.asyncProperty(place, fc.string({ maxLength: 1 }), spoil), RUNS);
});

test.each([
  ["class-newer", file.replace('"version":1', '"version":2')],
  ["class-cut", file.slice(0, -20)],
  ["class-damaged", file.replace('"withhold":"solutions"', '"withhold":1')],
  ["assignment-cut", writeAssignmentFile(sample).slice(0, -20)],
])("a drop is refused as %s", async (cause, text) => {
  expect(await dropOn(record, { "9b.json": text })).toBe(cause);
});

test.each([
  ["assignments.0.withhold", '"withhold":"solutions"', '"withhold":1'],
  ["handIns.0.notes.0.points", '"points":"1,5"', '"points":null'],
  ["worth.0.points", '"points":3', '"points":-3'],
])("a slip in %s is named", async (field, right, wrong) => {
  expect(await read(file.replace(right, wrong))).toEqual({ cause: "damaged", field });
});

test("a late hand-in joins a reopened class, and the class twice is the class once", async () => {
  const opened = await dropOn(NO_CLASS, { "9b.json": file });
  const late = await dropOn(opened, { "late.json": fileOf("d", { nickname: "Dora" }) });
  const again = await dropOn(late, { "9b (1).json": file });
  expect(again).toEqual(late);
  const { handIns } = rollOf(again.received, "de", again.corrections);
  expect(handIns.map(({ name }) => name)).toEqual(["Änne Groß", "Ben", "Cem", "Dora"]);
  expect(again.grading).toEqual(record.grading);
  for (const note of again.grading.notes) expect(handIns[0].files).toContain(note.file);
});

test("a class or an assignment among hand-ins brings neither points nor a model", async () => {
  const own = { "class.json": file, "set.json": writeAssignmentFile(sample) };
  const zip = zipSync({ "class.json": Buffer.from(file) });
  const mixed = await dropOn(NO_CLASS, { ...own, "a.json": fileOf("a", {}) });
  for (const taken of [
    mixed,
    await dropOn(NO_CLASS, { "all.zip": zip }),
    await dropOn(NO_CLASS, { "Ben/class.json": file }),
    await dropOn(NO_CLASS, { "Ben_7_assignsubmission_file_set.json": own["set.json"] }),
  ]) {
    expect(taken).toMatchObject({ copies: [], grading: { notes: [] } });
    expect(taken.received[0].cause).toMatch(/class|assignment/);
  }
  const alone = await dropOn(mixed, own);
  expect(alone.copies).toEqual([sample]);
  expect(alone.received.map(({ path }) => path)).not.toContain("class.json");
});

test("a class takes no more files than its own file can hold", async () => {
  const full = { ...NO_CLASS, received: Array(MOST_KEPT).fill(record.received[0]) };
  await expect(dropOn(full, { "a.json": fileOf("a", {}) })).rejects.toThrow(TooMuch);
});
