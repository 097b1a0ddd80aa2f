import { FIELDS } from "@src/games/tic-tac-toe/position.ts";
import { FIRST_METHODS, freeOn, type MethodTask } from "@src/reader/exercise/kinds/method.ts";
import { ANY_ORDER, asking } from "@src/reader/exercise/kinds/question.ts";

export const task: MethodTask = {
  ...asking({
    name: "freieFelder",
    right: freeOn,
    reading: ANY_ORDER,
    explain: (board) => ({ because: { key: "free" }, drawn: { here: freeOn(board) } }),
    mistaken: {
      contents: (board) => freeOn(board).map(() => 0),
      "number-for-mark": [() => [], () => [0], () => FIELDS],
      "marks-for-numbers": (board) => board.filter((mark) => board[mark] === 0),
      "taken-fields": (board) => FIELDS.filter((field) => board[field] !== 0),
      "place-for-field": (board) => freeOn(board).map((_, place) => place),
      "from-one": (board) => freeOn(board).map((field) => field + 1),
      "field-zero": (board) => freeOn(board).filter((field) => field !== 0),
      "last-field": (board) => freeOn(board).filter((field) => field !== 8),
      "first-again": (board) => freeOn(board).map(() => board.indexOf(0)),
      "last-only": (board) => freeOn(board).slice(-1),
      "early-return": [
        (board) => freeOn(board).slice(0, 1),
        (board) => freeOn(board).filter((field) => field === 0),
      ],
    },
  }),
  gives: "fields",
  given: FIRST_METHODS,
  easier: "order",
  board: "X---O-X--",
};
