import type { Board } from "@src/games/tic-tac-toe/position.ts";
import { CORNERS, FIRST_METHODS, type MethodTask } from "@src/reader/exercise/kinds/method.ts";
import { asking, YES_OR_NO } from "@src/reader/exercise/kinds/question.ts";

const held = (board: Board, player: number): number[] =>
  CORNERS.filter((field) => board[field] === player);

export const task: MethodTask = {
  ...asking({
    name: "hatEcke",
    asPlayed: true,
    calls: () => [[1], [2]],
    right: (board, player) => held(board, player).length > 0,
    reading: YES_OR_NO,
    explain(board, player) {
      const [field] = held(board, player);
      return field === undefined
        ? { because: { key: "noCorner", facts: { player } }, drawn: { here: CORNERS } }
        : { because: { key: "corner", facts: { player, field } }, drawn: { here: [field] } };
    },
    mistaken: {
      "always-no": () => false,
      "number-for-mark": (_, player) => CORNERS.includes(player),
      "one-comparison": (board, player) =>
        board[8] === player || [0, 2, 6].some((field) => board[field] > 0),
      "early-return": (board, player) => board[0] === player,
      "last-corner-only": (board, player) => board[8] === player,
      "player-ignored": [[1], [2], [1, 2]].map(
        (marks) => (board: Board) => marks.some((mark) => held(board, mark).length > 0),
      ),
    },
  }),
  level: "start",
  puzzle: true,
  given: FIRST_METHODS,
  easier: "order",
  board: "O---O-XX-",
};
