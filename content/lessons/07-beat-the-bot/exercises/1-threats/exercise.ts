import { LINIEN } from "@src/engine/lines.ts";
import { type Board, linesThrough, withMark } from "@src/games/tic-tac-toe/position.ts";
import {
  BASICS,
  changedFields,
  freeOn,
  isQuiet,
  type MethodTask,
  threatsAfter,
} from "@src/reader/exercise/kinds/method.ts";
import { asking, NUMBER } from "@src/reader/exercise/kinds/question.ts";

const count = (board: Board, field: number, player: number): number =>
  threatsAfter(board, field, player).length;

/** Lines with two of the player's marks after the move, whatever their third field holds. */
const pairs = (board: Board, field: number, player: number): number[][] =>
  LINIEN.filter((line) => line.filter((f) => f === field || board[f] === player).length === 2);

export const task: MethodTask = {
  ...asking({
    name: "drohungen",
    meets: isQuiet,
    calls: (board) =>
      freeOn(board)
        .flatMap((field) => [2, 1].map((player) => [field, player]))
        .sort(([a, one], [b, other]) => count(board, b, other) - count(board, a, one)),
    right: count,
    reading: NUMBER,
    explain(board, field, player) {
      const fields = threatsAfter(board, field, player);
      const after = withMark(board, field, player);
      return {
        because: { key: fields.length > 0 ? "made" : "none", facts: { field, fields, player } },
        drawn: {
          imagined: { [field]: player },
          lines: fields.flatMap((threat) => linesThrough(after, threat, player)),
        },
      };
    },
    mistakes: {
      "mark-stays": (seen) =>
        seen.failsOnly(
          ({ board, args = [] }, answer) => `${changedFields(board, answer)}` === `${args[0]}`,
        ),
    },
    mistaken: {
      "always-zero": () => 0,
      "at-most-one": (board, field, player) => Math.min(count(board, field, player), 1),
      "player-ignored": [1, 2].flatMap((fixed) => [
        (board: Board, field: number) => count(board, field, fixed),
        (board: Board, field: number, player: number) =>
          player === fixed ? count(board, field, fixed) : 0,
      ]),
      "blocked-lines": [
        (board, field, player) => pairs(board, field, player).length,
        (board, field, player) =>
          pairs(board, field, player).filter((line) => line.includes(field)).length,
      ],
    },
  }),
  level: "start",
  puzzle: true,
  given: [...BASICS, "Spiel.probe"],
  easier: "order",
  board: "XO--X---O",
};
