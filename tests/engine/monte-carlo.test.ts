import { expect, test } from "vitest";
import { engineFile, engineFiles } from "../../src/code/engine-files.ts";
import { seeded } from "../../src/engine/chance.ts";
import { withCounts } from "../../src/engine/counted.ts";
import {
  cached,
  connectFour,
  gameTree,
  hexapawn,
  monteCarloMove,
  nim,
  ticTacToe,
} from "../../src/engine/index.ts";
import { playout, searchRound } from "../../src/engine/monte-carlo.ts";
import { turnOf } from "../../src/games/tic-tac-toe/position.ts";
import { livePositions } from "../../src/games/tic-tac-toe/reachable.ts";
import { runHere } from "../../src/sandbox/here.ts";
import { inOrder, sonsOf } from "../../src/search/nodes.ts";
import { endOf, parse, row } from "../reference/facts.ts";
import { positions } from "../reference/positions.ts";
import { sampled } from "../sampled.ts";

const GAME = cached(ticTacToe);
const LIVE = livePositions();
const misplayed = (boards, rounds) =>
  boards.filter((board) => {
    const { newBoard } = monteCarloMove(GAME, board, rounds, turnOf(board), seeded(1));
    return endOf(newBoard) !== endOf(board);
  }).length;

test("with one seed, ten times the rounds misplay far fewer positions, and 1,000 rounds none", () => {
  expect([misplayed(LIVE, 10), misplayed(LIVE, 100), misplayed(sampled(LIVE, 15), 1000)]).toEqual([
    454, 66, 0,
  ]);
});

test("a playout from a finished board draws no lot, and tells the result from either side", () => {
  const never = () => expect.unreachable();
  for (const { board } of positions.filter(({ status }) => status !== "live")) {
    const forX = { X: 1, draw: 0, O: -1 }[row(board).status];
    expect([1, 2].map((turn) => playout(ticTacToe, board, turn, never))).toEqual([forX, 0 - forX]);
  }
});

test("a node's counts are those of its sons with the sign changed, and of its own first playout", () => {
  const root = withCounts(gameTree(ticTacToe, parse("X-O-X----"), 0, 2));
  const zufall = seeded(3);
  for (let round = 0; round < 400; round++) searchRound(ticTacToe, root, zufall);
  expect(root.visits).toBe(400);
  for (const node of inOrder(root).filter(({ son }) => son)) {
    const sum = (name) => sonsOf(node).reduce((total, son) => total + son[name], 0);
    const own = node === root ? 0 : 1;
    expect(node.visits - sum("visits")).toBe(own);
    expect(Math.abs(node.points + sum("points"))).toBeLessThanOrEqual(own);
  }
});

test("it plays the other games, for either player, and leaves the board as it was", () => {
  for (const player of [1, 2])
    expect(monteCarloMove(nim, Object.freeze([1, 2, 4]), 2000, player, seeded(1))).toEqual({
      newBoard: [1, 2, 3],
    });
  expect(hexapawn.buildLeafs(hexapawn.start, 1)).toContainEqual(
    monteCarloMove(hexapawn, hexapawn.start, 1, 1).newBoard,
  );
  const threat = connectFour.start.with(35, 1).with(36, 1).with(37, 1).with(28, 2).with(29, 2);
  expect(monteCarloMove(connectFour, threat, 500, 2, seeded(1)).newBoard[38]).toBe(2);
});

test("bad arguments are refused with their cause", () => {
  const { start } = ticTacToe;
  for (const rounds of [0, -1, 1.5, Number.NaN, Infinity, "10", undefined])
    expect(() => monteCarloMove(ticTacToe, start, rounds, 1)).toThrow(
      /number of rounds must be a whole number, at least 1/,
    );
  expect(() => monteCarloMove(ticTacToe, [1, 2], 10, 1)).toThrow(/nine numbers/);
  expect(() => monteCarloMove(connectFour, start, 10, 1)).toThrow(/42 numbers/);
  expect(() => monteCarloMove(ticTacToe, start, 10, "X")).toThrow(/1 or 2/);
  expect(() => monteCarloMove(ticTacToe, parse("XXXOO----"), 1e12, 2)).toThrow(/game is over/);
  for (const zufall of [7, null, () => 1, () => undefined])
    expect(() => monteCarloMove(ticTacToe, start, 10, 1, zufall)).toThrow(/like Math.random/);
});

test("Python makes the same moves from the same seeds", async () => {
  const inputs = [
    ...sampled(LIVE, 40).map((board, seed) => [0, board, 40, turnOf(board), seed]),
    ...[1, 2].map((seed) => [1, connectFour.start, 30, 1, seed]),
  ];
  const { answers } = await runHere({
    language: "python",
    parts: [
      ...engineFiles("python").map((source) => ({ source })),
      { source: engineFile("games/connect-four", "python"), provides: ["connect_four"] },
      {
        source:
          "def ask(x): return monte_carlo_move([tic_tac_toe, connect_four][x[0]], *x[1:4], seeded(x[4]))",
      },
    ],
    entry: "ask",
    inputs,
  });
  expect(answers.map(({ value }) => value)).toEqual(
    inputs.map(
      ([game, board, rounds, player, seed]) =>
        monteCarloMove([ticTacToe, connectFour][game], board, rounds, player, seeded(seed))
          .newBoard,
    ),
  );
});
