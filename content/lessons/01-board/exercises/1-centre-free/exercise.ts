import { FIELDS } from "@src/games/tic-tac-toe/position.ts";
import { FIRST_METHODS, type MethodTask } from "@src/reader/exercise/kinds/method.ts";
import { asking, YES_OR_NO } from "@src/reader/exercise/kinds/question.ts";

export const task: MethodTask = {
  ...asking({
    name: "mitteFrei",
    asPlayed: true,
    right: (board) => board[4] === 0,
    reading: YES_OR_NO,
    explain: (board) => ({
      because: { key: board[4] ? "centreTaken" : "centreFree", facts: { player: board[4] } },
      drawn: { here: [4] },
    }),
    mistakes: {
      "other-field"(seen) {
        const field = FIELDS.find(
          (read) =>
            read !== 4 &&
            [0, 1, 2].some((mark) =>
              seen.always(({ board }, { yes, left }) => !left && yes === (board[read] === mark)),
            ),
        );
        return field !== undefined && { field };
      },
    },
    mistaken: {
      "not-zero": [(board) => board[4] !== 0, (board) => board[4] === 1, (board) => board[4] === 2],
      "other-number": () => false,
    },
  }),
  level: "start",
  given: FIRST_METHODS,
  easier: "gaps",
  board: "X---O----",
};
