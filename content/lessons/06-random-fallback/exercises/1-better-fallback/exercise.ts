import type { Board } from "@src/games/tic-tac-toe/position.ts";
import {
  BASICS,
  CORNERS,
  freeOn,
  isNothing,
  isTaken,
  type MethodTask,
} from "@src/reader/exercise/kinds/method.ts";
import { asking, ONE_OF } from "@src/reader/exercise/kinds/question.ts";

const RULES = { centre: [4], corner: CORNERS };

/** The first rule that finds a free field, and all that it finds. */
function ruling(board: Board): { key: string; fields: number[] } {
  for (const [key, all] of Object.entries(RULES)) {
    const fields = all.filter((field) => board[field] === 0);
    if (fields.length > 0) return { key, fields };
  }
  return { key: "edge", fields: freeOn(board) };
}

const passesOver =
  (rule: string): MethodTask["mistakes"][string] =>
  (seen) =>
    seen.failsOnly(
      ({ board }, { value, left }) =>
        !left && ruling(board).key === rule && freeOn(board).includes(value as number),
    );

export const task: MethodTask = {
  ...asking({
    name: "ersatzZug",
    right: (board) => ruling(board).fields,
    reading: ONE_OF,
    explain(board) {
      const { key, fields } = ruling(board);
      return { because: { key }, drawn: { here: fields } };
    },
    mistakes: {
      "mark-for-field": (seen) =>
        seen.always(({ board }, { value }) => value === 0 || ruling(board).key === "edge"),
      "centre-missed": passesOver("centre"),
      "corner-missed": passesOver("corner"),
      "no-fallback": (seen) =>
        seen.failsOnly(({ board }, answer) => ruling(board).key === "edge" && isNothing(answer)),
      "taken-field": (seen) =>
        seen.failsOnly(({ board }, { value, left }) => !left && isTaken(board, value)),
    },
    mistaken: { "only-chance": freeOn },
  }),
  level: "start",
  puzzle: true,
  given: [...BASICS, "Spiel.zufallsZug"],
  easier: "gaps",
  board: "X---O---X",
};
