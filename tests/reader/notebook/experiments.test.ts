// Each chapter's experiment, as it stands and with the change that its question asks for.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { board as chapterTree } from "../../../content/lessons/09-game-tree/lesson.ts";
import { connectFour } from "../../../src/engine/index.ts";
import { posedIn } from "../../../src/reader/exercise/posed.ts";
import { PROGRAM_TASKS } from "../../../src/reader/exercise/tasks.ts";
import { piecesOf } from "../../../src/reader/notebook/drawing.ts";
import { experimentOf } from "../../../src/reader/notebook/experiments.ts";
import { playJob } from "../../../src/reader/notebook/job.ts";
import { runHere } from "../../../src/sandbox/here.ts";
import { endOf, free, parse, put, row, valueFor, wins } from "../../reference/facts.ts";
import { jobOf, ran } from "./run.ts";

const LESSONS = "content/lessons";
const FOLDERS = readdirSync(LESSONS);
const slugOf = (folder) => folder.replace(/^\d+-/, "");
const SLUGS = FOLDERS.map(slugOf);
const RIGHT = import.meta.glob("../exercise/programs/*.ts", { eager: true });

/** What to find and what to put, in TypeScript and, if that differs, in Python. */
const CHANGES = {
  board: [["[0, 1, 2]", "[1, 2, 3]"]],
  "free-fields": [["leer[0]", "leer[1]"]],
  backup: [
    ["spiel.spielstand", "[...spiel.spielstand]"],
    ["spiel.spielstand", "spiel.spielstand[:]"],
  ],
  "win-check": [
    ["true", "false"],
    ["True", "False"],
  ],
  "block-check": [["0,2,0", "0,0,2"]],
  "random-fallback": [["0,1,0", "1,0,0"]],
  "beat-the-bot": [["1,0,2", "1,2,0"]],
  recursion: [["matches - 2", "matches - 4"]],
  "game-tree": [["first.son", "first.next"]],
  scoring: [["mine - theirs", "mine"]],
  "select-move": [
    ["return testBoard", "return -testBoard"],
    ["return test_board", "return -test_board"],
  ],
  depth: [["2,0,0", "0,2,0"]],
  pruning: [
    ["beta = Infinity", "beta = 0"],
    ["beta = math.inf", "beta = 0"],
  ],
  matchboxes: [["prize = 3", "prize = 100"]],
  network: [["neurons = 1", "neurons = 8"]],
  "other-games": [["[1, 2]", "[1, 3]"]],
  examples: [
    ["signs[4] === 1", "signs[4] === signs[0]"],
    ["signs[4] == 1", "signs[4] == signs[0]"],
  ],
  "your-player": [["0,2,6,8, 1,3,5,7", "1,3,5,7, 0,2,6,8"]],
  playouts: [["rounds = 20", "rounds = 200"]],
};

function sourcesOf(slug, language, change = CHANGES[slug].at(language === "python" ? -1 : 0)) {
  const source = experimentOf(slug, language);
  const around = source.split(change[0]);
  expect(around, "the reader finds the place just once").toHaveLength(2);
  return [source, around.join(change[1])];
}

async function shownBy(source, language, passed = {}) {
  const { cells, fault } = await ran(language, [source], { passed });
  expect(fault).toBeUndefined();
  return piecesOf(cells[0]);
}

/** What is shown before the change, and after it. */
const shown = (slug, language = "typescript", change = undefined) =>
  Promise.all(sourcesOf(slug, language, change).map((source) => shownBy(source, language)));
const kinds = (pieces) => pieces.map(({ kind }) => kind);

/** Every game against the function that a cell hands to `play`: the fields of X, and the end. */
async function gamesAgainst(source, language) {
  const job = jobOf(language, [source]);
  const ended = {};
  let open = [{ fields: "", board: parse("---------") }];
  const going = ({ fields, board }) => {
    if (row(board).status !== "live") ended[fields] = row(board).status;
    return !ended[fields];
  };
  while (open.length > 0) {
    const asked = open
      .flatMap(({ fields, board }) =>
        free(board).map((field) => ({ fields: fields + field, board: put(board, field) })),
      )
      .filter(going);
    const { answers } = await runHere(playJob(job, 0, { boards: asked.map((a) => a.board) }));
    open = asked
      .map(({ fields, board }, i) => ({ fields, board: put(board, answers[i].value.value) }))
      .filter(going);
  }
  return ended;
}

const games = (slug, language = "typescript") =>
  Promise.all(sourcesOf(slug, language).map((source) => gamesAgainst(source, language)));

