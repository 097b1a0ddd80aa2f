import { FIRST_METHODS, freeOn, type MethodTask } from "@src/reader/exercise/kinds/method.ts";
import { asking, NUMBER } from "@src/reader/exercise/kinds/question.ts";

export const task: MethodTask = {
  ...asking({
    name: "anzahlFrei",
    right: (board) => freeOn(board).length,
    reading: NUMBER,
    explain: (board) => ({ because: { key: "free" }, drawn: { here: freeOn(board) } }),
    mistaken: {
      "never-counts": [() => 0, () => 1],
      "marks-for-numbers": (board) => board.filter((mark) => board[mark] === 0).length,
      "one-too-many": (board) => freeOn(board).length + 1,
      "taken-fields": (board) => 9 - freeOn(board).length,
      "field-zero": (board) => freeOn(board).filter((field) => field !== 0).length,
      "last-field": (board) => freeOn(board).filter((field) => field !== 8).length,
      "early-return": (board) => Number(board[0] === 0),
    },
  }),
  level: "start",
  puzzle: true,
  given: FIRST_METHODS,
  easier: "gaps",
  board: "X---O-X--",
};
