import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as lesson from "../../content/lessons/16-matchboxes/lesson.ts";
import { drawBead, payOut } from "../../src/engine/beads.ts";
import { formatBoard } from "../../src/games/tic-tac-toe/notation.ts";
import { liveSpots } from "../../src/games/tic-tac-toe/reachable.ts";
import { drawRun, LUCKS, payRun } from "../../src/learning/matchboxes/bead-runs.ts";
import {
  cabinet,
  freshBoxes,
  marksOn,
  withinReach,
} from "../../src/learning/matchboxes/cabinet.ts";
import learner from "../../src/learning/matchboxes/learner.ts";
import * as pawns from "../../src/learning/matchboxes/pawn-boxes.ts";
import { TEACHERS } from "../../src/learning/matchboxes/teachers.ts";
import {
  advance,
  advanceOwn,
  begin,
  standingOf,
  trained,
  trainingIn,
} from "../../src/learning/training.ts";
import { verdictOn } from "../../src/learning/verdict.ts";
import { tellDraw, tellPay } from "../../src/narration/beads.ts";
import { tellSitting } from "../../src/narration/pawn-boxes.ts";
import { jobFor } from "../../src/reader/exercise/case.ts";
import { runHere } from "../../src/sandbox/here.ts";
import { plain } from "../../src/words/fill.ts";
import { LANGUAGES, wordsIn } from "../../src/words/languages.ts";
import { row } from "../reference/facts.ts";

const range = (length) => [...Array(length).keys()];
const SEEDS = process.env.EVERY_CASE ? range(20).map((i) => i + 1) : [1];
const isWhole = (sentence) => !/[{}]|undefined|NaN/.test(plain(sentence));

test("each bead is drawn by as much luck as any other", () => {
  const boxes = fc.array(fc.nat(9), { minLength: 1 }).filter((box) => box.some(Boolean));
  fc.assert(
    fc.property(boxes, (box) => {
      const beads = box.flatMap((count, move) => Array(count).fill(move));
      expect(beads.map((_, i) => drawBead(box, (i + 0.5) / beads.length))).toEqual(beads);
    }),
    { seed: 1 },
  );
});

test("no move has fewer than no beads, and no box stays empty", () => {
  const boxes = [[2, 1], [0, 2], [5]];
  payOut(
    [
      [boxes[0], 0],
      [boxes[1], 1],
      [boxes[2], 0],
    ],
    -3,
  );
  expect(boxes).toEqual([[0, 1], [1, 1], [2]]);
});

test.each(LANGUAGES)("each step of the listing has its sentence in %s", (lang) => {
  const words = wordsIn(lang, "beads");
  const told = (tell) => (run) => range(run.length).map((i) => tell(run.stepAt(i), words));
  const paid = [3, 1, -1].map(payRun).map(told(tellPay));
  const scenes = [...LUCKS.map(drawRun).map(told(tellDraw)), ...paid].flat();
  expect(scenes.filter(({ sentence }) => !isWhole(sentence))).toEqual([]);
  expect([...new Set(paid[2].map(({ current }) => current))]).toEqual([-1, 0, 1, 2]);
});

