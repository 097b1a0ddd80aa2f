import { CLIMBING } from "./climbing.ts";
import { changed, from, written } from "./program.ts";

const inPlace = written(
  `function lookAhead(game, board, depth, player) {
  const score = game.testBoard(board, player);
  if (!depth || Math.abs(score) >= 100 || !board.includes(0)) return score;
  let best = -1000;
  for (let f = 0; f < 9; f++) {
    if (board[f]) continue;
    board[f] = player;
    const value = -lookAhead(game, board, depth - 1, 3 - player);
    board[f] = 0;
    if (value > best) best = value;
  }
  return best;
}`,
  `def look_ahead(game, board, depth, player):
    score = game.test_board(board, player)
    if not depth or abs(score) >= 100 or 0 not in board: return score
    best = -1000
    for f in range(9):
        if board[f]: continue
        board[f] = player
        value = -look_ahead(game, board, depth - 1, 3 - player)
        board[f] = 0
        if value > best: best = value
    return best`,
);

export const right = {
  "on one board, taking moves back": inPlace,
  "with the opponent's least": written(
    `const lookAhead = (g, b, d, p) => {
  const values = d ? g.buildLeafs(b, p).map((s) => lookAhead(g, s, d - 1, p === 1 ? 2 : 1)) : [];
  return values.length ? -Math.min(...values) : g.testBoard(b, p);
};`,
    `def look_ahead(g, b, d, p):
    values = [look_ahead(g, s, d - 1, p % 2 + 1) for s in g.build_leafs(b, p)] if d else []
    return -min(values) if values else g.test_board(b, p)`,
  ),
};

export const wrong = {
  "no-look": changed(
    [/return value/, "return game.TEST(board, player)"],
    [/TEST(?=.*;)/, "testBoard"],
    ["TEST", "test_board"],
  ),
  "no-answer": written(
    "function lookAhead() {}",
    "def look_ahead(game, board, depth, player): pass",
  ),
  ...CLIMBING,
  "takes-worst": changed([/-(Infinity|math.inf)/, "$1"], ["max(", "min("]),
  "keeps-last": changed([/(Math.)?max\(value, /, "("]),
  "one-son": changed([/value = (?=.*max)/, "return "]),
  "move-for-score": from(
    inPlace,
    ["best = -1000", "best = -1000; FIELD = 0"],
    ["best = value;", "{ best = value; FIELD = f; }"],
    ["best = value\n", "best = value; FIELD = f\n"],
    ["return best", "return FIELD"],
    [/let (.*); FIELD/, "let $1, FIELD"],
  ),
  "too-shallow": changed([/depth =+ 0/, "depth <= 1"]),
  "too-deep": changed([/depth =+ 0/, "depth < 0"]),
  "no-horizon": changed(["depth - 1", "depth"]),
  "same-player": changed(["3 - player", "player"]),
  "wrong-mark": changed([/(eafs\(board, )/, "$13 - "]),
  "below-won": from(inPlace, [/(Math.)?abs\(score\) >= 100 (\|\||or) /, ""]),
  "end-not-handled": [
    changed([/ (\|\||or) .*== 0/, ""]),
    from(inPlace, [/ \|\| !board.includes\(0\)| or 0 not in board/, ""]),
  ],
};

export const unnamed = { "one too many": changed([/-theirs/, "1 - theirs"]) };
