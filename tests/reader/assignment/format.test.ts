import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { MOST } from "../../../src/reader/assignment/assignment.ts";
import {
  assignmentFrom,
  fragmentOf,
  idOf,
  jsonOf,
  readAssignmentFile,
  readFragment,
  taskIdOf,
  writeAssignmentFile,
} from "../../../src/reader/assignment/format.ts";
import {
  answerName,
  answerTo,
  assignmentsIn,
  attemptsAt,
} from "../../../src/reader/assignment/kept.ts";
import { DAY, withheldFrom } from "../../../src/reader/assignment/withheld.ts";
import { pack } from "../../../src/reader/packed.ts";
import { question, sample, winning } from "./samples.ts";

const fixture = (name) => readFileSync(`tests/reader/assignment/formats/${name}`, "utf8");
const read = (text) => readAssignmentFile(new Blob([text]));
const file = fixture("1.file.txt");
const link = fixture("1.link.txt").trim();
const RUNS = { seed: 16, numRuns: 100 };

test("version 1 opens whole, under the ids that answers are saved by", async () => {
  expect(await read(file)).toEqual({ assignment: sample });
  expect(await readFragment(link)).toEqual({ assignment: sample });
  expect([idOf(sample), ...sample.own.map(taskIdOf)]).toEqual([
    "5hxVKgaqQOzG7xKm",
    "set-93UDBVcyK0VszwbR",
    "set-oop83Ype9vNvSGaB",
  ]);
});

test("a file does not spell out its model", () => {
  expect(writeAssignmentFile(sample)).not.toContain("probe");
});

test("any text comes back as it was, from a link and from a file", async () => {
  const text = fc.string({ unit: "binary", maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(text, text, text, async (title, note, model) => {
      const assignment = {
        ...sample,
        title,
        note,
        own: [{ ...winning, text: note, model: `#${model}` }],
      };
      expect(await readFragment(await fragmentOf(assignment))).toEqual({ assignment });
      expect(await read(writeAssignmentFile(assignment))).toEqual({ assignment });
    }),
    RUNS,
  );
});

test("a link survives a chat, and a cut one is never taken for a smaller assignment", async () => {
  const wrapped = `${link.slice(0, 70)}%0A%20${link.slice(70)}).`;
  expect(await readFragment(wrapped)).toEqual({ assignment: sample });
  for (let end = 5; end < link.length; end += 7)
    expect(await readFragment(link.slice(0, end))).toEqual({ cause: "damaged" });
  expect(await readFragment("#content")).toBeUndefined();
});

test("any value in any place is refused, or gives an assignment that can be written again", () => {
  const json = JSON.parse(JSON.stringify(jsonOf(sample)));
  const places = [json, json.practice, ...json.own].flatMap((owner) =>
    Object.keys(owner).map((key) => [owner, key]),
  );
  fc.assert(
    fc.property(fc.nat(places.length - 1), fc.jsonValue(), (place, value) => {
      const [owner, key] = places[place];
      const before = owner[key];
      owner[key] = value;
      const got = assignmentFrom(json);
      owner[key] = before;
      if (got.assignment) expect(assignmentFrom(jsonOf(got.assignment))).toEqual(got);
      else expect(["damaged", "newer", "large"]).toContain(got.cause);
    }),
    { ...RUNS, numRuns: 1500 },
  );
});

const long = { ...winning, starter: "x".repeat(20_000) };
test.each([
  ["empty", " \n"],
  ["foreign", "Name;Note"],
  ["work", readFileSync("tests/reader/saved/formats/1.file.txt", "utf8")],
  ["cut", file.slice(0, 300)],
  ["newer", file.replace('"version": 1', '"version": 2')],
  ["damaged", file.replace("2031-01-15", "2031-02-30"), "due"],
  ["damaged", file.replace('"anyOne"', '"any"'), "own.1.match"],
  ["damaged", file.replace('"note"', '"notes"'), "note"],
  ["large", writeAssignmentFile({ ...sample, own: Array(MOST.own + 1).fill(question) }), "own"],
  ["large", writeAssignmentFile({ ...sample, own: Array(5).fill(long) })],
])("a file is refused as %s", async (cause, text, field = undefined) => {
  expect(await read(text)).toEqual({ cause, field });
});

test("a link that unpacks to megabytes is refused", async () => {
  expect(await readFragment(`#set=${await pack("x".repeat(5e6))}`)).toEqual({ cause: "large" });
});

test("a changed model is another assignment and task, under whatever name a file keeps it", () => {
  const forged = { ...winning, model: "def siegFeld(self):\n    return []" };
  const value = jsonOf({ ...sample, own: [question, forged] });
  const entries = new Map([
    [`assignment/${idOf(sample)}`, { at: 1, value }],
    ["assignment/removed", { at: 2, value: null }],
  ]);
  const [kept, ...more] = assignmentsIn({ entries });
  expect(more).toEqual([]);
  expect(kept.id).not.toBe(idOf(sample));
  expect(taskIdOf(kept.assignment.own[1])).not.toBe(taskIdOf(winning));
});

test("answers are found again after a code task's text was mended", () => {
  const id = taskIdOf(winning);
  const entries = new Map([
    [`passed/python/${id}`, { at: 1, value: "old" }],
    [`code/typescript/${id}`, { at: 2, value: "new" }],
    [answerName(question), { at: 3, value: "Darum." }],
  ]);
  expect(attemptsAt({ ...winning, text: "Mended." }, { entries })).toEqual([
    { id, language: "typescript", source: "new" },
    { id, language: "python", source: "old" },
  ]);
  expect(answerTo(question, { entries })).toBe("Darum.");
});

const day = (from) => new Date(Date.now() + from * DAY).toLocaleDateString("sv");
const stored = (opened, due, withhold = "all") => ({
  at: Date.now() + opened * DAY,
  value: { tasks: ["fork"], due: due === undefined ? due : day(due), withhold },
});
test.each([
  ["through its last day", [stored(-3, 0)], "all"],
  ["no longer on the day after", [stored(-3, -1)], "nothing"],
  ["for two weeks without a date", [stored(-13)], "all"],
  ["and not for three", [stored(-21)], "nothing"],
  ["not for years, whatever its date", [stored(-61, 3000)], "nothing"],
  ["not on a clock that was put back", [stored(400)], "nothing"],
  [
    "the most of several",
    [stored(0, 1, "nothing"), stored(0, 1, "solutions"), stored(-9, -1)],
    "solutions",
  ],
  [
    "nothing once it is removed or damaged",
    [
      { at: 1, value: null },
      { at: 1, value: { tasks: 3 } },
    ],
    undefined,
  ],
])("an assignment withholds %s", (_, all, withheld) => {
  expect(withheldFrom("fork", all)).toBe(withheld);
  expect(withheldFrom("probe", all)).toBeUndefined();
});
