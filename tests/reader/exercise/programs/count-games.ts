import { changed, written } from "./program.ts";

export const right = {
  "ending at the empty heap": written(
    `function countGames(n) {
if (n == 0) return 1
    if (n < 0) { return 0; }
  return countGames(n-2)+countGames(n-1)
}`,
    `def count_games(n):
  if n == 0: return 1
  elif n < 0:
      return 0
  return count_games(n-2)+count_games(n-1)`,
  ),
  "with a list": written(
    "function countGames(m) { let l = [1,1]; for (let i = 2; i <= m; i++) l.push(l[i-1]+l[i-2]); return l[m] }",
    "def count_games(m):\n    l = [1,1]\n    for i in range(m): l.append(l[-1]+l[-2])\n    return l[m]",
  ),
};

export const wrong = {
  "always-base": written(
    "function countGames(m) { if (m == 1 || 2) return m }",
    "def count_games(m):\n  if m == 1 or 2: return m",
  ),
  "no-answer": written("function countGames(m) { let n = m }", "def count_games(m): n = m"),
  "zero-stays": changed([/return after.*/, "return 0"]),
  "second-base": [
    changed(["return 2", "return 1"]),
    changed(["== 2", "== 0"], ["return 2", "return 0"]),
  ],
  "one-move": changed([/ \+ after\w+/, ""]),
  "same-call": changed(["- 2", "- 1"]),
  "no-call": changed([/= count\w+/g, "= "]),
  "counts-moves": changed([" + ", " + 1 + "]),
  product: changed([" + ", " * "]),
};

export const unnamed = { "a difference": changed([" + ", " - "]) };
