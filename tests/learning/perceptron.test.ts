import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as lesson from "../../content/lessons/18-examples/lesson.ts";
import { CODE_LANGUAGES } from "../../src/code/job.ts";
import { seeded } from "../../src/engine/chance.ts";
import { guessWin, signsOf, trainPerceptron } from "../../src/engine/perceptron.ts";
import { boardOf, readBoard } from "../../src/games/tic-tac-toe/notation.ts";
import { liveSpots } from "../../src/games/tic-tac-toe/reachable.ts";
import { adjustRun } from "../../src/learning/perceptron/adjust-run.ts";
import {
  allExamples,
  boardIn,
  NO_WEIGHTS,
  ROUNDS,
  splitBy,
} from "../../src/learning/perceptron/examples.ts";
import perceptron from "../../src/learning/perceptron/learner.ts";
import { meanOf } from "../../src/learning/perceptron/mean.ts";
import { exam, trainedOn } from "../../src/learning/perceptron/trials.ts";
import { tricksOf } from "../../src/learning/perceptron/tricks.ts";
import { advanceOwn, begin, trained, trainingIn } from "../../src/learning/training.ts";
import { tellAdjust } from "../../src/narration/perceptron.ts";
import { jobFor } from "../../src/reader/exercise/case.ts";
import { posedIn } from "../../src/reader/exercise/posed.ts";
import { runHere } from "../../src/sandbox/here.ts";
import { plain } from "../../src/words/fill.ts";
import { LANGUAGES, wordsIn } from "../../src/words/languages.ts";
import { right, wrong } from "../reader/exercise/programs/adjust.ts";
import { positions } from "../reference/positions.ts";

const ALL = allExamples();
const rows = (examples) =>
  examples.map((each) => `${boardIn(each).join("")} ${each[1] > 0}`).sort();
const surplus = (signs) => signs.slice(0, 9).reduce((sum, sign) => sum + sign);
const fully = (seed) => trained(perceptron, { seed }, () => false);
const FIRST = fully(1);
const WEIGHTS = meanOf(FIRST.training.state);

describe("the examples", () => {
  test("are the reference table's final positions", () => {
    const ends = positions.filter(({ status }) => status !== "live");
    expect(rows(ALL)).toEqual(
      ends.map(({ board, status }) => `${board.join("")} ${status === "X"}`).sort(),
    );
    expect(lesson).toMatchObject({ examples: 958, wins: 626, counted: 942, draws: 16 });
  });

  // The Tic-Tac-Toe Endgame data set (David W. Aha, UCI Machine Learning Repository).
  const file = new URL("../../../shared/reference/uci-endgames.csv", import.meta.url);
  test.skipIf(!existsSync(file))(
    "are the UCI file's rows, where it lies beside the project",
    () => {
      const lines = readFileSync(file, "utf8").trim().split(/\r?\n/).slice(1);
      const marks = (line) => line.split(",", 9).map((cell) => "bxo".indexOf(cell));
      expect(rows(ALL)).toEqual(
        lines.map((line) => `${marks(line).join("")} ${line.endsWith("true")}`).sort(),
      );
    },
  );

  test("are split so that no test board is trained on", () => {
    const { training, test } = splitBy(7);
    expect([training.length, test.length]).toEqual([670, 288]);
    expect(rows([...training, ...test])).toEqual(rows(ALL));
  });

  // Two sums above 0 cannot add up to the same as two that are not.
  test("fit no weights: two yeses add up to the same signs as two noes", () => {
    const pairs = (some, others) =>
      some.flatMap(([a]) => others.map(([b]) => `${a.map((sign, i) => sign + b[i])}`));
    const [yes, no] = [1, -1].map((wanted) => ALL.filter(([, answer]) => answer === wanted));
    const draws = no.filter(([signs]) => surplus(signs) > 0);
    const fullWins = yes.filter(([signs]) => !signs.includes(0));
    const ofNoes = new Set(pairs(draws, draws));
    expect(pairs(fullWins, fullWins).some((sum) => ofNoes.has(sum))).toBe(true);
  });
});

