// Runs in the sandbox, beside the reader's code. Its twin is quick_move.py.
import { cached } from "../../../engine/cached.ts";
import { boardKey, buildLeafs, testBoard } from "../../../engine/games/tic-tac-toe.ts";
import { checkSearch } from "../../../engine/guards.ts";
import { LINIEN } from "../../../engine/lines.ts";
import type { makeMove } from "../../../engine/search.ts";

type Found = { newBoard?: number[]; value: number };

const known = new Map<number, Found>();
/** The player can change `LINIEN`, and `known` holds only for these. */
let lines = "";

function search(board: number[], wanted: number, player: number): Found {
  const depth = Math.min(wanted, board.filter((mark) => mark === 0).length);
  const key = boardKey(board) * 100 + depth * 10 + player;
  let found = known.get(key);
  if (found) return found;
  for (const newBoard of depth > 0 ? buildLeafs(board, player) : []) {
    const value = 0 - search(newBoard, depth - 1, 3 - player).value;
    if (!found || value > found.value) found = { newBoard, value };
  }
  found ??= { value: testBoard(board, player) };
  known.set(key, found);
  return found;
}

/**
 * The `makeMove` that a player finds. It refuses bad arguments and caches, like the package's,
 * and searches each board of plain tic-tac-toe just once.
 * Without it, a player could not afford to ask for depth 9 on every board.
 */
export function quickened(whole: typeof makeMove<number[]>): typeof whole {
  return (game, board, depth, player) => {
    checkSearch(game, board, depth, player);
    if (game.buildLeafs !== buildLeafs || game.testBoard !== testBoard)
      return whole(cached(game), board, depth, player);
    const now = String(LINIEN);
    if (now !== lines) known.clear();
    lines = now;
    const { newBoard, value } = search(board, depth, player);
    return newBoard ? { newBoard: [...newBoard], value } : whole(game, board, depth, player);
  };
}
