import { CLIMBING } from "./climbing.ts";
import { changed, written } from "./program.ts";

export const right = {
  "asking minimax": changed([
    /select_?[mM]ove\(game, son\)(\.value|\[1\])/,
    "minimax(game, son) * (3 - 2 * son.turn)",
  ]),
  "with the loop of minimax": written(
    `function selectMove(game, node) {
  if (!node.son) return { best: null, value: game.testBoard(node.board, node.turn) }
  let best, value = -1000
  for (const s of sonsOf(node)) {
    const v = -selectMove(game, s).value
    if (v > value) { best = s; value = v }
  }
  return { best, value }
}`,
    `def select_move(game, node):
    if node.son==None: return None, game.test_board(node.board, node.turn)
    best=None;value=-1000
    for s in sons_of(node):
        b,v=select_move(game,s)
        if -v>value: best=s;value=-v
    return best, value`,
  ),
  "with the last of the best": changed(["mine > value", "mine >= value"]),
  "with a list of the sons": written(
    `function selectMove(game, { board, turn, son }) {
  const all = [];
  for (; son; son = son.next) all.push({ best: son, value: -selectMove(game, son).value });
  return all.sort((a, b) => b.value - a.value)[0] ?? { value: game.testBoard(board, turn) };
}`,
    `def select_move(game, node):
    son, choices = node.son, []
    while son:
        choices.append([son, -select_move(game, son)[1]])
        son = son.next
    if not choices: return [None, game.test_board(node.board, node.turn)]
    return max(choices, key=lambda choice: choice[1])`,
  ),
};

export const wrong = {
  "nothing-kept": changed(["mine > value", "mine < value"]),
  "no-answer": written("function selectMove(game, node) {}", "def select_move(game, node): pass"),
  "no-pair": changed([/return .*value.*/g, "return value;"], [/\)\.value|\)\[1\]/, ")"]),
  ...CLIMBING,
  "takes-worst": changed([/-(Infinity|math.inf)/, "$1"], ["mine > value", "mine < value"]),
  "keeps-last": changed(["mine > value", "1"]),
  "one-son": changed(["while", "if"]),
  "move-for-score": changed(
    ["{ best, value }", "{ best, value: best.board.findIndex((m, f) => m !== node.board[f]) }"],
    [
      "return best, value",
      "return best, [a == b for a, b in zip(best.board, node.board)].index(False)",
    ],
  ),
  "last-son": changed(
    ["(son !== null)", "(son.next !== null)"],
    ["son is not None", "son.next is not None"],
  ),
  "first-son": changed([/( +)while/, "$1son = son.next\n$1while"]),
  "best-not-a-son": changed([/ {6}best = son/, "      best = node"]),
  "best-not-kept": changed([/.* {6}best = son.*\n/, ""]),
};

export const unnamed = { "one too many": changed([/-theirs/, "1 - theirs"]) };
