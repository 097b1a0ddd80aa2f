import { type Board, statusOf, turnOf } from "@src/games/tic-tac-toe/position.ts";
import { livePositions } from "@src/games/tic-tac-toe/reachable.ts";
import { spelt } from "@src/reader/exercise/definitions.ts";
import type { Valued } from "@src/reader/exercise/given/ask-search.ts";
import { sonCases, sonScores } from "@src/reader/exercise/kinds/search.ts";
import {
  ANSWERING,
  answersLike,
  STARTING,
  unlessNumber,
  valueWith,
} from "@src/reader/exercise/kinds/value.ts";
import type { Task } from "@src/reader/exercise/task.ts";
import type { ValuesCase } from "./given.ts";

const caseOf = (board: Board): ValuesCase => ({
  board,
  values: sonScores(board),
  turn: turnOf(board),
});

/** For X, one move deeper. Only there can every son be a loss, and so worse than any modest start. */
function afterReplies(board: Board): number[] {
  const sons = sonCases({ board, depth: 2, player: turnOf(board) });
  return sons.map((son) => (son.player === 1 ? valueWith({}, son) : 0 - valueWith({}, son)));
}

const chosen = (turn: number, values: number[]): number =>
  turn === 1 ? Math.max(...values) : Math.min(...values);

export const task: Task<ValuesCase, Valued> = {
  writes: "bestValue",
  given: [],
  entry: "askBestValue",
  level: "start",
  puzzle: true,
  easier: "gaps",
  board: "--XX-O-OX",
  cases: () =>
    livePositions()
      .flatMap((board) => [caseOf(board), { ...caseOf(board), values: afterReplies(board) }])
      .sort((a, b) => a.values.length - b.values.length),
  caseOn: (board) => (statusOf(board) === "live" ? caseOf(board) : undefined),
  call: ({ values, turn }, language) =>
    `${spelt("bestValue", language)}([${values.join(", ")}], ${turn})`,
  judge: ({ values, turn }, answer) =>
    unlessNumber(chosen(turn, values), answer, { key: turn === 1 ? "highest" : "lowest" }),
  mistakes: {
    ...ANSWERING,
    ...STARTING,
    "sides-swapped": answersLike(({ values, turn }) => chosen(3 - turn, values)),
    "always-max": answersLike(({ values }) => chosen(1, values)),
    "always-min": answersLike(({ values }) => chosen(2, values)),
    "starts-at-zero": answersLike(
      ...[0, 9, 10, 99, 100].map(
        (size) =>
          ({ values, turn }: ValuesCase) =>
            chosen(turn, [turn === 1 ? 0 - size : size, ...values]),
      ),
    ),
    "first-value": answersLike(({ values }) => values[0]),
    "keeps-last": answersLike(({ values }) => values[values.length - 1]),
  },
};
