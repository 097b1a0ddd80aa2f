import { type Board, linesThrough } from "@src/games/tic-tac-toe/position.ts";
import { BASICS, freeOn, type MethodTask } from "@src/reader/exercise/kinds/method.ts";
import { asking, NUMBER } from "@src/reader/exercise/kinds/question.ts";

/** The points of the first rule whose player would win on the field. */
const scoring =
  (...rules: [player: number, points: number][]) =>
  (board: Board, field: number): number =>
    rules.find(([player]) => linesThrough(board, field, player).length > 0)?.[1] ?? 0;

const points = scoring([2, 2], [1, 1]);

export const task: MethodTask = {
  ...asking({
    name: "punkte",
    calls: (board) =>
      freeOn(board)
        .sort((a, b) => points(board, b) - points(board, a))
        .map((field) => [field]),
    right: points,
    reading: NUMBER,
    explain(board, field) {
      const player = points(board, field);
      if (!player) return { because: { key: "idle", facts: { field } }, drawn: { here: [field] } };
      const lines = linesThrough(board, field, player);
      return {
        because: { key: player === 2 ? "win" : "stops", facts: { field, line: lines[0] } },
        drawn: { imagined: { [field]: player }, lines },
      };
    },
    mistaken: {
      "always-zero": scoring(),
      "block-first": scoring([1, 1], [2, 2]),
      "points-added": (board, field) =>
        scoring([2, 2])(board, field) + scoring([1, 1])(board, field),
      "points-swapped": [scoring([2, 1], [1, 2]), scoring([1, 2], [2, 1])],
      "no-block": scoring([2, 2]),
      "no-win": scoring([1, 1]),
    },
  }),
  level: "start",
  puzzle: true,
  given: [...BASICS, "Spiel.probe"],
  easier: "order",
  board: "X---O-X--",
};
