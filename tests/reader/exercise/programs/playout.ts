import { changed, from, written } from "./program.ts";

const short = written(
  `function playout(game, board, turn, zufall) {
  let dran = turn
  while (true) {
    let z = game.buildLeafs(board, dran)
    if (z.length == 0) break
    board = z[Math.floor(Math.random() * z.length)]
    dran = 3 - dran
  }
  return Math.sign(game.testBoard(board, turn))
}`,
  `def playout(game, board, turn, zufall):
    dran = turn
    while True:
        z = game.build_leafs(board, dran)
        if not z: break
        board = random.choice(z)
        dran = 3 - dran
    s = game.test_board(board, turn)
    return max(-1, min(1, s))`,
);

export const right = {
  "with the language's own chance": short,
  recursive: written(
    `function playout(game, b, turn, zufall) {
  const z = game.buildLeafs(b, turn)
  if (!z.length) return game.testBoard(b, turn) < 0 ? -1 : 0
  return -playout(game, z[~~(zufall() * z.length)], 3 - turn, zufall)
}`,
    `def playout(game, b, turn, zufall):
    z = game.build_leafs(b, turn)
    if len(z) == 0:
        return -1 if game.test_board(b, turn) < 0 else 0
    random.shuffle(z)
    return -playout(game, z[0], 3 - turn, zufall)`,
  ),
};

export const wrong = {
  "no-answer": from(short, [/return .*/, "return"]),
  "plays-on": written(
    `function playout(game, board, turn, zufall) {
  let p = turn
  while (board.includes(0)) {
    let f = Math.floor(zufall() * 9)
    if (board[f] != 0) continue
    board[f] = p
    p = 3 - p
  }
  return Math.sign(game.testBoard(board, turn))
}`,
    `def playout(game, board, turn, zufall):
    p = turn
    while 0 in board:
        f = int(zufall() * 9)
        if board[f] != 0: continue
        board[f] = p
        p = 3 - p
    return max(-1, min(1, game.test_board(board, turn)))`,
  ),
  "finished-board": [
    from(
      short,
      ["let dran = turn", "let dran = turn; if (!game.buildLeafs(board, turn).length) return 0"],
      ["    dran = turn", "    dran = turn\n    if not game.build_leafs(board, turn): return 0"],
    ),
    from(
      short,
      [/ *if .* break\n/, ""],
      [/^ {4}dran = 3 - dran/m, "$&\n    if (game.buildLeafs(board, dran).length == 0) break"],
      [/^ {8}dran = 3 - dran/m, "$&\n        if not game.build_leafs(board, dran): break"],
    ),
  ],
  "raw-score": from(short, ["Math.sign", ""], ["max(-1, min(1, s))", "s"]),
  "no-flip": from(short, [/oard\(board, turn\)/, "oard(board, dran)"]),
  "wrong-side": changed(
    ["? 1 : -1", "? -1 : 1"],
    ["1 if winner == turn else -1", "-1 if winner == turn else 1"],
  ),
  "always-for-x": from(short, [/oard\(board, turn\)/, "oard(board, 1)"]),
  "same-player": from(short, ["3 - dran", "dran"]),
  "no-chance": changed(["zufall() *", "0 *"]),
  uneven: [
    from(short, ["* z.length", "* Math.min(3, z.length)"], ["choice(z)", "choice(z[:3])"]),
    from(
      short,
      ["floor(Math.random() * z.length)", "round(zufall() * (z.length - 1))"],
      ["random.choice(z)", "z[round(zufall() * (len(z) - 1))]"],
    ),
  ],
};

export const unnamed = { "a draw counts as a win": changed(["return 0", "return 1"]) };
