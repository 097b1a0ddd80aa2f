import { changed, written } from "./program.ts";

export const right = {
  "with a helper for each side": written(
    `function punkte(b, s) {
  var p = 0
  for (var l of LINIEN) {
    var text = l.map(f => b[f]).sort().join("")
    if (text == "00" + s) p = p + 1
    else if (text == "0" + s + s) p = p + 3
  }
  return p
}
function weighLines(board, player) { return punkte(board, player) - punkte(board, player == 1 ? 2 : 1) }`,
    `def punkte(b, s):
    p = 0
    for l in LINIEN:
        z = sorted([b[l[0]], b[l[1]], b[l[2]]])
        if z == [0,0,s]: p = p+1
        elif z == [0,s,s]: p = p+3
    return p
def weigh_lines(board, player):
    return punkte(board, player) - punkte(board, 2 if player == 1 else 1)`,
  ),
  "with points for empty lines, which cancel out": changed(["[0, 1, 3]", "[5, 1, 3]"]),
};

export const wrong = {
  "always-zero": written(
    "function weighLines(b, p) { return 0 }",
    "def weigh_lines(b, p): return 0",
  ),
  "no-answer": changed([/return score/, "return"]),
  "own-only": changed(["-= points[other]", "-= 0"]),
  reversed: changed(["return score", "return -score"]),
  "blocked-too": changed([/(other|own) ==+ 0/g, "1"]),
  "pair-weight": changed(["1, 3]", "1, 2]"]),
  "player-ignored": changed([/3 - player/, "2"], [/(=== |count\()player/, "$11"]),
};

export const unnamed = { "a sum": changed(["-= points", "+= points"]) };
