import { changed, from, written } from "./program.ts";

const byNext = changed(
  ["node !== null", "node.next != null"],
  ["node is not None", "node.next != None"],
);

export const right = {
  "by recursion": written(
    "function chainLength(k) { if (!k) return 0\n else return chainLength(k.next) + 1 }",
    "def chain_length(k):\n  if k == None: return 0\n  else: return chain_length(k.next) + 1",
  ),
  "moving the argument on": written(
    "function chainLength(first) { var n = 0; while (first) { first = first.next; n++ } return n }",
    "def chain_length(first):\n  n=0\n  while(first):\n    first=first.next\n    n=n+1\n  return n",
  ),
};

export const wrong = {
  "always-zero": changed(["return count", "return 0"]),
  "no-answer": written("function chainLength(f) { let n = 0 }", "def chain_length(f): n = 0"),
  "empty-chain": from(byNext, ["count = 0", "count = 1"]),
  "counts-arrows": byNext,
  "one-too-many": changed(["count = 0", "count = 1"]),
  "one-round": changed(["while", "if"]),
};

export const unnamed = { doubled: changed(["+= 1", "+= 2"]) };
