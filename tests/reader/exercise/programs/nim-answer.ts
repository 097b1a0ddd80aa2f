import { changed, from, written } from "./program.ts";

const bundling = written(
  `function verloren(h) {
  for (let b = 1; b <= 512; b *= 2) {
    let n = 0
    for (let x of h) n += Math.floor(x / b) % 2
    if (n % 2 == 1) return false
  }
  return true
}
function nimAnswer(h) {
  for (let i = h.length - 1; i >= 0; i--)
    for (let t = 1; t <= h[i]; t++) { let k = [...h]; k[i] -= t; if (verloren(k)) return k }
}`,
  `def verloren(h):
  b = 1
  while b <= 512:
    if sum([x // b % 2 for x in h]) % 2 == 1: return False
    b *= 2
  return True
def nim_answer(h):
  for i in reversed(range(len(h))):
    for t in range(1, h[i]+1):
      k = list(h); k[i] -= t
      if verloren(k): return k`,
);

export const right = {
  "with the start task's moves": written(
    "const nimAnswer = (h) => nimMoves(h).find((k) => k.reduce((a, b) => a ^ b) == 0)",
    "def nim_answer(h):\n  for k in nim_moves(h):\n    x = 0\n    for n in k: x ^= n\n    if x == 0: return k",
  ),
  "counting bundles after every move": bundling,
  "asking what is taken": changed(["left < heaps[i]", "0 < heaps[i] - left"]),
};

export const wrong = {
  "no-answer": changed([/return copy/, "break"]),
  "moves-when-lost": changed([/return (null|None)/, "return heaps"]),
  "heap-grows": changed(["left <", "left !="]),
  "small-bundles": from(bundling, ["512", "4"]),
  "even-sum": from(bundling, ["512", "1"]),
};

export const unnamed = { "the heap alone": changed(["return copy", "return left"]) };
