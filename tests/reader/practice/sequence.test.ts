import fc from "fast-check";
import { expect, test } from "vitest";
import { KIND_NAMES, practiceId, tallyOf } from "../../../src/reader/practice/kinds.ts";
import { kindsMet } from "../../../src/reader/practice/met.ts";
import { afterAnswer, placeNow } from "../../../src/reader/practice/sequence.ts";
import { readNumber } from "../../../src/reader/practice/task.ts";
import { practiceQuery, readPracticeLink } from "../../../src/site/practice-link.ts";

const keep = (entries, seed, kind, value) =>
  entries.set(`answer/${practiceId(seed, kind)}`, { at: 0, value });

/** The tasks that a pupil meets, who gets right what `knows` says. */
function work(set, most, knows, entries = new Map()) {
  const met = [];
  for (
    let place = placeNow(entries, set);
    place && met.length < most;
    place = placeNow(entries, set)
  ) {
    met.push(`${place.kind} ${place.n}`);
    const after = afterAnswer(entries, set.seed, place, { given: [0] }, knows(place));
    keep(entries, set.seed, place.kind, { ...after, open: undefined });
  }
  return { met, entries };
}
const countOf = (met, kind) => met.filter((task) => task.startsWith(kind)).length;
const THREE = { seed: 7, kinds: ["loops", "fork", "cuts"] };

test("the first round is the same for all, and then the missed kind comes first", () => {
  const all = { seed: 7, kinds: KIND_NAMES };
  const round = KIND_NAMES.map((kind) => `${kind} 0`);
  expect(work(all, round.length + 1, () => true).met).toEqual([...round, "loops 1"]);
  const { met } = work(all, round.length + 1, ({ kind }) => kind !== "fork");
  expect(met).toEqual([...round, "fork 1"]);
});

test.each([[["fork", "cuts"]], [THREE.kinds], [KIND_NAMES]])(
  "among %j a kind that is missed comes twice as often, and no other is left out",
  (kinds) => {
    const { met } = work({ seed: 1, kinds }, kinds.length * 20, ({ kind }) => kind !== "fork");
    expect(countOf(met, "fork")).toBeGreaterThan(1.8 * countOf(met, "cuts"));
    for (const kind of kinds) expect(countOf(met, kind)).toBeGreaterThan(10);
  },
);

test("once it is known, it comes as often as the others", () => {
  const { met } = work(THREE, 45, ({ kind, n }) => kind !== "fork" || n > 0);
  expect(THREE.kinds.map((kind) => countOf(met.slice(15), kind))).toEqual([10, 10, 10]);
});

test("a set with a count is the same whatever is answered, ends, and is counted", () => {
  const set = { ...THREE, count: 5 };
  const { met, entries } = work(set, 99, ({ kind }) => kind !== "fork");
  expect(met).toEqual(["loops 0", "fork 0", "cuts 0", "loops 1", "fork 1"]);
  expect(work(set, 99, () => true).met).toEqual(met);
  expect(tallyOf(entries, set)).toEqual({ done: 5, right: 3, missed: ["fork"] });
  expect(work(THREE, 9, () => true, entries).met[0]).toBe("fork 2");
  expect(tallyOf(entries, set)).toEqual({ done: 5, right: 3, missed: ["fork"] });
  expect(tallyOf(entries, { ...set, seed: 8 })).toEqual({ done: 0, right: 0, missed: [] });
});

test.each([
  [{ given: [1] }, false],
  [{ given: [2], revealed: true }, true],
])("after %j the task stays open, and a right answer no longer counts", (first, isRight) => {
  const [entries, set] = [new Map(), { ...THREE, count: 1 }];
  const place = placeNow(entries, set);
  keep(entries, 7, "loops", afterAnswer(entries, 7, place, first, isRight));
  keep(entries, 7, "loops", afterAnswer(entries, 7, place, { given: [2] }, true));
  expect([placeNow(entries, set), placeNow(entries, THREE)]).toEqual([place, place]);
  expect(tallyOf(entries, set)).toEqual({ done: 1, right: 0, missed: ["loops"] });
});

test("an entry stays small, however long one practises", () => {
  const { entries } = work({ seed: 1, kinds: ["cuts"] }, 3000, ({ n }) => n % 2 === 0);
  expect(JSON.stringify([...entries]).length).toBeLessThan(250);
});

test("whatever a file holds, there is a task and a tally", () => {
  const part = fc.oneof(fc.jsonValue(), fc.integer());
  const entry = fc.record({ done: part, marks: part, owed: part, turn: part, open: part });
  fc.assert(
    fc.property(fc.oneof(part, entry), (value) => {
      const entries = keep(new Map(), 7, "loops", value);
      expect(placeNow(entries, THREE).n).toBeGreaterThanOrEqual(0);
      expect(tallyOf(entries, { ...THREE, count: 3 }).done).toBeLessThanOrEqual(1);
    }),
    { seed: 1 },
  );
});

test("a link is read as people write it, and names what it refuses", () => {
  expect(readPracticeLink("?seed=7&kinds=Cuts,+fork;loops,cuts,")).toEqual({
    set: THREE,
    faults: [],
  });
  expect(readPracticeLink("?seed=-1&kinds=fork,spoon&count=101")).toEqual({
    set: { seed: 1, kinds: ["loops", "copies", "rule-move", "fork"] },
    faults: ["seed", "kinds", "count"],
  });
  expect(readPracticeLink("?count=0&kinds=,").faults).toEqual(["kinds", "count"]);
  const sets = fc.record({
    seed: fc.nat(999_999_999),
    kinds: fc.subarray(KIND_NAMES, { minLength: 1 }),
    count: fc.integer({ min: 1, max: 100 }),
  });
  fc.assert(
    fc.property(sets, (set) => {
      expect(readPracticeLink(`${new URLSearchParams(practiceQuery(set))}`).set).toEqual({
        ...set,
      });
    }),
    { seed: 1 },
  );
});

test("a link without kinds names the same four for ever, and a bare one leaves the choice to the page", () => {
  expect(readPracticeLink("?seed=7&count=10").set.kinds).toEqual([
    "loops",
    "copies",
    "rule-move",
    "fork",
  ]);
  expect(readPracticeLink("?code=python")).toEqual({ faults: [] });
});

test("the kinds that a reader has met are those of the chapters with their work", () => {
  const kinds = [
    { name: "loops", chapter: { slug: "free-fields", tasks: ["count-free"] } },
    { name: "fork", chapter: { slug: "beat-the-bot", tasks: ["fork"] } },
    { name: "beads", chapter: { slug: "matchboxes", tasks: ["reward"] } },
  ];
  expect(kindsMet(kinds, ["nickname", "answer/practice/1/fork", "code/python/gewonnen"])).toEqual(
    [],
  );
  const worked = ["answer/question/beat-the-bot/XO--X---O/tap", "easier/python/count-free"];
  expect(kindsMet(kinds, worked)).toEqual(["loops", "fork"]);
});

test("a number is read as people type it", () => {
  expect([" 12 ", "+12", "012", "12.", "12,0"].map(readNumber)).toEqual([12, 12, 12, 12, 12]);
  expect(["-1", "− 1", "-0"].map(readNumber)).toEqual([-1, -1, 0]);
  expect(
    ["", "zwölf", "1 2", "1,5", "1e3"].filter((text) => readNumber(text) !== undefined),
  ).toEqual([]);
});
