import { WIN } from "@src/engine/games/tic-tac-toe.ts";
import { turnOf } from "@src/games/tic-tac-toe/position.ts";
import { livePositions } from "@src/games/tic-tac-toe/reachable.ts";
import type { Facts } from "@src/reader/exercise/exercise.ts";
import type { SearchCase } from "@src/reader/exercise/given/ask-search.ts";
import {
  bySize,
  GAME,
  ranOn,
  type SearchTask,
  searching,
  WALKS,
} from "@src/reader/exercise/kinds/search.ts";
import {
  ANSWERING,
  answersLike,
  type Seen,
  truthOf,
  unlessNumber,
} from "@src/reader/exercise/kinds/value.ts";
import { bestFor, type Half, minimaxWith, scoreForX, UNWRITTEN, worstFor } from "./sides.ts";

const PLAYERS = [1, 2];

/** What pupils take for a number that is low or high enough. */
const STARTS = [0, 1, 2, 8, 9, 10, 99, WIN, WIN + 1];

/** The first player whose half has this fault, be it in one half or in both. The lesson has X's checked before O's is written. */
function whoHas(seen: Seen, half: Half): number | undefined {
  if (answersLike(...[half, {}, UNWRITTEN].map((forO) => minimaxWith(half, forO)))(seen)) return 1;
  return answersLike(minimaxWith({}, half))(seen) ? 2 : undefined;
}

const inAHalf =
  (...halves: Half[]) =>
  (seen: Seen): Facts | undefined => {
    const player = halves.map((half) => whoHas(seen, half)).find(Boolean);
    return player ? { player } : undefined;
  };

const inBoth = (half: Half): ((seen: Seen) => boolean) => answersLike(minimaxWith(half));

const walking = (walk: (values: number[]) => number[]): Half => ({
  pick: (values, player) => bestFor(walk(values), player),
});

const isInner = (input: SearchCase): boolean => truthOf(input).fields.length > 0;

/** The player chooses among leaves, so nothing but their own half is at work. */
const lastMoveOf =
  (player: number) =>
  (input: SearchCase): boolean =>
    input.depth === 1 && input.player === player && isInner(input);

const search = searching("minimax", "game, node");

/** They show a fault in one half apart from the other, and make the plainest examples. */
const oneMoveTrees = (): SearchCase[] =>
  livePositions()
    .filter((_, i) => i % 4 === 0)
    .map((board) => ({ board, depth: 1, player: turnOf(board) }));

export const task: SearchTask = {
  ...search,
  cases: () => bySize([...search.cases(), ...oneMoveTrees()]),
  given: ["sonsOf", "bestValue"],
  entry: "askMinimax",
  easier: "gaps",
  board: "--XXOO-OX",
  judge(input, answer) {
    if (answer.lost) return ranOn(input);
    const { player, depth } = input;
    const { value: own, fields } = truthOf(input);
    const value = player === 1 ? own : 0 - own;
    if (fields.length === 0)
      return unlessNumber(value, answer, { key: "leaf", facts: { player: 1, value } });
    const [field] = fields;
    const key = player === 1 ? "highest" : "lowest";
    const wrong = unlessNumber(value, answer, { key, facts: { depth, field, value } });
    return wrong && { ...wrong, drawn: { imagined: { [field]: player } } };
  },
  mistakes: {
    ...ANSWERING,
    "nothing-kept": inBoth(UNWRITTEN),
    "start-stays": inAHalf(UNWRITTEN),
    "start-unbeatable": inAHalf({ pick: (_, player) => -worstFor(player) }),
    "no-leaf-case": inBoth({ score: ({ player }) => worstFor(player) }),
    "sides-swapped": inBoth({ pick: (values, player) => bestFor(values, 3 - player) }),
    "always-max": inBoth({ pick: (values) => bestFor(values, 1) }),
    "always-min": inBoth({ pick: (values) => bestFor(values, 2) }),
    "scored-for-mover": inBoth({ score: ({ board, player }) => GAME.testBoard(board, player) }),
    "scored-for-o": inBoth({ score: ({ board }) => GAME.testBoard(board, 2) }),
    "value-for-mover": answersLike((input: SearchCase) => truthOf(input).value),
    "sign-changed": inAHalf({ ask: (son, value) => 0 - value(son) }),
    "no-recursion": inAHalf({ ask: scoreForX }),
    "one-son": inAHalf(walking(WALKS["one-son"])),
    "keeps-last": inAHalf(walking((values) => values.slice(-1))),
    "last-son": inAHalf(walking(WALKS["last-son"])),
    "first-son": inAHalf(walking(WALKS["first-son"])),
    "wins-alike": inBoth({ score: (leaf) => Math.max(-WIN, Math.min(WIN, scoreForX(leaf))) }),
    "start-too-good"(seen) {
      for (const size of [...STARTS, -1]) {
        const startOf = (player: number): number => (player === 1 ? 0 - size : size);
        const player = whoHas(seen, {
          pick: (values, turn) => bestFor([startOf(turn), ...values], turn),
        });
        if (player) return { player, start: startOf(player) };
      }
      return undefined;
    },
    "son-for-value": (seen) =>
      seen.trials.every(
        ({ input, answer }) => !lastMoveOf(1)(input) || answer?.value === "<object>",
      ),
    "tree-ignored": (seen) => seen.answered.some(({ answer }) => answer.lost),
    // The last two name no cause, but they tell where to look.
    "one-half"(seen) {
      const [player, ...more] = PLAYERS.filter((each) => seen.rightOn(lastMoveOf(each)) < 1);
      return player && more.length === 0 ? { player } : undefined;
    },
    "only-deeper": (seen) => seen.rightOn(({ depth }) => depth <= 1) === 1,
  },
};