describe.each(FOLDERS)("the experiment of %s", (folder) => {
  const slug = slugOf(folder);

  test("is posed once before the recap, and names only code that it holds", () => {
    const lacking = (text, language) =>
      [...text.matchAll(/`-?(.+?)`/g)]
        .map(([, name]) => name)
        .filter((name) => !sourcesOf(slug, language).join("\n").includes(name));
    const PYTHON = /<Py>.*?<\/Py>/gs;
    for (const lang of ["de", "en"]) {
      const text = readFileSync(`${LESSONS}/${folder}/${lang}.mdx`, "utf8");
      const [, question, rest, ...more] = text.split(/<\/?Experiment>/);
      expect([rest.includes("<Recap>"), more]).toEqual([true, []]);
      expect(lacking(question.replace(PYTHON, ""), "typescript")).toEqual([]);
      expect(lacking(question.match(PYTHON)?.join() ?? "", "python")).toEqual([]);
    }
  });

  test.each(["typescript", "python"])("is a few short lines of %s", (language) => {
    const source = experimentOf(slug, language);
    const lines = source.trimEnd().split("\n");
    expect(source).not.toContain("import");
    expect(lines.length).toBeLessThanOrEqual(12);
    expect(lines.filter((line) => line.length > 60)).toEqual([]);
  });

  test("shows the same in both code languages, before and after the change", async () => {
    const [typescript, python] = [await shown(slug), await shown(slug, "python")];
    expect(kinds(typescript[0])[0]).toMatch(/^(boards|tree|chart|table|play)$/);
    if (slug === "random-fallback") expect(python.map(kinds)).toEqual(typescript.map(kinds));
    else expect(python).toEqual(typescript);
    if (typescript[0][0].kind === "play")
      expect(await games(slug, "python")).toEqual(await games(slug));
  });
});

describe("with the reader's answers in place of ours", () => {
  const answersTo = ({ id }, language) =>
    Object.values(RIGHT[`../exercise/programs/${id}.ts`].right).map((program) =>
      program(posedIn(id, language).solution, language),
    );
  const most = Math.max(...PROGRAM_TASKS.map((task) => answersTo(task, "typescript").length));
  // Python is slow, so it gets one set of answers.
  const sets = [...Array(most).keys()].map((n) => ["typescript", n]).concat([["python", 0]]);

  test.each(sets)("every experiment runs in %s, with right answer %i", async (language, n) => {
    const passed = Object.fromEntries(
      PROGRAM_TASKS.map((task) => {
        const answers = answersTo(task, language);
        return [task.id, answers[n % answers.length]];
      }),
    );
    for (const slug of SLUGS) {
      const source = experimentOf(slug, language);
      const usual = await shownBy(experimentOf(slug, "typescript"), "typescript");
      const own = await shownBy(source, language, passed);
      expect(kinds(own), slug).toEqual(kinds(usual));
      // A passed answer may know nothing but tic-tac-toe, and would leave stones in the air.
      if (slug === "other-games") connectFour.checkBoard(own[0].boards[0]);
      if (own[0].kind !== "play") continue;
      const job = playJob(jobOf(language, [source], { passed }), 0, {
        boards: [parse("XX-OO-X--")],
      });
      expect((await runHere(job)).answers[0].value, slug).toEqual({ value: 5 });
    }
  });
});

