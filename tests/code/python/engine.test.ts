import rules from "listing:rules";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import scoring from "program:scoring";
import twins from "python:listings";
import { expect, test } from "vitest";
import { engineFiles } from "../../../src/code/engine-files.ts";
import { LARGEST_SEED, seeded } from "../../../src/engine/chance.ts";
import {
  buildLeafs,
  distinctLeafs,
  makeMove,
  prunedMove,
  Spiel,
  ticTacToe,
} from "../../../src/engine/index.ts";
import { perceptronMove } from "../../../src/engine/perceptron.ts";
import { GAMES } from "../../../src/games/catalogue.ts";
import { seenBy, turnOf } from "../../../src/games/tic-tac-toe/position.ts";
import { livePositions } from "../../../src/games/tic-tac-toe/reachable.ts";
import { runHere } from "../../../src/sandbox/here.ts";
import { inOrder } from "../../../src/search/nodes.ts";
import { textOf } from "../../../src/trace/listing.ts";
import { silent } from "../../../src/trace/tracer.ts";
import { randomGames } from "../../games/random-games.ts";

const ENGINE = [...engineFiles("python"), readFileSync("src/code/python/twins/scenes.py", "utf8")];

/** What the Python expression gives for each input `x`. `version` takes the place of its files. */
async function answers(expression, inputs, version?) {
  const edited = version ? [twins[version].lines.map(textOf).join("\n")] : [];
  const sources = [...ENGINE, ...edited, `def ask(x): return ${expression}`];
  const outcome = await runHere({
    language: "python",
    parts: sources.map((source) => ({ source })),
    entry: "ask",
    inputs,
  });
  expect(outcome.fault).toBeUndefined();
  return outcome.answers.map(({ value, fault }) => fault?.original ?? value);
}

const LIVE = livePositions();
const EVERY_BOARD = Array.from({ length: 3 ** 9 }, (_, n) =>
  [...n.toString(3).padStart(9, "0")].map(Number),
);

test("a seed gives the same rolls", async () => {
  const seeds = [0, LARGEST_SEED, ...Array.from({ length: 500 }, (_, i) => i * 1_999_993 + 1)];
  expect(await answers("[draw() for draw in [seeded(x)] * 9]", seeds)).toEqual(
    seeds.map((seed) => Array.from({ length: 9 }, seeded(seed))),
  );
});

test("a perceptron makes the same moves", async () => {
  const weights = [3, -1, 4, 1, 5, 9, 2, 6, 5, -3];
  expect(await answers(`perceptron_move([${weights}], x, whose_turn(x))`, LIVE)).toEqual(
    LIVE.map((board) => perceptronMove(weights, board, turnOf(board))),
  );
});

test("the questions about a board have the same answers on all 19,683 boards", async () => {
  const ask = `[[s.gewonnen(1), s.gewonnen(2), s.brettVoll(), s.freieFelder(), s.aktiverSpieler,
    build_leafs(x, 2)] for s in [Spiel(x)]][0]`;
  expect(await answers(ask, EVERY_BOARD)).toEqual(
    EVERY_BOARD.map((board) => {
      const s = new Spiel(board);
      const asked = [s.gewonnen(1), s.gewonnen(2), s.brettVoll(), s.freieFelder()];
      return [...asked, s.aktiverSpieler, buildLeafs(board, 2)];
    }),
  );
});

test.each(Object.keys(scoring))("the scoring %s agrees on all boards", async (name) => {
  const { testBoard } = scoring[name];
  expect(
    await answers("[test_board(x, 1), test_board(x, 2)]", EVERY_BOARD, `scoring/${name}`),
  ).toEqual(EVERY_BOARD.map((board) => [testBoard(board, 1), testBoard(board, 2)]));
});

test.each(Object.keys(rules))(
  "the player %s makes the same move in every position",
  async (name) => {
    const Version = rules[name].load(silent).Spiel;
    const inputs = LIVE.map((board, seed) => [seenBy(board, turnOf(board)), seed]);
    const ask = "[[s.computerZug(), s.spielstand] for s in [Spiel(x[0], seeded(x[1]))]][0]";
    expect(await answers(ask, inputs, `rules/${name}`)).toEqual(
      inputs.map(([board, seed]) => [new Version(board, seeded(seed)).computerZug(), board]),
    );
  },
);

test("mirror images are dropped alike in every position", async () => {
  expect(await answers("distinct_leafs(x, whose_turn(x))", LIVE)).toEqual(
    LIVE.map((board) => distinctLeafs(board, turnOf(board))),
  );
});

test.each([1, 2, 9])("both searches agree in every position at depth %i", async (depth) => {
  const ask = `[make_move(game, x, ${depth}, whose_turn(x)), counted(*pruned_move(game, x, ${depth}, whose_turn(x)))]
game = cached(tic_tac_toe)
def size(node): return 1 + size(node.son) + size(node.next) if node else 0
def counted(board, value, root): return board, value, size(root)`;
  expect(await answers(ask, LIVE)).toEqual(
    LIVE.map((board) => {
      const plain = makeMove(ticTacToe, board, depth, turnOf(board));
      const { newBoard, value, root } = prunedMove(ticTacToe, board, depth, turnOf(board));
      return [
        [plain.newBoard, plain.value],
        [newBoard, value, inOrder(root).length],
      ];
    }),
  );
});

test("bad arguments are refused with their cause", async () => {
  const calls = [
    "Spiel([1, 2])",
    "Spiel([1, 1, 1, 2, 2, 0, 0, 0, 0]).computerZug()",
    "check_search(tic_tac_toe, [0] * 9, 0, 1)",
    "check_search(tic_tac_toe, [0] * 9, 1, 3)",
  ];
  expect(await answers("eval(x)", calls)).toEqual(
    [/nine numbers/, /player 1 has won/, /at least 1/, /1 or 2/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
});

test.skipIf(spawnSync("python3", ["--version"]).status !== 0)(
  "the files import one another under a plain python3",
  () => {
    const program = `import alpha_beta, maus_klick, spiel, games.mirrors
from games.tic_tac_toe import tic_tac_toe
board = [1, 1, 0, 0, 2, 0, 0, 0, 0]
print(spiel.Spiel(board).computerZug(), alpha_beta.pruned_move(tic_tac_toe, board, 2, 2)[0])`;
    const { stdout, stderr } = spawnSync("python3", ["-B", "-c", program], {
      cwd: "src/engine/python",
      encoding: "utf8",
    });
    expect(stderr + stdout.trim()).toBe("2 [1, 1, 2, 0, 2, 0, 0, 0, 0]");
  },
);

test.each(Object.values(GAMES))(
  "$name has the same moves and scores in Python",
  async ({ name, game }) => {
    const twin = name.replaceAll("-", "_");
    const sources = ["lines", "guards", "game", `games/${twin}`].map((file) =>
      readFileSync(`src/engine/python/${file}.py`, "utf8"),
    );
    const ask = `def ask(x): return [${twin}.start, ${twin}.build_leafs(*x), ${twin}.test_board(*x)]`;
    const plies = randomGames(game, 150, seeded(13)).map(({ board, turn }) => [board, turn]);
    const { answers } = await runHere({
      language: "python",
      parts: [...sources, ask].map((source) => ({ source })),
      entry: "ask",
      inputs: plies,
    });
    expect(answers.map(({ value }) => value)).toEqual(
      plies.map((ply) => [game.start, game.buildLeafs(...ply), game.testBoard(...ply) + 0]),
    );
  },
);
