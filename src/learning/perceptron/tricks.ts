import { guessWin } from "../../engine/perceptron.ts";
import { faultOf } from "../../games/tic-tac-toe/notation.ts";
import { type Board, statusOf } from "../../games/tic-tac-toe/position.ts";
import { exampleOf } from "./examples.ts";

export const TRICKS = ["false-yes", "false-no", "real"] as const;
export type Trick = (typeof TRICKS)[number];

/** The ways in which this board fools these weights. */
export function tricksOf(weights: number[], board: Board): Trick[] {
  const [signs, answer] = exampleOf(board);
  if (guessWin(weights, signs) === answer) return [];
  const isEndgame = !faultOf(board) && statusOf(board) !== "live";
  return [answer === 1 ? "false-no" : "false-yes", ...(isEndgame ? (["real"] as const) : [])];
}
