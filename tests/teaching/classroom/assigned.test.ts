import { expect, test } from "vitest";
import { idOf, jsonOf, taskIdOf } from "../../../src/reader/assignment/format.ts";
import { answerName } from "../../../src/reader/assignment/kept.ts";
import { ASSIGNMENT } from "../../../src/reader/assignment/withheld.ts";
import { exercisesIn } from "../../../src/reader/exercise/catalogue.ts";
import { ENLISTED } from "../../../src/reader/exercise/tasks.ts";
import { runHere } from "../../../src/sandbox/here.ts";
import { assignedIn, copiesFrom } from "../../../src/teaching/classroom/assigned.ts";
import { boxOf } from "../../../src/teaching/classroom/boxes.ts";
import { choicesOf, savedAs, withColumns } from "../../../src/teaching/classroom/columns.ts";
import { gradeOf, noted, notesOn, UNGRADED } from "../../../src/teaching/classroom/grading.ts";
import { Marking } from "../../../src/teaching/classroom/marking.ts";
import { NO_CLASS, withClass } from "../../../src/teaching/classroom/record.ts";
import { attemptsAt } from "../../../src/teaching/classroom/texts.ts";
import { wordsIn } from "../../../src/words/languages.ts";
import { question, sample, winning } from "../../reader/assignment/samples.ts";
import { workOf } from "./hand-in.ts";

const words = wordsIn("en", "grading");
const course = exercisesIn("en").map((one) => ({ ...one, kind: "exercise", name: one.id }));
const outlines = [{ slug: "win-check", number: 4, stops: ["gap", {}, {}] }];

const counting = (body) => `frei() { return ${body}; }`;
const RIGHT = counting("this.freieFelder().length");
const WRONG = counting("this.spielstand[4]");
const withModel = (model, title = "Counting") => {
  const task = { ...winning, language: "typescript", name: "frei", match: "same", model };
  return { ...sample, title, own: [question, { ...task, starter: "frei() {}" }] };
};
function pupil(assignment, source, more = {}, at = 1000) {
  const entries = {
    [ASSIGNMENT + idOf(assignment)]: jsonOf(assignment),
    [`code/typescript/${taskIdOf(assignment.own[1])}`]: source,
  };
  return { works: [workOf("x", { ...entries, ...more }, at)] };
}
function firstChoice(handIns, copies) {
  const assigned = withColumns(assignedIn(handIns, copies), course, outlines, words);
  return choicesOf(course, assigned, () => false, words)[0];
}
async function standings(handIns, copies) {
  const column = firstChoice(handIns, copies).columns.find(({ name }) => name === "frei");
  const lists = handIns.map(({ works }) => (column.unvouched ? [] : attemptsAt(works, column)));
  const marking = new Marking();
  await marking.runAll(lists, runHere);
  return handIns.map((one, i) => boxOf(one, column, marking.markOf(lists[i])).standing);
}

test("the table opens on the class's latest assignment, and shows just its tasks", () => {
  const [old, set, odd] = ["Last week", "Counting", "Mine"].map((title) => withModel(RIGHT, title));
  const both = (more) => ({
    works: [...pupil(old, "").works, ...pupil(set, "", more, 2000).works],
  });
  const answers = {
    [answerName(question)]: "Because.",
    "answer/question/win-check/X--------/tap": { done: true },
    "answer/practice/7/fork": { done: 3, marks: "101" },
  };
  const handIns = [both(answers), both(), pupil(odd, "", {}, 3000)];
  const { id, columns } = firstChoice(handIns, []);
  expect(id).toBe(idOf(set));
  expect(columns.map(({ name }) => name)).toEqual([
    ...["Questions", "win-check", "block-check"],
    ...["Question 1", "frei", "Practice"],
  ]);
  expect(boxOf(handIns[0], columns[0])).toMatchObject({ standing: "read", share: 0.5 });
  expect(boxOf(handIns[0], columns[5])).toMatchObject({ tally: { count: 2, of: 3 }, share: 2 / 6 });
  expect(boxOf(handIns[0], columns[3])).toEqual({
    standing: "answered",
    seen: { source: "Because." },
  });
});

test("without the teacher's copy no model is run, and no points are suggested", async () => {
  const set = withModel(`${RIGHT} // only in pupils' files`);
  const handIns = [pupil(set, RIGHT), pupil(set, "")];
  expect(await standings(handIns, [])).toEqual(["unchecked", "none"]);
  expect(boxOf(handIns[0], firstChoice(handIns, []).columns[4]).share).toBeUndefined();
  expect(ENLISTED.has(taskIdOf(set.own[1]))).toBe(false);
});

