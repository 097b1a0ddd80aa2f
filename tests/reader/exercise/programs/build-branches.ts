import { changed, from, written } from "./program.ts";

const ownMoves = written(
  `function buildBranches(game, node, depth) {
  if (depth < 1 || game.buildLeafs(node.board, 1).length === 0) return;
  for (let f = 8; f >= 0; f--) {
    if (node.board[f]) continue;
    const board = node.board.slice();
    board[f] = node.turn;
    node.son = { board, turn: 3 - node.turn, son: null, next: node.son };
    buildBranches(game, node.son, depth - 1);
  }
}`,
  `def build_branches(game, node, depth):
    if depth < 1 or not game.build_leafs(node.board, 1): return
    for f in range(8, -1, -1):
        if node.board[f]: continue
        board = node.board[:]
        board[f] = node.turn
        fresh = GameNode(board, 3 - node.turn)
        fresh.next, node.son = node.son, fresh
        build_branches(game, fresh, depth - 1)`,
);

export const right = {
  "with moves of its own": ownMoves,
  "with the brothers the other way round": changed(
    ["of boards", "of boards.reverse()"],
    ["in boards", "in boards[::-1]"],
  ),
};

export const wrong = {
  "only-deeper": changed(
    [/( +)(\w+\(game, fresh, depth) - 1/, "$1depth -= 1\n$1$2"],
    [/depth =+ 0/, "depth <= 0"],
  ),
  "no-links": changed(["node.son = fresh", "last = fresh"]),
  "son-overwritten": changed([/\n +last = fresh;?/, ""]),
  "next-overwritten": changed(
    [" last = fresh;", " last ??= fresh;"],
    [" last = fresh", " last = last or fresh"],
  ),
  "one-son": changed([/\w+\(game, fresh/, "return $&"]),
  "last-son": changed(["of boards", "of boards.slice(0, -1)"], ["in boards", "in boards[:-1]"]),
  "one-level": changed([/.*\(game, fresh.*/, ""]),
  "too-shallow": changed([/depth =+ 0/, "depth <= 1"]),
  "too-deep": changed([/depth =+ 0/, "depth < 0"]),
  "no-horizon": changed(["depth - 1", "depth"]),
  "same-player": changed(["3 - node.turn", "node.turn"]),
  "wrong-mark": changed(["node.board, node.turn", "node.board, 3 - node.turn"]),
  "below-won": from(ownMoves, [/ \|\| .*=== 0| or not .*1\)/, ""]),
  "second-name": from(ownMoves, [/\.slice\(\)|\[:\]/, ""]),
};

export const unnamed = {
  "a circle": changed([/last = fresh/, "last = fresh; fresh.next = fresh"]),
  "a board for a node": changed(["node.son = fresh", "node.son = board"]),
};
