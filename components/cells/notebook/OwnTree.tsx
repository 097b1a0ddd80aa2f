import connectFour from "@components/games/connect-four/view.tsx";
import { drawn } from "@components/games/plain/plainView.tsx";
import { MiniBoard } from "@components/games/tic-tac-toe/MiniBoard.tsx";
import { describeBoard } from "@components/views/board/describe.ts";
import { Tree } from "@components/views/tree/Tree.tsx";
import "@components/views/tree/tree-cells.css";
import type { GameNode } from "@src/engine/game.ts";
import { type Grid, gridOf } from "@src/reader/game/grid.ts";
import { hasMarks } from "@src/reader/notebook/drawing.ts";
import { layOut } from "@src/search/layout.ts";
import type { VNode } from "preact";
import type { NotebookWords } from "./words.ts";

const grid = (board: unknown): Grid => gridOf(JSON.stringify(board));

/** A board that is no list of marks is written out, as that of the reader's own game is. */
function mini(board: unknown, before = board): VNode {
  const moved = before !== board;
  if (hasMarks(board, 9))
    return <MiniBoard board={board} before={moved && hasMarks(before, 9) ? before : undefined} />;
  if (hasMarks(board, 42))
    return connectFour.mini(board, moved && hasMarks(before, 42) ? before : undefined);
  return drawn(grid(board), grid(before));
}

/** A tree of any game. */
export function OwnTree({ root, words }: { root: GameNode<unknown>; words: NotebookWords }): VNode {
  const [{ board }, nodes] = [root, layOut(root)];
  return (
    <Tree
      nodes={nodes}
      view="links"
      described={hasMarks(board, 9) ? describeBoard({ board }, words) : JSON.stringify(board)}
      draw={(node) => mini(node.board, nodes[node.father ?? -1]?.board)}
      look={() => ({})}
      words={words}
    />
  );
}
