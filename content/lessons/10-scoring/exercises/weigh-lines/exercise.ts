import { statusOf } from "@src/games/tic-tac-toe/position.ts";
import { livePositions } from "@src/games/tic-tac-toe/reachable.ts";
import type { Valued } from "@src/reader/exercise/given/ask-search.ts";
import {
  ANSWERING,
  answersLike,
  STARTING,
  unlessNumber,
} from "@src/reader/exercise/kinds/value.ts";
import type { Task } from "@src/reader/exercise/task.ts";
import { marksByLine, scoring } from "../scoring.ts";
import type { ScoreCase } from "../test-board/given.ts";

/** For a line with no, one and two marks. */
const POINTS = [0, 1, 3];

function pointsOf(input: ScoreCase, points = POINTS, blockedToo = false): number {
  const lines = marksByLine(input).filter(([, other]) => blockedToo || other === 0);
  return lines.reduce((sum, [own]) => sum + points[own], 0);
}

const turned = ({ board, player }: ScoreCase): ScoreCase => ({ board, player: 3 - player });

const leadOf = (input: ScoreCase, points = POINTS, blockedToo = false): number =>
  pointsOf(input, points, blockedToo) - pointsOf(turned(input), points, blockedToo);

const boards = scoring("weighLines", livePositions);

export const task: Task<ScoreCase, Valued> = {
  ...boards,
  caseOn: (board) => (statusOf(board) === "live" ? boards.caseOn(board) : undefined),
  given: ["LINIEN"],
  entry: "askWeighLines",
  level: "further",
  easier: "order",
  board: "XO--X----",
  judge(input, answer) {
    const [mine, theirs] = [pointsOf(input), pointsOf(turned(input))];
    const facts = { player: input.player, mine, theirs, value: mine - theirs };
    return unlessNumber(mine - theirs, answer, { key: "points", facts });
  },
  mistakes: {
    ...ANSWERING,
    ...STARTING,
    "own-only": answersLike((input) => pointsOf(input)),
    reversed: answersLike((input) => leadOf(turned(input))),
    "blocked-too": answersLike((input) => leadOf(input, POINTS, true)),
    "pair-weight": answersLike(
      ...[0, 1, 2, 4].map((pair) => (input: ScoreCase) => leadOf(input, [0, 1, pair])),
    ),
    "player-ignored": answersLike(
      ...[1, 2].map((player) => (input: ScoreCase) => leadOf({ ...input, player })),
    ),
  },
};