test("pupils who have changed the model are marked against the teacher's, however many they are", async () => {
  const [set, forged] = [withModel(RIGHT), withModel(WRONG)];
  const handIns = [
    pupil(set, RIGHT),
    ...[WRONG, WRONG, RIGHT].map((source) => pupil(forged, source, {}, 2000)),
  ];
  expect(await standings(handIns, [set])).toEqual(["pass", "fail", "fail", "pass"]);
  expect(ENLISTED.has(taskIdOf(forged.own[1]))).toBe(false);
  const column = firstChoice(handIns, [set]).columns[4];
  expect(savedAs(column, handIns[1].works)).toBe(taskIdOf(forged.own[1]));
});

test("a model that the teacher has mended since marks the old hand-ins", async () => {
  const [faulty, mended] = [withModel(counting("this.spielstand[0]")), withModel(RIGHT)];
  expect(await standings([pupil(faulty, RIGHT)], [faulty])).toEqual(["fail"]);
  expect(await standings([pupil(faulty, RIGHT)], [faulty, mended])).toEqual(["pass"]);
});

test("points, comments and the worth stay with a task whose model is mended, and it counts once", () => {
  const copies = [0, 1, 2].map((field) => withModel(counting(`this.spielstand[${field}]`)));
  const { works } = pupil(copies[0], RIGHT);
  const handIn = { works, files: [{ work: works[0] }] };
  let grading = UNGRADED;
  for (const count of [0, 1, 2, 3]) {
    const assigned = withColumns(assignedIn([handIn], copies.slice(0, count)), course, [], words);
    const { columns } = choicesOf(course, assigned, () => true, words).find(
      ({ id }) => id === "used",
    );
    const [column, ...twice] = columns.filter(({ name }) => name === "frei");
    expect(twice).toEqual([]);
    const line = { handIn, boxes: { [column.id]: boxOf(handIn, column) } };
    const before = { typed: { comment: `No. ${count - 1}` }, points: 1, of: count + 4 };
    if (count > 0) expect(gradeOf(grading, line, column)).toMatchObject(before);
    grading = noted(grading, line, { points: "1", comment: `No. ${count}` }, column);
    grading.worth = new Map(grading.worth).set(column.id, count + 5);
  }
  expect(grading.notes).toHaveLength(1);
});

test("each assignment has its own overall comment, which outlasts a mended model", () => {
  const [faulty, mended] = [withModel(WRONG), withModel(RIGHT)];
  const second = { ...faulty, title: "Second week" };
  const works = [faulty, second].flatMap((one) => pupil(one, RIGHT).works);
  const line = { handIn: { works, files: [{ work: works[0] }] }, boxes: {} };
  const wholeOf = (one, copies = []) => {
    const assigned = withColumns(assignedIn([line.handIn], copies), course, [], words);
    return choicesOf(course, assigned, () => true, words).find(({ id }) => id === idOf(one)).whole;
  };
  const first = noted(UNGRADED, line, { points: "", comment: "First" }, wholeOf(faulty));
  expect(notesOn(first, line.handIn, wholeOf(second))).toEqual([]);
  const both = noted(first, line, { points: "", comment: "Second" }, wholeOf(second));
  expect(notesOn(both, line.handIn, wholeOf(mended, [mended]))).toMatchObject([
    { comment: "First" },
  ]);
});

test("a start on the mended task does not hide the right answer to the first", async () => {
  const [faulty, mended] = [withModel(WRONG), withModel(RIGHT)];
  const works = [...pupil(mended, "frei() {}", {}, 2000).works, ...pupil(faulty, RIGHT).works];
  expect(await standings([{ works }], [mended])).toEqual(["pass"]);
});

test("neither an older class file nor an older draft brings a faulty model back", () => {
  const [faulty, mended] = [withModel(WRONG), withModel(RIGHT)];
  const [open, saved] = [mended, faulty].map((copy) => ({ ...NO_CLASS, copies: [copy] }));
  const handIns = [pupil(faulty, RIGHT)];
  expect(firstChoice(handIns, withClass(open, saved).copies).id).toBe(idOf(mended));
  expect(copiesFrom([faulty.own[1]], handIns, [mended])).toEqual([]);
});

test("a draft serves as the copy only while its code tasks are those that were set", () => {
  const [set, other] = [withModel(RIGHT), withModel(WRONG)];
  const handIns = [pupil(set, RIGHT)];
  expect(copiesFrom([set.own[1]], handIns).map(idOf)).toEqual([idOf(set)]);
  expect(copiesFrom([other.own[1]], handIns)).toEqual([]);
});
