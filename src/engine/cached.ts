import type { Game } from "./game.ts";

/** A board and the last answers about it, each with the player it was for (0: not asked yet). */
interface Known<B> {
  board: B;
  sonsFor: number;
  sons: B[] | undefined;
  scoreFor: number;
  score: number;
}

/**
 * The same game, but each board exists once, and its sons and its score are worked out once. The
 * 549,946 nodes of tic-tac-toe then share 5,478 boards, which nobody may change while it is in use.
 * A game without a `key`, such as one that is cached already, comes back as it is.
 */
export function cached<B>(game: Game<B>): Game<B> {
  const key = game.key?.bind(game);
  if (!key) return game;
  const byKey = new Map<number | string, Known<B>>();
  const byBoard = new Map<B, Known<B>>();

  const meet = (board: B): Known<B> => {
    const name = key(board);
    let known = byKey.get(name);
    if (!known) {
      known = { board, sonsFor: 0, sons: undefined, scoreFor: 0, score: 0 };
      byKey.set(name, known);
      byBoard.set(board, known);
    }
    return known;
  };
  const shared = (board: B): B => meet(board).board;

  return {
    start: game.start,
    checkBoard: game.checkBoard?.bind(game),
    buildLeafs(board, player) {
      const known = byBoard.get(board) ?? meet(board);
      if (known.sonsFor !== player) {
        // `map` would make a second kind of array once it is compiled, and the search would be recompiled.
        known.sons = Array.from(game.buildLeafs(board, player), shared);
        known.sonsFor = player;
      }
      return known.sons as B[];
    },
    testBoard(board, player) {
      const known = byBoard.get(board) ?? meet(board);
      if (known.scoreFor !== player) {
        known.score = game.testBoard(board, player);
        known.scoreFor = player;
      }
      return known.score;
    },
  };
}
