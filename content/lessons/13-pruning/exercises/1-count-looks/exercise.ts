import { type Board, statusOf, turnOf } from "@src/games/tic-tac-toe/position.ts";
import { livePositions } from "@src/games/tic-tac-toe/reachable.ts";
import { spelt } from "@src/reader/exercise/definitions.ts";
import type { Valued } from "@src/reader/exercise/given/ask-search.ts";
import { sonScores } from "@src/reader/exercise/kinds/search.ts";
import {
  ANSWERING,
  answersLike,
  STARTING,
  unlessNumber,
} from "@src/reader/exercise/kinds/value.ts";
import type { Task } from "@src/reader/exercise/task.ts";
import type { BoundCase } from "./given.ts";

const caseOf = (board: Board, bound: number): BoundCase => ({
  board,
  values: sonScores(board),
  bound,
});

/** The values up to the first that `cuts`, which itself counts as `last`. */
const looksUntil =
  (cuts: (value: number, bound: number) => boolean, last = 1) =>
  ({ values, bound }: BoundCase): number => {
    const place = values.findIndex((value) => cuts(value, bound));
    return place < 0 ? values.length : place + last;
  };

const reaches = (value: number, bound: number): boolean => value >= bound;

export const task: Task<BoundCase, Valued> = {
  writes: "countLooks",
  given: [],
  entry: "askCountLooks",
  level: "start",
  puzzle: true,
  easier: "order",
  board: "-O--X----",
  cases: () =>
    livePositions(1)
      .flatMap((board) => [0, 2, 4].map((bound) => caseOf(board, bound)))
      .sort((a, b) => a.values.length - b.values.length),
  caseOn: (board) =>
    statusOf(board) === "live" && turnOf(board) === 1 ? caseOf(board, 4) : undefined,
  call: ({ values, bound }, language) =>
    `${spelt("countLooks", language)}([${values.join(", ")}], ${bound})`,
  judge(input, answer) {
    const count = looksUntil(reaches)(input);
    const value = input.values[count - 1];
    const key = reaches(value, input.bound) ? "reached" : "unreached";
    return unlessNumber(count, answer, { key, facts: { count, value } });
  },
  mistakes: {
    ...ANSWERING,
    ...STARTING,
    "never-cuts": answersLike(looksUntil(() => false)),
    "uncut-uncounted": (seen) =>
      seen.failsExactly(({ values, bound }) => Math.max(...values) < bound),
    "always-cuts": answersLike(looksUntil(() => true)),
    "counted-late": answersLike(looksUntil(reaches, 0)),
    "tie-goes-on": answersLike(looksUntil((value, bound) => value > bound)),
    "cut-reversed": answersLike(
      looksUntil((value, bound) => value <= bound),
      looksUntil((value, bound) => value < bound),
    ),
  },
};
