// What every learner has to keep to.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { examine } from "../../src/analysis/examine.ts";
import { liveSpots } from "../../src/games/tic-tac-toe/reachable.ts";
import { LEARNERS } from "../../src/learning/learners.ts";
import { advance, begin, playerOf, standingOf, trainingIn } from "../../src/learning/training.ts";
import { posedIn } from "../../src/reader/exercise/posed.ts";
import { recipeText } from "../../src/reader/training/earlier.ts";
import { advancingWith } from "../../src/reader/training/own.ts";
import { questions } from "../../src/reader/training/questions.ts";
import { runHere } from "../../src/sandbox/here.ts";
import { LANGUAGES, wordsIn } from "../../src/words/languages.ts";
import { sampled } from "../sampled.ts";

const asSaved = (value) => JSON.parse(JSON.stringify(value));
const ask = async (question, asked) => structuredClone(questions[question](structuredClone(asked)));

describe.each(Object.entries(LEARNERS))("%s", (id, learner) => {
  const plan = { seed: 7, settings: learner.usual };
  const first = begin(learner, plan).training;
  const second = advance(learner, first).training;

  test("goes on from saved work as if there had been no pause, and another seed goes elsewhere", () => {
    const reopened = trainingIn(learner, asSaved(second));
    expect(asSaved(advance(learner, reopened))).toEqual(asSaved(advance(learner, second)));
    expect(first).toEqual(begin(learner, plan).training);
    const other = advance(learner, begin(learner, { ...plan, seed: 8 }).training).training;
    expect(other.state).not.toEqual(second.state);
  });

  test("is small enough to save, and has a name there", () => {
    expect(JSON.stringify(second).length).toBeLessThan(40_000);
    expect(learner.most / learner.stretch).toBeLessThanOrEqual(500);
    for (const lang of LANGUAGES) expect(wordsIn(lang, "work").work.learners[id]).toBeTruthy();
    if (learner.own) expect(wordsIn("en", "train").train.wants[learner.own.task]).toBeTruthy();
  });

  test("is kept as a short recipe, and what is no recipe is not listed", () => {
    const saved = JSON.parse(recipeText(second));
    const others = [null, { ...saved, seed: -1 }, { ...saved, rounds: 0 }, { ...saved, own: true }];
    const kept = [saved, ...others].map((each, at) => ({ at, saved: each }));
    const [recipe, ...more] = questions.earlier({ id, kept });
    expect([advance(learner, begin(learner, recipe).training).training, more]).toEqual([
      second,
      [],
    ]);
    expect(recipeText(recipe)).toBe(recipeText(second));
    expect(recipeText(second).length).toBeLessThan(100);
  });

  test("moves to free fields, and has a reason for each", () => {
    const player = playerOf(learner, second);
    for (const spot of sampled(liveSpots(), 40)) {
      const moves = player.moves(spot);
      expect(spot.free).toEqual(expect.arrayContaining(moves.map(({ field }) => field)));
      expect(moves.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
      const reasons = learner.reasons(second.state, spot, second.settings);
      expect(Object.keys(reasons).map(Number)).toEqual(spot.free);
    }
  });

  test("a damaged entry is refused, or else can be examined", () => {
    const damage = fc.tuple(fc.constantFrom(...Object.keys(asSaved(first))), fc.jsonValue());
    const opens = ([key, value]) => {
      const training = trainingIn(learner, { ...first, [key]: value });
      if (training) expect(standingOf(learner, training).examined).toBeDefined();
    };
    fc.assert(fc.property(damage, opens), { seed: 1, numRuns: 40 });
    const opened = questions.open({ id, plan, saved: { ...second, state: "none" } });
    expect([opened.unreadable, opened.training]).toEqual([true, first]);
  });

  test.runIf(learner.own).each(["typescript", "python"])(
    "learns exactly the same with our solution as the reader's %s",
    async (language) => {
      const { task, entry } = learner.own;
      const code = { id: task, entry, language, source: posedIn(task, language).solution };
      const { training } = await advancingWith(code, id, ask, runHere)({ ...first, own: true });
      expect(asSaved(training)).toEqual(asSaved({ ...second, own: true }));
    },
  );
});

test("a learner that has no move is not taken for unbeatable", () => {
  const resigning = { player: () => ({ moves: () => [] }) };
  expect(() => examine(playerOf(resigning, {}), 1)).toThrow("no move");
});

describe("the reader's faulty code", () => {
  const start = begin(LEARNERS.network, { seed: 1, settings: LEARNERS.network.usual, own: true });
  const advancing = (body) => {
    const source = `function targetFor(values) {\n${body}\n}`;
    const code = { id: "target-for", entry: "targetsFor", language: "typescript", source };
    return advancingWith(code, "network", ask, runHere);
  };

  test.each([
    ["return", { unusable: "answer" }],
    ["return 0 / 0", { unusable: "answer" }],
    ["return values", { unusable: "answer" }],
    ["return 1e11", { unusable: "state" }],
    ["return best", { fault: { kind: "name", line: 2 } }],
    ["while (true) {}", { fault: { kind: "endless" } }],
    ["return (", { fault: { kind: "syntax" } }],
  ])("`%s` stops the training with its cause", async (body, trouble) => {
    expect(await advancing(body)(start.training)).toMatchObject(trouble);
  });

  test.each(["max", "min"])("the %s without a minus makes the network worse", async (end) => {
    const step = advancing(`return Math.${end}(...values)`);
    let now = start;
    while (now.training.rounds < 1500) now = await step(now.training);
    expect(now.view.wrong.length).toBeGreaterThan(start.view.wrong.length);
  });
});
