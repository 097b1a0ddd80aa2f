import { changed, from, written } from "./program.ts";

const linked = written(
  `function minimax(spiel, knoten) {
  if (!knoten.son) return spiel.testBoard(knoten.board, 1)
  var bester = knoten.turn == 1 ? -1000 : 1000
  var kind = knoten.son
  while (kind != null) {
    var w = minimax(spiel, kind)
    if (knoten.turn == 1 && w > bester) { bester = w }
    if (knoten.turn == 2 && w < bester) { bester = w }
    kind = kind.next
  }
  return bester
}`,
  `def minimax(spiel, knoten):
  if knoten.son == None: return spiel.test_board(knoten.board, 1)
  bester = -1000 if knoten.turn == 1 else 1000
  kind = knoten.son
  while kind != None:
    w = minimax(spiel,kind)
    if knoten.turn==1 and w>bester: bester=w
    if knoten.turn==2 and w<bester: bester=w
    kind = kind.next
  return bester`,
);

const forMover = written(
  `function minimax(game, node) {
  const values = sonsOf(node).map((son) => -minimax(game, son));
  return values.length ? Math.max(...values) : game.testBoard(node.board, node.turn);
}`,
  `def minimax(game, node):
    if not node.son: return game.test_board(node.board, node.turn)
    return max(-minimax(game, son) for son in sons_of(node))`,
);

export const right = {
  "with the start task's choice": written(
    `function minimax(game, node) {
  if (!node.son) return game.testBoard(node.board, 1)
  return bestValue(sonsOf(node).map((s) => minimax(game, s)), node.turn)
}`,
    `def minimax(game, node):
    if node.son is None: return game.test_board(node.board, 1)
    return best_value([minimax(game,s) for s in sons_of(node)], node.turn)`,
  ),
  "along the links, in one loop": linked,
  "with two functions that call each other, as in a school book": written(
    `function maxWert(g, k) { return k.son ? Math.max(...sonsOf(k).map((s) => minWert(g, s))) : g.testBoard(k.board, 1) }
function minWert(g, k) { return k.son ? Math.min(...sonsOf(k).map((s) => maxWert(g, s))) : -g.testBoard(k.board, 2) }
function minimax(game, node) { return node.turn === 1 ? maxWert(game, node) : minWert(game, node) }`,
    `def max_wert(g, k):
    return max([min_wert(g, s) for s in sons_of(k)]) if k.son else g.test_board(k.board, 1)
def min_wert(g, k):
    wert = float("inf")
    for s in sons_of(k): wert = min(wert, max_wert(g, s))
    return wert if k.son else -1.0 * g.test_board(k.board, 2)
def minimax(game, node):
    return max_wert(game, node) if node.turn == 1 else min_wert(game, node)`,
  ),
};

const KEEP_LEAST = /least = (Math\.)?min\(least, value\)/;
const ASK = /minimax\(game, son\)/g;

export const wrong = {
  "no-answer": written("function minimax(game, node) {}", "def minimax(game, node): pass"),
  "nothing-kept": changed([/(most|least) = .*value\)/g, "$1 = $1"]),
  "start-stays": [changed([KEEP_LEAST, "least = least"]), changed(["min(least", "max(least"])],
  "start-unbeatable": changed(["least = ", "least = -"]),
  "no-leaf-case": changed([/node.son (=== null|is None)/, "0"]),
  "sides-swapped": changed([/(turn =+) 1/, "$1 2"]),
  "always-max": changed(["least = ", "least = -"], ["min(least", "max(least"]),
  "always-min": changed([/(turn =+) 1/, "$1 0"]),
  "scored-for-mover": changed(["board, 1", "board, node.turn"]),
  "scored-for-o": changed(["board, 1", "board, 2"]),
  "value-for-mover": forMover,
  "sign-changed": [changed([ASK, "-$&"]), changed(["least, value", "least, -value"])],
  "no-recursion": changed(
    [/minimax\(game, son\);/g, "game.testBoard(son.board, 1);"],
    [ASK, "game.test_board(son.board, 1)"],
  ),
  "one-son": changed([KEEP_LEAST, "return value"]),
  "keeps-last": [
    changed([KEEP_LEAST, "least = value"]),
    changed([KEEP_LEAST, "least = least"], [/most = .*value\)/, "most = value"]),
  ],
  "last-son": from(
    linked,
    ["while (kind", "while (kind.next"],
    ["while kind", "while kind.next"],
    [/1000/g, "9e999"],
  ),
  "first-son": from(linked, ["kind = knoten.son", "kind = knoten.son.next"], [/1000/g, "9e999"]),
  "wins-alike": changed(
    [/game.testBoard\([^)]*\)/, "Math.max(-100, Math.min(100, $&))"],
    [/game.test_board\([^)]*\)/, "max(-100, min(100, $&))"],
  ),
  "start-too-good": [changed([/-?(Infinity|math.inf)/g, "0"]), from(linked, [/1000/g, "100"])],
  "son-for-value": changed(["return most", "return node.son"]),
  "tree-ignored": written(
    `function minimax(game, { board, turn }) {
  const values = game.buildLeafs(board, turn).map((b) => minimax(game, { board: b, turn: 3 - turn }));
  return values.length ? (turn === 1 ? Math.max : Math.min)(...values) : game.testBoard(board, 1);
}`,
    `def minimax(game, node):
    values = [minimax(game, GameNode(b, 3 - node.turn)) for b in game.build_leafs(node.board, node.turn)]
    if not values: return game.test_board(node.board, 1)
    return max(values) if node.turn == 1 else min(values)`,
  ),
  "one-half": [changed(["return least", "return"]), changed(["return most", "return most + 1"])],
  "only-deeper": from(
    linked,
    ["var bester", "bester"],
    [/^function/, "let bester\n$&"],
    ["  bester = -1000 if", "  global bester\n$&"],
  ),
};

export const unnamed = { "one too many": changed([/return (most|least)/g, "$& + 1"]) };
