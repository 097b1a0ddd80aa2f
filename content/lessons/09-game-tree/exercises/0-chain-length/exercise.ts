import { turnOf } from "@src/games/tic-tac-toe/position.ts";
import { allPositions } from "@src/games/tic-tac-toe/reachable.ts";
import type { SearchCase } from "@src/reader/exercise/given/ask-search.ts";
import { counts } from "@src/reader/exercise/kinds/counting.ts";
import { type SearchTask, searching, sonCases } from "@src/reader/exercise/kinds/search.ts";
import { ANSWERING, STARTING } from "@src/reader/exercise/kinds/value.ts";
import { gotFrom } from "@src/reader/exercise/spelling.ts";

const caseOn = (board: number[]): SearchCase => ({ board, depth: 1, player: turnOf(board) });
const movesIn = (input: SearchCase): number => sonCases(input).length;

export const task: SearchTask = {
  ...searching("chainLength", "first"),
  // An empty chain shows little, so those come last.
  cases: () =>
    allPositions()
      .map(caseOn)
      .map((input) => ({ input, size: movesIn(input) || 10 }))
      .sort((a, b) => a.size - b.size)
      .map(({ input }) => input),
  caseOn,
  given: [],
  entry: "askChainLength",
  easier: "order",
  apart: true,
  board: "XOXXO-O--",
  judge(input, answer) {
    const moves = movesIn(input);
    if (answer.value === moves) return undefined;
    return {
      got: gotFrom(answer),
      wanted: { anyOf: [moves] },
      because: { key: moves > 0 ? "chain" : "empty", facts: { moves, player: input.player } },
    };
  },
  mistakes: {
    ...ANSWERING,
    ...STARTING,
    "empty-chain": (seen) => seen.failsExactly((input) => movesIn(input) === 0),
    "counts-arrows": counts((input) => Math.max(0, movesIn(input) - 1)),
    "one-too-many": counts((input) => movesIn(input) + 1),
    "one-round": (seen) => seen.always((input, { value }) => movesIn(input) === 0 || value === 1),
  },
};
