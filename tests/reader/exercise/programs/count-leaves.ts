import { changed, written } from "./program.ts";

export const right = {
  "along both links": written(
    "function countLeaves(n) { return !n ? 0 : (n.son ? countLeaves(n.son) : 1) + countLeaves(n.next) }",
    "def count_leaves(n):\n  if not n: return 0\n  return (count_leaves(n.son) if n.son else 1) + count_leaves(n.next)",
  ),
  "with the leaf last": changed(
    [/.*return 1.*\n/, ""],
    ["return count;", "return Math.max(1, count)"],
    ["return count\n", "return max(count, 1)"],
  ),
};

export const wrong = {
  "last-son": changed(["son !== null", "son.next"], ["son is not None", "son.next"]),
  "no-answer": written("function countLeaves(k) { let n = 0 }", "def count_leaves(k): n = 0"),
  "always-zero": changed([/.*return 1.*\n/, ""]),
  "always-one": changed(["while", "if"]),
  "all-nodes": changed(["count = 0", "count = 1"]),
  "one-level": changed([/\+= \w+\(son\)/, "+= 1"]),
};

export const unnamed = { doubled: changed(["return 1", "return 2"]) };