describe("Hexapawn's boxes", () => {
  const { labels } = pawns.pawnShelf();
  const spotOn = (text) => labels.flat().find(({ board }) => formatBoard(board) === text);
  /** Whether O wins, if neither side errs. */
  const wins = ({ status, turn, sons }) =>
    status === "live" ? (turn === 2 ? sons.some(wins) : sons.every(wins)) : status === "O";
  const sonsOf = (spot) =>
    pawns
      .pawnShelf()
      .open(spot)
      .moves.map(([move]) => spot.sons[move]);

  test("there are 19 for 37 boards, and a mirrored label has the mirrored arrows", () => {
    expect([labels.length, labels.flat().length]).toEqual([19, 37]);
    const mirror = (field) => [2, 1, 0, 5, 4, 3, 8, 7, 6][field];
    for (const [spot, other] of labels.filter(({ length }) => length === 2)) {
      const mirrored = pawns
        .arrowsOn(spot)
        .map(({ from, to }) => ({ from: mirror(from), to: mirror(to) }));
      expect(pawns.arrowsOn(other)).toEqual(mirrored);
    }
  });

  test("printed labels and saved beads keep their numbers", () => {
    const named = labels.map(
      ([spot]) =>
        `${pawns.answerNumber(spot)} ${formatBoard(spot.board)} ${pawns.arrowsOn(spot).map(({ from, to }) => `${from}${to}`)}`,
    );
    expect(named.join("; ")).toMatchInlineSnapshot(
      `"1 OOOX---XX 13,14,25; 1 OOO-X-X-X 03,04; 2 O-OX----X 25; 2 O-OOX---X 04,24,25,36; 2 O-OO-X-X- 36,37; 2 O-OXX--X- 04,24,25; 2 OO-XXO--X 04,13; 2 OO-X-X--X 13,14,15; 2 -OOXO---X 13,25,47,48; 2 -OO-X---X 24,25; 2 -OO-X-X-- 24,25; 2 -OO-OXX-- 15,46,47; 3 --OOX---- 24,25,36; 3 --OOOX--- 36,47; 3 O--OX---- 04,36; 3 O--OOX--- 36,47; 3 O--XXX--- 04; 3 -O-XXO--- 13,58; 3 -O--OX--- 15,47"`,
    );
  });

  test("the chapter's two boxes are as it says", () => {
    const [first, blamed] = [lesson.firstBox, lesson.blamed].map(spotOn);
    expect(labels[0][0]).toBe(first);
    expect(sonsOf(first).map(wins)).toEqual([true, false, false]);
    expect(sonsOf(first)[0].sons).toContain(blamed);
    const [, , c, d] = sonsOf(blamed);
    expect(c.sons.some(({ board }) => board.slice(0, 3).includes(1))).toBe(true);
    expect(d.status).toBe("O");
  });

  test("chance makes them unbeatable in a dozen or so losses, and never takes a good bead", () => {
    for (const seed of range(30)) {
      const done = pawns.trainedByChance(seed);
      expect(done.out.length).toBeGreaterThanOrEqual(9);
      expect(done.out.length).toBeLessThanOrEqual(17);
      expect(done.out.filter(([box, move]) => wins(sonsOf(labels[box][0])[move]))).toEqual([]);
      expect(pawns.readTrained(JSON.parse(JSON.stringify(done)))).toEqual(done);

      const boxes = pawns.boxesWithout(done.out);
      const isSafe = (spot) => {
        if (spot.status !== "live") return spot.status === "O";
        if (spot.turn === 1) return spot.sons.every(isSafe);
        const left = sonsOf(spot).filter(
          (_, move) => boxes[pawns.pawnShelf().open(spot).box][move],
        );
        return left.length > 0 && left.every(isSafe);
      };
      expect(isSafe(pawns.pawnSpots()[0])).toBe(true);
    }
  });

  test.each(LANGUAGES)("every moment of a training has its sentence in %s", (lang) => {
    const words = wordsIn(lang, "beads");
    const said = [];
    for (
      let now = { seed: 3, rounds: 0, out: [] };
      pawns.lostGames(pawns.boxesWithout(now.out));
    ) {
      const { trained, bout } = pawns.untilLost(now);
      for (const ply of bout.keys())
        said.push(tellSitting({ bout: bout.slice(0, ply + 1) }, trained, words));
      now = pawns.learntFrom(trained, bout);
      said.push(tellSitting({ bout, paid: true }, now, words));
    }
    expect(said.filter((sentence) => !isWhole(sentence))).toEqual([]);
    expect(said.at(-1)).toContain(words.beads.hand.learnt.slice(0, 15));
  });

  test("saved work that no games can have left is not read", () => {
    const read = (out) => pawns.readTrained({ seed: 1, rounds: 5, out });
    expect(read([[0, 1]])).toBeDefined();
    for (const out of [
      [[0, 0]],
      [
        [0, 1],
        [0, 1],
      ],
      [[19, 0]],
      [[0, 3]],
      [[0]],
      ["01"],
      [null],
      {},
    ])
      expect(read(out)).toBeUndefined();
    fc.assert(
      fc.property(fc.jsonValue(), (value) => pawns.readTrained(value) === undefined),
      { seed: 1 },
    );
  });
});

