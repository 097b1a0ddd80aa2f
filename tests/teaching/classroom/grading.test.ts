import { readdirSync } from "node:fs";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readFeedbackFile } from "../../../src/reader/feedback/feedback.ts";
import { runHere } from "../../../src/sandbox/here.ts";
import { boxOf, stuckIn } from "../../../src/teaching/classroom/boxes.ts";
import { csvOf } from "../../../src/teaching/classroom/csv.ts";
import { Examining } from "../../../src/teaching/classroom/examining.ts";
import { feedbackZip } from "../../../src/teaching/classroom/feedback-zip.ts";
import { gradeOf, noted, UNGRADED } from "../../../src/teaching/classroom/grading.ts";
import { Marking } from "../../../src/teaching/classroom/marking.ts";
import { chapterMending, MENDED_IN } from "../../../src/teaching/classroom/mending.ts";
import { pointsIn } from "../../../src/teaching/classroom/points.ts";
import { addressesOf, feedbackFor } from "../../../src/teaching/classroom/returns.ts";
import { rollOf } from "../../../src/teaching/classroom/roll.ts";
import { sheetOf } from "../../../src/teaching/classroom/sheet.ts";
import { wordsIn } from "../../../src/words/languages.ts";
import { GEWONNEN } from "../../browser/programs.mjs";
import { workOf } from "./hand-in.ts";

const words = wordsIn("de", "classroom", "grading", "check");
const column = { id: "t", kind: "exercise", chapter: 1, name: "t", title: "T" };
const choice = { columns: [column], whole: { id: "overall" } };
const CHAPTERS = readdirSync("content/lessons").map((folder) => ({
  number: Number.parseInt(folder, 10),
  slug: folder.slice(3),
}));
const RUNS = { seed: 16, numRuns: 200 };

const rowsOf = (...paths) =>
  rollOf(
    paths.map((path, i) => ({ path, work: workOf(`p${i}`, {}) })),
    "de",
  ).handIns;

function lineOf(name, verdict, { effort, help, solved, source = "code" } = {}) {
  const work = workOf("p", {
    "solved/python/t": solved ?? "",
    "code/python/t": source,
    ...(effort && { "effort/t": effort }),
  });
  const [handIn] = rollOf([{ path: `${name}_1_assignsubmission_file/w.json`, work }], "de").handIns;
  const result = verdict && { verdict };
  const mark = { attempt: { id: "t", language: "python", source, help }, result };
  return { handIn, boxes: { t: boxOf(handIn, column, mark) } };
}
const type = (grading, line, points, comment, subject = column) =>
  noted(grading, line, { points, comment }, subject);

test.each([
  ...["1,5", "1.5", " 1½ ", "1,50 P.", "1.5pts"].map((typed) => [typed, 1.5]),
  ["0", 0],
  [",5", 0.5],
  ...["", "-1", "1.000", "1/2", "1e2", "1000", "gut", ".", "1 2"].map((typed) => [
    typed,
    undefined,
  ]),
])("%j is %s points", (typed, points) => {
  expect(pointsIn(typed)).toBe(points);
});

test("points are read as German and English write them, and nothing gives an impossible number", () => {
  const read = (hundredths, lang, noise) => {
    expect(pointsIn((hundredths / 100).toLocaleString(lang))).toBe(hundredths / 100);
    expect(String(pointsIn(noise))).toMatch(/^(undefined|\d{1,3}(\.\d\d?)?)$/);
  };
  const noise = fc.string({ unit: fc.constantFrom(..."019.,½ P-e"), maxLength: 6 });
  fc.assert(fc.property(fc.nat(99_900), fc.constantFrom("de", "en"), noise, read), RUNS);
});

test.each([
  ["own code", 2, "pass", { effort: { tries: ["a", "b"], hints: 3 } }],
  ["a look at the solution after passing", 2, "pass", { effort: { passed: 1, solution: 2 } }],
  ["a look at the solution first", 1, "pass", { effort: { solution: 1, passed: 2 } }],
  ["the puzzle", 1, "pass", { help: "solved" }],
  ["other code after the puzzle", 1, "pass", { solved: "ours", effort: { passed: 2000 } }],
  ["the puzzle after own code", 2, "pass", { solved: "code", effort: { passed: 1 } }],
  ["the solution copied", 0, "pass", { help: "copied" }],
  ["wrong code", 0, "fail", {}],
  ["unchecked code", undefined, undefined, {}],
])("%s is suggested %s of 2 points", (_, points, verdict, how) => {
  expect(gradeOf(UNGRADED, lineOf("A", verdict, how), column).points).toBe(points);
});

