import { cached } from "@src/engine/cached.ts";
import { seeded } from "@src/engine/chance.ts";
import { ticTacToe } from "@src/engine/games/tic-tac-toe.ts";
import { monteCarloMove } from "@src/engine/monte-carlo.ts";
import { show } from "@src/reader/notebook/given/showing.ts";

const rounds = 20;
const game = cached(ticTacToe);
const board = [1,0,2, 0,0,0, 0,0,0];
const chosen = [0,0,0, 0,0,0, 0,0,0];
for (let seed = 1; seed <= 30; seed++) {
  const { newBoard } =
    monteCarloMove(game, board, rounds, 1, seeded(seed));
  for (let field = 0; field < 9; field++) {
    if (newBoard[field] !== board[field]) chosen[field]++;
  }
}
show(chosen);
