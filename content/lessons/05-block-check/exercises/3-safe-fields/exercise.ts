import { type Board, winningFields, withMark } from "@src/games/tic-tac-toe/position.ts";
import { BASICS, freeOn, type MethodTask } from "@src/reader/exercise/kinds/method.ts";
import { ANY_ORDER, asking } from "@src/reader/exercise/kinds/question.ts";

const wins = (board: Board, field: number): boolean => winningFields(board, 2).includes(field);
const blocks = (board: Board, field: number): boolean => winningFields(board, 1).includes(field);
const holds = (board: Board, field: number): boolean =>
  winningFields(withMark(board, field, 2), 1).length === 0;

const where =
  (...tests: ((board: Board, field: number) => boolean)[]) =>
  (board: Board): number[] =>
    freeOn(board).filter((field) => tests.some((test) => test(board, field)));

const safe = where(wins, holds);

export const task: MethodTask = {
  ...asking({
    name: "sichereFelder",
    right: safe,
    reading: ANY_ORDER,
    explain(board) {
      const fields = winningFields(board, 1);
      const key = ["calm", "oneThreat"][fields.length] ?? "threats";
      return { because: { key, facts: { fields } }, drawn: { here: safe(board) } };
    },
    mistaken: {
      "win-ignored": where(holds),
      "block-is-enough": [where(wins, holds, blocks), where(holds, blocks)],
      "calm-is-empty": [where(blocks), where(wins, blocks)],
      "threats-avoided": where((board, field) => !blocks(board, field)),
      "move-not-made": [
        (board) => (winningFields(board, 1).length > 0 ? [] : freeOn(board)),
        (board) => (winningFields(board, 1).length > 0 ? where(wins)(board) : freeOn(board)),
      ],
    },
  }),
  level: "further",
  given: [...BASICS, "Spiel.probe"],
  easier: "gaps",
  board: "XOXXO--XO",
};