describe("the training", () => {
  test("is the listing's", () => {
    const state = perceptron.start({}, seeded(3));
    perceptron.learn(state, { settings: {}, done: 0, rounds: ROUNDS, zufall: seeded(4) });
    expect(meanOf(state)).toEqual(
      trainPerceptron(splitBy(state.split).training, ROUNDS, seeded(4)),
    );
  });

  test("ends by counting marks on every endgame, whatever the seed, and is beaten on both sides", () => {
    for (let seed = 1; seed <= (process.env.EVERY_CASE ? 200 : 8); seed++) {
      const { training, examined } = fully(seed);
      const weights = meanOf(training.state);
      const differing = ALL.filter(
        ([signs]) => guessWin(weights, signs) > 0 !== surplus(signs) > 0,
      );
      expect(differing, `seed ${seed}`).toEqual([]);
      expect(training.curve.at(-1)[1]).toBeGreaterThan(0.95);
      expect(Math.max(...weights) / Math.min(...weights.slice(0, 9))).toBeLessThan(1.3);
      expect(examined.filter(({ loss }) => loss)).toHaveLength(2);
    }
  });

  test("gives a player that takes the heaviest free field, and says so", () => {
    const { state } = FIRST.training;
    const player = perceptron.player(state, {});
    for (const spot of liveSpots()) {
      const [{ field }] = player.moves(spot);
      const reasons = perceptron.reasons(state, spot, {});
      expect(WEIGHTS[field]).toBe(Math.max(...spot.free.map((free) => WEIGHTS[free])));
      expect(reasons[field]).toBe(Math.max(...Object.values(reasons)));
    }
  });

  test("is read back only if it is whole", () => {
    const saved = JSON.parse(JSON.stringify(FIRST.training));
    expect(meanOf(trainingIn(perceptron, saved).state)).toEqual(WEIGHTS);
    const short = { ...saved, state: { ...saved.state, sums: [1] } };
    for (const other of [undefined, "x", short])
      expect(trainingIn(perceptron, other)).toBeUndefined();
  });
});

describe.each(CODE_LANGUAGES)("the reader's %s", (language) => {
  async function drivenBy(program, rounds) {
    const source = program(posedIn("adjust", language).solution, language);
    let now = begin(perceptron, { seed: 1, settings: {}, own: true });
    while (now.training?.rounds < rounds) {
      const stretch = advanceOwn(perceptron, now.training);
      const job = jobFor({ id: "adjust", language, source }, [stretch.next().value], "adjustEach");
      now = stretch.next((await runHere(job)).answers[0].value).value;
    }
    return now;
  }

  test("gives our curve when it is right", async () => {
    for (const program of Object.values(right))
      expect((await drivenBy(program, 300)).training.curve).toEqual(
        FIRST.training.curve.slice(0, 4),
      );
  });

  test("learns nothing with the wrong sign, and is stopped without an answer", async () => {
    expect((await drivenBy(wrong["wrong-way"], 500)).training.curve.at(-1)[1]).toBeLessThan(0.45);
    expect(await drivenBy(wrong["no-answer"], 100)).toEqual({ unusable: "answer" });
  });
});

describe("what the chapter says", () => {
  const share = (marks) => marks.filter(Boolean).length / marks.length;

  test("each way to fool it has a board", () => {
    const tricks = (text) => tricksOf(WEIGHTS, readBoard(text).board);
    expect(["XXXOO----", "X--------", "XXXOO-OO-", "XOXXOOOXX"].map(tricks)).toEqual([
      [],
      ["false-yes"],
      ["false-no"],
      ["false-yes", "real"],
    ]);
    expect([lesson.sum, lesson.withoutBias, lesson.allAdded]).toEqual([2, 3, 4]);
  });

  test("only the memoriser falls in the test", () => {
    const [memoriser, perceptron] = Object.values(exam()).map(({ training, test }) => ({
      training: [...training].map((mark) => mark === "1"),
      test: [...test].map((mark) => mark === "1"),
    }));
    expect(share(memoriser.training)).toBe(1);
    expect(memoriser.test).toEqual(splitBy(1).test.map(([, answer]) => answer === 1));
    expect(Math.abs(share(perceptron.test) - share(perceptron.training))).toBeLessThan(0.02);
  });

  test("one-sided data pass their own test, fail the whole one, and show in the weights", () => {
    const [wins, centre, top] = ["wins", "centre", "top"].map(trainedOn);
    for (const { alike, overall } of [wins, centre, top])
      expect([alike > 0.98, overall < 0.75]).toEqual([true, true]);
    const heaviest = ({ weights }) => weights.indexOf(Math.max(...weights.map(Math.abs)));
    expect([heaviest(wins), heaviest(centre)]).toEqual([9, 4]);
    expect(share(ALL.map(([signs]) => guessWin(wins.weights, signs) > 0))).toBeGreaterThan(0.95);
    expect(top.weights.slice(0, 3).filter((weight) => weight > 0.5)).toHaveLength(3);
  });

  test("every step of the first examples has its sentence, and one example teaches nothing", () => {
    const boards = lesson.firstExamples.map(boardOf);
    const runs = boards.map((_, place) => adjustRun(boards, place));
    expect(runs[0].result).toEqual(signsOf(boards[0]));
    const before = [NO_WEIGHTS, ...runs.map(({ result }) => result)];
    expect(runs.filter(({ result }, i) => `${result}` === `${before[i]}`)).toHaveLength(1);
    for (const run of runs)
      for (const lang of LANGUAGES) {
        const told = run.places.map(({ index }) =>
          tellAdjust(run.stepAt(index), wordsIn(lang, "perceptron")),
        );
        expect(told.filter(({ sentence }) => /[{}#]|undefined|NaN/.test(plain(sentence)))).toEqual(
          [],
        );
        expect(told.at(-1).weights).toEqual(run.result);
      }
  });
});