test("a solved puzzle that was typed out again is still the puzzle", () => {
  const typed = (solved) => lineOf("A", "pass", { solved, effort: { passed: 2000 } }).boxes.t;
  expect(typed(" co de")).toMatchObject({ standing: "solved", share: 0.5 });
  expect(typed("ours")).toMatchObject({ standing: "pass", puzzleFirst: true });
});

test("what was typed stays, and is flagged once another answer stands or two entries meet", () => {
  const line = lineOf("A", "fail");
  const grading = type(UNGRADED, line, "0,5", "Fast.");
  expect(gradeOf(grading, line, column)).toMatchObject({ points: 0.5, doubt: undefined });

  const late = { ...line, boxes: lineOf("A", "pass", { source: "better" }).boxes };
  const flagged = { points: 0.5, doubt: "newer", seen: { source: "code" } };
  expect(gradeOf(grading, late, column)).toMatchObject(flagged);
  expect(gradeOf(type(grading, late, "2", "Fast."), late, column).doubt).toBeUndefined();

  const notes = [...grading.notes, ...type(UNGRADED, line, "1", "Na ja.").notes];
  expect(gradeOf({ ...grading, notes }, line, column)).toMatchObject({
    typed: { points: "0,5 | 1", comment: "Fast.\n\nNa ja." },
    points: undefined,
    doubt: "twice",
  });
});

test("the CSV has points, comments and efforts, and a sum only when it is whole", () => {
  const effort = { tries: ["a", "b", "c"], hints: 2, solution: 1 };
  const lines = [lineOf("Änne", "fail", { effort }), lineOf("Ben")];
  const grading = type(
    type(UNGRADED, lines[0], "1.5", '=Zeile "2"'),
    lines[0],
    "",
    "Gut",
    choice.whole,
  );
  const [head, anne, ben] = csvOf(sheetOf(lines, choice, grading, words), ";").split("\r\n");
  expect(head).toContain('"Punkte";"Mögliche Punkte";"Kommentar";"1 t: Punkte";"1 t: Kommentar";');
  expect(anne).toMatch(/;1,5;2;"Gut";1,5;"'=Zeile ""2""";3;2;"ja"$/);
  expect(ben).toMatch(/;"";2;"";"";"";"";"";""$/);
});

test("whoever has tried longest is stuck first, and a copied solution is no way out", () => {
  const tried = (count) => ({ effort: { tries: [..."abcde".slice(0, count)] } });
  const lines = [
    lineOf("A", "fail", tried(1)),
    lineOf("B", "pass", tried(5)),
    lineOf("C", "pass", { ...tried(3), help: "copied" }),
  ];
  expect(stuckIn(lines, [column])[0].lines.map(({ handIn }) => handIn.name)).toEqual(["C", "A"]);
});

test("tries at a puzzle leave no code, and show who is stuck all the same", () => {
  const handIn = { works: [workOf("p", { "effort/t": { tries: ["a", "b"] } })] };
  expect(stuckIn([{ handIn, boxes: { t: boxOf(handIn, column) } }], [column])).toHaveLength(1);
});

test("a hand-in that cannot be read is open, and no zero", () => {
  const [handIn] = rollOf(
    [{ path: "Cem_1_assignsubmission_file/w.json", cause: "cut" }],
    "de",
  ).handIns;
  const line = { handIn, boxes: { t: boxOf(handIn, column) } };
  const [head, row] = sheetOf([line], choice, UNGRADED, words);
  expect(row[head.indexOf("Punkte")]).toBe("");
  expect(feedbackFor(line, choice, UNGRADED, words, 1).remarks[0].points).toBeUndefined();
});

