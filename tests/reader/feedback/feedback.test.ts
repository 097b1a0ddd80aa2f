import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  MOST_REMARKS,
  readFeedbackFile,
  slipsIn,
  totalOf,
  withFeedback,
  writeFeedbackFile,
} from "../../../src/reader/feedback/feedback.ts";
import { readWorkFile, writeWorkFile } from "../../../src/reader/saved/file.ts";
import { merge } from "../../../src/reader/saved/merge.ts";
import { fileOf, workOf } from "../../teaching/classroom/hand-in.ts";
import { feedback } from "./samples.ts";

const file = readFileSync("tests/reader/feedback/formats/1.file.txt", "utf8");
const read = (text) => readFeedbackFile(new Blob([text]));
const RUNS = { seed: 16, numRuns: 100 };
const anyText = fc.string({ unit: "binary" });

test("version 1 opens whole, also as Windows saves it", async () => {
  const windows = `\ufeff${file.replaceAll("\n", "\r\n")}`;
  for (const saved of [file, windows, Buffer.from(windows, "utf16le")])
    expect(await read(saved)).toEqual({ contents: feedback });
});

test("whatever a teacher types comes back as typed", async () => {
  const roundTrip = async (name, comment, source, hundredths) => {
    const remark = { task: "a", title: name, points: hundredths / 100, of: 2, comment };
    const one = { ...feedback, name, comment, remarks: [{ ...remark, seen: { source } }] };
    expect(await read(writeFeedbackFile(one))).toEqual({ contents: one });
  };
  await fc.assert(fc.asyncProperty(anyText, anyText, anyText, fc.nat(99_900), roundTrip), RUNS);
});

test("a file that is cut anywhere says so, and no changed letter makes the reader throw", async () => {
  const place = fc.integer({ min: 1, max: file.length - 3 });
  const spoil = async (at, letter) => {
    expect(await read(file.slice(0, at))).toEqual({ cause: "cut" });
    const changed = await read(file.slice(0, at) + letter + file.slice(at + 1));
    if (changed.contents) expect(totalOf(changed.contents.remarks).points).not.toBeNaN();
    else expect(changed.cause).toMatch(/^(cut|damaged|foreign|newer)$/);
  };
  await fc.assert(fc.asyncProperty(place, fc.string({ maxLength: 1 }), spoil), RUNS);
});

test.each([
  ["empty", ""],
  ["foreign", "Name;Punkte"],
  ["work", fileOf("a", {})],
  ["newer", file.replace('"version": 1', '"version": 2')],
  ["damaged", file.replace("1.5", "-1")],
  [
    "damaged",
    writeFeedbackFile({ ...feedback, remarks: Array(MOST_REMARKS + 1).fill(feedback.remarks[1]) }),
  ],
  ["large", file + " ".repeat(2 ** 21)],
])("a file is refused as %s", async (cause, text) => {
  expect(await read(text)).toMatchObject({ cause });
});

test("feedback that is too large with the code keeps every comment", async () => {
  const seen = { source: "ä".repeat(2 ** 19) };
  const { contents } = await read(
    writeFeedbackFile({ ...feedback, remarks: [{ ...feedback.remarks[0], seen }] }),
  );
  expect(contents.remarks).toEqual([{ ...feedback.remarks[0], seen: undefined }]);
});

test("feedback adds one entry without the name, stands once, and travels with the work", async () => {
  const work = workOf("a", { "code/python/gewonnen": "mine" });
  const once = withFeedback(work, feedback);
  expect([...once.entries].slice(0, -1)).toEqual([...work.entries]);
  expect(withFeedback(once, { ...feedback, given: feedback.given + 1 }).entries.size).toBe(2);

  const later = withFeedback(work, { ...feedback, comment: "Besser.", given: feedback.given + 9 });
  const { text } = writeWorkFile(merge(once, later));
  expect(text).not.toContain("Gro");
  const slips = slipsIn((await readWorkFile(new Blob([text]))).work.entries);
  expect(slips.map(({ comment }) => comment)).toEqual(["Besser.", feedback.comment]);
});

test("extra points add to the points only, and tenths add up", () => {
  expect(totalOf(feedback.remarks)).toEqual({ points: 2.5, of: 5, open: 1 });
  expect(totalOf([0.1, 0.2].map((points) => ({ points, of: 1 }))).points).toBe(0.3);
});
