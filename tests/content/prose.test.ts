// The prose computes its figures. These are its claims in words, held against the reference table.
import { expect, test } from "vitest";
import * as freeFields from "../../content/lessons/02-free-fields/lesson.ts";
import * as winCheck from "../../content/lessons/04-win-check/lesson.ts";
import * as blockCheck from "../../content/lessons/05-block-check/lesson.ts";
import * as fallback from "../../content/lessons/06-random-fallback/lesson.ts";
import * as bot from "../../content/lessons/07-beat-the-bot/lesson.ts";
import * as tree from "../../content/lessons/09-game-tree/lesson.ts";
import * as scoring from "../../content/lessons/10-scoring/lesson.ts";
import * as select from "../../content/lessons/11-select-move/lesson.ts";
import * as depth from "../../content/lessons/12-depth/lesson.ts";
import * as pruning from "../../content/lessons/13-pruning/lesson.ts";
import { missedWins } from "../../src/analysis/blunders.ts";
import { searcher } from "../../src/analysis/search-player.ts";
import { versionPlayer } from "../../src/analysis/versions.ts";
import { distinctLeafs } from "../../src/engine/index.ts";
import { answersOf } from "../../src/games/tic-tac-toe/players.ts";
import {
  chanceOf,
  endOf,
  free,
  parse,
  put,
  row,
  sons,
  valueFor,
  wins,
} from "../reference/facts.ts";
import { live } from "../reference/positions.ts";

const EMPTY = "---------";
const after = (text, ...fields) => fields.reduce((board, field) => put(board, field), parse(text));
const at = (text, ...fields) => row(after(text, ...fields));
const leaves = (board) => (sons(board).length > 0 ? sons(board).flatMap(leaves) : [board]);

/** The game in which X plays these fields and `reply` answers. Also each board that it answers on. */
function played(fields, reply) {
  const asked = [];
  let board = parse(EMPTY);
  for (const field of fields) {
    board = put(board, field);
    if (row(board).status !== "live") break;
    asked.push(board);
    board = put(board, reply(board));
  }
  return { status: row(board).status, asked };
}

test("2: the first free field answers 0, 2 and 4, and can be beaten in three", () => {
  expect(freeFields.replies).toEqual([0, 2, 4]);
  expect(played([6, 7, 8], (board) => free(board)[0]).status).toBe("X");
});

test("4 and 5: the boards pose what the questions say", () => {
  expect([winCheck.probesNeeded, wins(parse(winCheck.winWaiting), 2)]).toEqual([2, [6]]);
  expect(wins(parse(winCheck.twoWins), 2)).toEqual(free(parse(winCheck.twoWins)));
  expect(at(blockCheck.threat)).toMatchObject({ rule: "block", outcome: 0, soundMoves: [3] });
  expect([1, 2].map((mark) => wins(parse(blockCheck.bothClose), mark).length)).toEqual([1, 1]);
  expect(wins(parse(blockCheck.twoThreats), 1)).toHaveLength(2);
  expect(missedWins(versionPlayer("winning"), 2)).toEqual([]);
  expect(blockCheck.lossesOf("swapped")).toBeGreaterThan(blockCheck.lossesOf("whole"));
});

test("6: the recipe beats the fixed fallback, and the place that is rolled is a taken field", () => {
  expect(played(fallback.recipe, (board) => row(board).ruleMoves[0]).status).toBe("X");
  expect(free(parse(fallback.quiet))).not.toContain(fallback.place);
});

test("7: the puzzles, the one answer to a corner, and the centre as the weakest start", () => {
  expect([bot.counted, wins(after(bot.counting, 0), 1)]).toEqual([1, [2]]);
  expect(wins(parse(bot.puzzles[2]), 2)).toHaveLength(1);
  expect(after(bot.trap, 2)).toEqual(parse(bot.puzzles[2]));
  expect(at(bot.trap)).toMatchObject({ rule: "random", outcome: 0 });
  expect(at(EMPTY, 0).soundMoves).toHaveLength(1);
  const [corner, edge, centre] = [0, 1, 4].map((field) => chanceOf(after(EMPTY, field), 1, "X"));
  expect([bot.corner, bot.edge, bot.centre]).toEqual(
    [corner, edge, centre].map((chance) => expect.closeTo(chance, 9)),
  );
  expect([centre < edge, edge < corner]).toEqual([true, true]);
});

test("9: three moves with two answers each, in a tree that goes to every end", () => {
  expect(sons(parse(tree.board)).map((son) => sons(son).length)).toEqual([2, 2, 2]);
  expect(tree.depth).toBe(free(parse(tree.board)).length);
});

test("10: open lines alone do not block and lose without a fork; depth 1 takes every win", () => {
  const blind = (board) => answersOf(searcher(9, "lines"), board)[0];
  expect(blind(parse(scoring.threat))).not.toBe(3);
  const { status, asked } = played([0, 3, 6], blind);
  expect([status, asked.some((board) => wins(board, 1).length > 1)]).toEqual(["X", false]);
  expect(scoring.beatenDepths).toBe(9);
  const ahead = free(parse(EMPTY)).filter((field) => valueFor(after(EMPTY, field), 2, 1) < 0);
  expect(ahead).toEqual([4]);
  const shallow = searcher(1);
  const missed = ({ board, rule, player }) =>
    rule === "win" && !wins(board, player).includes(answersOf(shallow, board)[0]);
  expect(live.filter(missed)).toEqual([]);
});

test("11: X has two winning leaves and gets neither; the dawdler wins either way", () => {
  const [{ tempting }, { dawdling, dawdle }] = [select, scoring];
  expect(leaves(parse(tempting)).filter((leaf) => endOf(leaf) === "X")).toHaveLength(2);
  expect(wins(after(tempting, 0), 1)).toHaveLength(2);
  const lines = [
    [0, 1],
    [1, 0, 6],
    [6, 1],
  ];
  expect(lines.map((line) => at(tempting, ...line).status)).toEqual(["O", "draw", "O"]);
  expect(at(dawdling, dawdle)).toMatchObject({ status: "live", outcome: -1 });
  expect(wins(after(dawdling, dawdle), 2).length).toBeGreaterThan(1);
});

test("12: the corners look best at first, and a fork wins whichever threat is blocked", () => {
  const bestAt = (deep) =>
    free(parse(depth.trap)).filter(
      (field) =>
        valueFor(after(depth.trap, field), 1, deep - 1) + valueFor(parse(depth.trap), 2, deep) ===
        0,
    );
  expect([bestAt(1), bestAt(depth.seesTrap)]).toEqual([[2, 6], at(depth.trap).soundMoves]);
  expect(at(depth.trap, 2, 6, 3, 7).status).toBe("X");
  expect(at(depth.promising, depth.fork, 7, 3).status).toBe("X");
  expect(depth.broken).toBe(0);
});

test("13: field 0 draws, O's first answer to field 1 wins, and the other order cuts less", () => {
  const { hopeless, struckOut } = pruning;
  expect([[0], [1, 3]].map((line) => endOf(after(hopeless, ...line)))).toEqual(["draw", "draw"]);
  expect(at(hopeless, 1, 0).status).toBe("O");
  expect([struckOut[0] > 0, struckOut[1]]).toEqual([true, 0]);
  const mirrored = live.filter(
    ({ board, player }) => distinctLeafs(board, player).length < free(board).length,
  );
  expect(mirrored.length).toBeLessThan(live.length / 2);
});
