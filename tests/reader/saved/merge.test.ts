import fc from "fast-check";
import { expect, test } from "vitest";
import { withAttempt } from "../../../src/reader/player/attempts.ts";
import { ladderOf } from "../../../src/reader/player/ladder.ts";
import { PLAYER_ID } from "../../../src/reader/player/player.ts";
import { rivals } from "../../../src/reader/player/rivals.ts";
import { compare, merge } from "../../../src/reader/saved/merge.ts";
import { othersIn } from "../../../src/reader/saved/others.ts";

const DAY = 86_400_000;
const [NOW, CODE, ATTEMPTS] = [Date.now(), "code/python/a", `answer/${PLAYER_ID}`];
const work = (at, all) => ({
  pupil: "a",
  entries: new Map(Object.entries(all).map(([name, value]) => [name, { at, value }])),
});
const under = ({ entries }, start) =>
  [...entries].filter(([name]) => name.startsWith(start)).map(([, { value }]) => value);

const ladder = ladderOf(rivals()[1].player);
const tried = (sources) =>
  [...sources]
    .map((source) => ({ language: "python", source, ladder, goals: [], sampled: false }))
    .reduce(withAttempt, { attempts: [] });

test("two copies differ by their values, and only where one must give way", () => {
  const here = { same: [1], mine: 1, both: "a", "code-language": "python", "aside/python/a": "x" };
  const file = { same: [1], both: "b", fresh: 1, "code-language": "typescript" };
  expect(compare(work(2, here), work(1, { ...file, "aside/python/a": "y" }))).toEqual({
    added: ["fresh"],
    differences: [{ name: "both", here: { at: 2, value: "a" }, file: { at: 1, value: "b" } }],
  });
});

test.each([
  ["true clocks", NOW - 2 * DAY, NOW - DAY],
  ["the older text is dated next year", NOW + 365 * DAY, NOW - DAY],
  ["the older text is dated 1970", DAY, NOW - DAY],
  ["the newer text was written over one from next year", NOW + 365 * DAY, NOW + 365 * DAY + 1],
])("the newer text stands and the older is kept: %s", (_, before, after) => {
  const [older, newer] = [work(before, { [CODE]: "older" }), work(after, { [CODE]: "newer" })];
  for (const merged of [merge(older, newer), merge(newer, older)]) {
    expect([under(merged, CODE), under(merged, "aside/python/a#")]).toEqual([["newer"], ["older"]]);
  }
});

test.each([
  ["ab", "abc", "a1 b2 c3"],
  ["abc", "ad", "b2 c3 a1 d4"],
  ["", "ab", "a1 b2"],
])("the attempts %s and the later %s join as %s", (ours, theirs, all) => {
  const here = work(NOW - DAY, { [ATTEMPTS]: tried(ours) });
  const file = work(NOW, { [ATTEMPTS]: tried(theirs) });
  const [{ attempts }] = under(merge(here, file), ATTEMPTS);
  expect(attempts.map(({ source, number }) => source + number).join(" ")).toBe(all);
  expect(compare(here, file)).toEqual({ added: [ATTEMPTS], differences: [] });
});

test("whatever the clocks say and whichever copy is chosen, every text and attempt is kept", () => {
  const text = fc.stringMatching(/^[a-d]{1,3}$/);
  const works = fc
    .tuple(
      fc.integer({ min: -5000, max: 5000 }),
      fc.dictionary(fc.constantFrom(CODE, "passed/python/a", "aside/python/a"), text),
      text,
    )
    .map(([days, texts, sources]) =>
      work(NOW + days * DAY, { ...texts, [ATTEMPTS]: tried(sources) }),
    );
  const textsOf = (one) =>
    under(one, "").flatMap((value) => value.attempts?.map(({ source }) => `#${source}`) ?? value);
  fc.assert(
    fc.property(works, works, fc.constantFrom("here", "file"), (here, file, side) => {
      const merged = merge(here, file, () => side);
      expect(new Set(textsOf(merged))).toEqual(new Set([here, file].flatMap(textsOf)));
      const numbers = under(merged, ATTEMPTS)[0].attempts.map(({ number }) => number);
      expect(new Set(numbers).size).toBe(numbers.length);
      expect(textsOf(merge(merged, file, () => side)).sort()).toEqual(textsOf(merged).sort());
    }),
    { seed: 2, numRuns: 300 },
  );
});

test.each([
  "answer/question/board/a/tap",
  "answer/trained/network",
  "answer/by-hand/matchboxes",
  "answer/practice/1/minimax",
  "easier/python/a",
  "code/note/set-1",
  "nickname",
])("of two copies of %s, the one that gives way stays within reach", (name) => {
  const [older, newer] = [work(NOW - 1000, { [name]: "older" }), work(NOW, { [name]: "newer" })];
  for (const merged of [
    merge(older, newer),
    merge(newer, older),
    merge(merge(older, newer), older),
  ]) {
    expect(merged.entries.get(name).value).toBe("newer");
    expect(othersIn(merged)).toEqual([{ name, at: NOW - 1000, value: "older" }]);
  }
});

test.each([
  ["answer/practice/1/minimax", { done: 2, marks: "10" }, { done: 3, marks: "101" }],
  ["solved/python/a", "", "the puzzle's text"],
])("the further copy of %s stands unasked, whatever its date", (name, behind, further) => {
  const [a, b] = [work(NOW, { [name]: behind }), work(NOW - DAY, { [name]: further })];
  expect([under(merge(a, b), ""), under(merge(b, a), "")]).toEqual([[further], [further]]);
  expect(compare(a, b)).toEqual({ added: [name], differences: [] });
});
