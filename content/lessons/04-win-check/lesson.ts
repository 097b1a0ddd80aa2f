import { missedWins, winnable } from "@src/analysis/blunders.ts";
import { versionPlayer } from "@src/analysis/versions.ts";
import { boardOf } from "@src/games/tic-tac-toe/notation.ts";
import { fieldsOf, winningFields } from "@src/games/tic-tac-toe/position.ts";
import { explainMove } from "@src/narration/explain-move.ts";

export const winWaiting = "XXO-OX---";
export const probeBoard = "X--OO-X-X";
export const twoWins = "-OOXXOXX-";

const waiting = boardOf(winWaiting);
export const probesNeeded = fieldsOf(waiting, 0).indexOf(winningFields(waiting, 2)[0]) + 1;
export const winningMove = explainMove("winning");

export const chances = winnable(2).length;
export const missedBefore = missedWins(versionPlayer("probing"), 2).length;
