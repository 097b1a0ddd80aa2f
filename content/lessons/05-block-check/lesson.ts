import { missedWins } from "@src/analysis/blunders.ts";
import { oddsBetween } from "@src/analysis/pairing.ts";
import { versionPlayer } from "@src/analysis/versions.ts";
import { randomPlayer } from "@src/games/player.ts";
import type { RulePlayer } from "@src/games/tic-tac-toe/rule-run.ts";
import { explainMove } from "@src/narration/explain-move.ts";

export const threat = "X---O-X--";
export const bothClose = "XX-OO-X--";
export const twoThreats = "X-O-O-X-X";
export const orderBoards = [bothClose, "O-XO-X-X-", "X-XO-O-X-", "-XOX-OX--"];

export const blockingMove = explainMove("blocking");

export const lossesOf = (player: RulePlayer): number =>
  oddsBetween(randomPlayer, versionPlayer(player)).X;
export const missedSwapped = missedWins(versionPlayer("swapped"), 2).length;
