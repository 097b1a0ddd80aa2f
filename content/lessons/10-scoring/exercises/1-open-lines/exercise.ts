import { LINIEN } from "@src/engine/lines.ts";
import { linesOpenTo } from "@src/games/tic-tac-toe/position.ts";
import { allPositions } from "@src/games/tic-tac-toe/reachable.ts";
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

const counting =
  (counts: (own: number, other: number, line: number) => boolean) =>
  (input: ScoreCase): number =>
    marksByLine(input).filter(([own, other], line) => counts(own, other, line)).length;

export const task: Task<ScoreCase, Valued> = {
  ...scoring("countOpen", allPositions),
  given: ["LINIEN"],
  entry: "askCountOpen",
  level: "start",
  puzzle: true,
  easier: "gaps",
  board: "-O--X----",
  judge({ board, player }, answer) {
    const open = linesOpenTo(board, player);
    const because = { key: "open", facts: { player, count: open.length } };
    const wrong = unlessNumber(open.length, answer, because);
    return wrong && { ...wrong, drawn: { threads: open } };
  },
  mistakes: {
    ...ANSWERING,
    ...STARTING,
    "other-side": answersLike(counting((own) => own === 0)),
    "blocked-lines": answersLike(counting((_, other) => other > 0)),
    "empty-missed": answersLike(counting((own, other) => own > 0 && other === 0)),
    "fields-for-marks": answersLike(
      ({ player }) => LINIEN.filter((line) => !line.includes(3 - player)).length,
    ),
    "every-line": answersLike(counting(() => true)),
    "one-line": answersLike(counting((_, other, line) => line === 0 && other === 0)),
  },
};