describe("tic-tac-toe's boxes", () => {
  /** A training that is measured only at its end. */
  const trainedFor = (rounds, settings, seed) =>
    trained({ ...learner, stretch: rounds, most: rounds }, { seed, settings }, () => false);
  const lossesOf = ({ training }) => training.curve.at(-1).slice(1);

  test("there are Michie's 304 for X, and 289 for O", () => {
    const marks = cabinet().labels.map(([spot]) => marksOn(spot));
    expect(range(8).map((count) => marks.filter((each) => each === count).length)).toEqual([
      1, 3, 12, 38, 108, 153, 183, 95,
    ]);
    expect(marks).toEqual(marks.toSorted());
    expect(freshBoxes()[0]).toEqual([8, 8, 8]);
  });

  test("on every board, each free field has beads, and a bead's fields are equally good", () => {
    const { state } = begin(learner, { seed: 1, settings: learner.usual }).training;
    for (const spot of liveSpots()) {
      expect(Object.keys(learner.reasons(state, spot)).map(Number)).toEqual(spot.free);
      const opening = cabinet().open(spot);
      if (!opening) continue;
      const [label] = cabinet().labels[opening.box];
      const ends = (from, fields) => [
        ...new Set(fields.map((field) => row(from.sons[field].board).outcome)),
      ];
      expect(opening.moves.map((fields) => ends(spot, fields))).toEqual(
        cabinet()
          .open(label)
          .moves.map(([field]) => ends(label, [field])),
      );
    }
  });

  test.each(SEEDS)(
    "with seed %i they stop losing to a perfect teacher, and are beaten at a box that it never opens",
    (seed) => {
      const standing = trainedFor(10_000, { teacher: "perfect" }, seed);
      const { opened } = standing.training.state;
      const [toPerfect, toChance] = lossesOf(standing);
      expect([toPerfect, toChance > 0.02, verdictOn(standing)]).toEqual([0, true, "beaten"]);
      expect(opened[standing.view.box]).toBe(0);
      const reach = withinReach(TEACHERS.perfect);
      expect([...opened.keys()].filter((box) => opened[box] && !reach.has(box))).toEqual([]);
      expect(lesson.slipMet).toBe(false);
    },
  );

  test("the sloppy teacher makes them unbeatable with most seeds", () => {
    // The curve takes most of the time, and changes nothing.
    const quick = { ...learner, measure: () => [0], view: undefined };
    const isProved = (standing) => verdictOn(standing) === "unbeatable";
    const proved = SEEDS.map((seed) => trained(quick, { seed }, isProved)).filter(isProved);
    expect(proved.length).toBeGreaterThanOrEqual(0.9 * SEEDS.length);
    expect(standingOf(learner, proved[0].training).view).toBeUndefined();
  });

  test("rewarded for the wrong side, they learn to lose", () => {
    const { curve } = trainedFor(3000, { teacher: "random", rule: "wrong-side" }, 1).training;
    expect(curve[1][2]).toBeGreaterThan(curve[0][2] + 0.2);
  });

  test.each([
    ["typescript", "function reward(w, s) { return w == 0 ? 1 : w == WHO ? 3 : -1 }"],
    ["python", "def reward(w, s): return 1 if w == 0 else 3 if w == WHO else -1"],
  ])("a reader's rule in %s trains as the same rule of ours does", async (language, text) => {
    for (const [who, rule] of [
      ["s", "michie"],
      ["3 - s", "wrong-side"],
    ]) {
      const start = (rule) =>
        begin(learner, { seed: 1, settings: { teacher: "random", rule } }).training;
      const own = advanceOwn(learner, start("strict"));
      const job = jobFor(
        { id: "reward", language, source: text.replace("WHO", who) },
        [],
        learner.own.entry,
      );
      const { answers } = await runHere({ ...job, inputs: [own.next().value] });
      expect(own.next(answers[0].value).value.training.state).toEqual(
        advance(learner, start(rule)).training.state,
      );
    }
  });

  test("half a bead is refused, and so is a saved cabinet of another shape", () => {
    const { training } = begin(learner, { seed: 1, settings: learner.usual });
    const own = advanceOwn(learner, training);
    own.next();
    expect(own.next([1, 0.5, -1, 1, -1, 0.5]).value).toEqual({ unusable: "answer" });

    const { boxes, opened } = training.state;
    const read = (changed) =>
      trainingIn(learner, { ...training, state: { boxes: changed, opened } });
    expect(read(boxes)).toBeDefined();
    for (const other of [
      boxes.slice(1),
      boxes.with(0, [1]),
      boxes.with(0, [0, 0, 0]),
      boxes.with(0, [1, 1, -1]),
    ])
      expect(read(other)).toBeUndefined();
  });
});