describe("what the questions say, and what they lead to", () => {
  const boards = async (slug) => (await shown(slug)).map(([piece]) => piece.boards);
  const values = async (...given) => (await shown(...given)).map((pieces) => pieces.at(-1).values);

  test("1: a mark beside the board lands in a lower row", async () => {
    expect(await boards("board")).toEqual([[parse("XXX------")], [parse("-XXX-----")]]);
    const [, [bottom]] = await shown("board", "typescript", ["[0, 1, 2]", "[6, 7, 8]"]);
    expect(bottom.boards).toEqual([parse("------XXX")]);
  });

  test("2: the first free field wins for X, the second for O", async () => {
    expect((await boards("free-fields")).map(([end]) => row(end).status)).toEqual(["X", "O"]);
  });

  test("3: without a copy, every picture is the last one", async () => {
    const [before, after] = await boards("backup");
    expect(before).toEqual(after.map(() => after.at(-1)));
    expect(after.map((board) => free(board).length)).toEqual([8, 7, 6, 5, 4]);
  });

  test("4: the dodger can be forced to win, but only with its last move", async () => {
    const lengths = (ended) =>
      new Set(Object.keys(ended).flatMap((fields) => (ended[fields] === "O" ? fields.length : [])));
    expect((await games("win-check")).map(lengths)).toEqual([new Set([3, 4]), new Set([4])]);
  });

  test("5: the chain of blocks dies away, or ends in a win for O", async () => {
    const [before, after] = await boards("block-check");
    expect(before.map((board) => free(board).length)).toEqual([5, 4, 3, 2, 2]);
    expect(after.map((board) => row(board).status)).toEqual([...Array(4).fill("live"), "O"]);
  });

  test.each(["typescript", "python"])(
    "6: the edge costs X much of its lead in %s",
    async (code) => {
      const [centre, edge] = (await values("random-fallback", code)).map(([x, o]) => x - o);
      expect(edge).toBeGreaterThan(100);
      expect(edge).toBeLessThan(centre * 0.6);
    },
  );

  test("7: the fork is still there after the edge, but O wins first", async () => {
    const [corner, edge] = (await shown("beat-the-bot")).map(([{ boards }, { labels, values }]) => {
      const forks = labels.filter((_, i) => values[i] > 1).map(Number);
      return [endOf(boards[0]), forks, wins(put(boards[0], forks[0]), 2)];
    });
    expect([corner, edge]).toEqual([
      ["X", [6], []],
      ["draw", [6], [7]],
    ]);
  });

  test("recursion: every third heap is lost, and with one or four it is two in five", async () => {
    const lost = (bars) => [...bars.keys()].filter((heap) => bars[heap] === 0);
    expect((await values("recursion")).map(lost)).toEqual([
      [0, 3, 6, 9, 12],
      [0, 2, 5, 7, 10, 12],
    ]);
  });

  test("8: it is the chapter's tree, and `next` holds both brothers with all below them", async () => {
    const [[son, sonCount], [next, nextCount]] = await shown("game-tree");
    expect(son.nodes[0].board).toEqual(parse(chapterTree));
    const sons = ({ nodes }) => nodes.filter(({ father }) => father === 0).length;
    expect([sons(son), sons(next)]).toEqual([3, 1]);
    expect(nextCount.values[1]).toBeLessThan(sonCount.values[1] / 2);
  });

  test("9: one's own lines tell no move from another, and the other's rank them all", async () => {
    const [both, mine] = await values("scoring");
    const [, theirs] = await values("scoring", "typescript", ["mine - theirs", "-theirs"]);
    expect(mine).toEqual(Array(9).fill(8));
    expect(theirs).toEqual(both.map((score) => score - 8));
  });

  test("10: the game is a draw, but if a line loses, O cannot avoid one", async () => {
    expect((await boards("select-move")).map((film) => row(film.at(-1)).status)).toEqual([
      "draw",
      "O",
    ]);
  });

  test("11: the value zigzags, and the lost board looks much the same until depth 5", async () => {
    const [corner, edge] = await values("depth");
    const exact = (text) => [1, 2, 3, 4, 5, 6].map((depth) => valueFor(parse(text), 1, depth));
    expect([corner, edge]).toEqual([exact("O---X----"), exact("-O--X----")]);
    expect(corner.slice(1).map((value, i) => Math.sign(value - corner[i]))).toEqual([
      -1, 1, -1, 1, -1,
    ]);
    expect(edge.map((value, i) => Math.abs(value - corner[i]) > 1).indexOf(true) + 1).toBe(5);
  });

  test("12: the values stay, and most is saved after the centre", async () => {
    const [before, after] = (await shown("pruning")).map(([{ rows }]) => rows);
    expect([...before, ...after].map(([, value]) => value)).toEqual(Array(6).fill("0"));
    const [corner, edge, centre] = after.map(([, , nodes], i) => nodes / before[i][2]);
    expect([centre < edge, edge < corner, corner < 1]).toEqual([true, true, true]);
  });

  test("18: one weight answers the first question, and none the second", async () => {
    const [[weights, first], [, second]] = await shown("examples");
    expect(weights.values[4]).toBe(Math.max(...weights.values));
    expect(first.text.trim()).toBe("288 / 288");
    expect(Number.parseInt(second.text, 10) / 288).toBeLessThan(0.75);
  });

  test("19: one neuron cannot tell whether two marks are alike, and eight can", async () => {
    const [one, eight] = (await values("network")).map((bars) =>
      bars.filter((value, i) => Math.abs(value - [1, -1, -1, 1][i]) < 0.1),
    );
    expect([one.length <= 2, eight.length]).toEqual([true, 4]);
  });

  test("13: depth 1 beats depth 2, and loses to depth 3", async () => {
    const scores = (await boards("other-games")).map(([end]) => connectFour.testBoard(end, 1));
    expect(scores.map((score) => Math.trunc(score / 1000))).toEqual([1, -1]);
  });

  test("matchboxes: most find the best move, and fewer with a huge reward", async () => {
    const [small, huge] = (await values("matchboxes")).map((liked) => liked[2]);
    expect([small > 70, small < 100, huge < small - 15]).toEqual([true, true, true]);
  });

  test("playouts: with more rounds, more seeds find a win, but they do not agree", async () => {
    const [few, many] = await values("playouts");
    const winning = (bars) => bars[3] + bars[6] + bars[8];
    expect(winning(many)).toBeGreaterThan(winning(few) + 5);
    expect(many.filter(Boolean).length).toBeGreaterThan(1);
  });

  test("14: the edges stop the fork from two corners, but lose to the centre", async () => {
    const [corners, edges] = (await games("your-player")).map((ended) =>
      Object.keys(ended).filter((fields) => ended[fields] === "X"),
    );
    const opening = (start) => (fields) => fields.startsWith(start);
    expect([corners.some(opening("08")), edges.some(opening("08"))]).toEqual([true, false]);
    expect([corners.some(opening("4")), edges.some(opening("4"))]).toEqual([false, true]);
  });
});