test("a language that did not start costs no points", async () => {
  const run = (job, options) =>
    job.language === "python" ? Promise.reject(new Error("offline")) : runHere(job, options);
  const texts = (source) => [
    { id: "gewonnen", language: "typescript", source },
    { id: "gewonnen", language: "python", source: "# may be right" },
  ];
  const [handIn] = rowsOf("Anna.json");
  const [marking, examining] = [new Marking(), new Examining()];
  const [wrong, right] = [GEWONNEN.typescript.rows, GEWONNEN.typescript.right].map(texts);
  const puzzle = [right[1], { ...right[0], help: "solved" }];
  await marking.runAll([wrong, right, puzzle], run);
  const shareOf = (list) => boxOf(handIn, column, marking.markOf(list)).share;
  expect([wrong, right, puzzle].map(shareOf)).toEqual([undefined, 1, undefined]);

  const players = texts("(");
  await examining.runAll([players], run);
  const box = boxOf(handIn, { kind: "player" }, undefined, examining.markOf(players));
  expect(box.share).toBeUndefined();
});

test("a mistake leads to the chapter that is about it, or else to its task's", () => {
  const slugOf = (...given) => chapterMending(...given, CHAPTERS)?.slug;
  expect(slugOf("no-restore", 4)).toBe("backup");
  expect(slugOf("marks-erased", undefined)).toBe("backup");
  expect(slugOf("wrong-mark", 4)).toBe("win-check");
  expect(slugOf("no-answer", undefined)).toBeUndefined();
  for (const [slug, mistakes] of Object.entries(MENDED_IN)) {
    expect(CHAPTERS.map((one) => one.slug)).toContain(slug);
    expect(Object.keys(words.check.mistakes)).toEqual(expect.arrayContaining(mistakes));
  }
});

test("the ZIP has Moodle's folders, and each file only that pupil's feedback", async () => {
  const lines = [lineOf("Änne Groß", "fail"), lineOf("Ben", "pass")];
  const grading = type(UNGRADED, lines[0], "1", "Eine Linie fehlt.");
  const all = lines.map((line) => feedbackFor(line, choice, grading, words, 1));
  const addresses = addressesOf(
    lines.map(({ handIn }) => handIn),
    new Map(),
  );
  const files = unzipSync(feedbackZip(all, addresses, "f.json"));
  const [anne, ben] = ["Änne Groß", "Ben"].map((name) => `${name}_1_assignsubmission_file/f.json`);
  expect(Object.keys(files)).toEqual([anne, ben]);
  expect((await readFeedbackFile(files[ben])).contents.remarks).toEqual([
    { task: "t", title: "Kapitel 1: T", points: 2, of: 2, comment: "" },
  ]);
  expect(Buffer.from(files[anne]).toString()).toContain("Eine Linie fehlt.");
});

test.each([
  ["a.zip/Anna_7_assignsubmission_file_/w.json", "Anna_7_assignsubmission_file_"],
  ["a.zip/Anna_7_assignsubmission_file/in/w.json", "Anna_7_assignsubmission_file"],
  ["Anna_7_assignsubmission_file_w.json", "Anna_7_assignsubmission_file_"],
  ["Participant_9_assignsubmission_file/w.json", "Participant_9_assignsubmission_file"],
  ["Anna.json", "Anna"],
])("feedback on %s goes to %s", (path, folder) => {
  expect(addressesOf(rowsOf(path), new Map())[0].folders).toEqual([folder]);
});

test("a file that the teacher gave to another pupil sends nothing to its sender", () => {
  const [handIn] = rowsOf("Anna_7_assignsubmission_file/w.json");
  const corrections = new Map([[handIn.files[0], "Ben"]]);
  expect(addressesOf([{ ...handIn, name: "Ben" }], corrections)).toEqual([
    { folders: ["Ben"], moodle: false },
  ]);
});

test("no names give two pupils one folder, or one that leaves the ZIP or passes for Moodle's", () => {
  const name = fc.oneof(fc.string(), fc.constantFrom("..", "a", "A", "B_7_assignsubmission_file"));
  const holds = (names) => {
    const handIns = names.map((one) => ({ name: one, files: [] }));
    const folders = addressesOf(handIns, new Map()).flatMap((address) => address.folders);
    expect(new Set(folders.map((one) => one.toLowerCase())).size).toBe(names.length);
    for (const folder of folders) expect(folder).toMatch(/^[^./\\_][^/\\_]*$/);
  };
  fc.assert(fc.property(fc.array(name), holds), RUNS);
});
