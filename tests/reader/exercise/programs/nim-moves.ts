import { changed, written } from "./program.ts";

export const right = {
  "taking one after the other": written(
    `function nimMoves(h) { let r = []
  for (let i = h.length-1; i >= 0; i--) { let k = h.slice(); while (k[i] > 0) { k[i]--; r.push(k.slice()) } }
  return r }`,
    `def nim_moves(h):
  r=[]
  for i,n in enumerate(h):
    for t in range(1,n+1): r += [h[:i]+[n-t]+h[i+1:]]
  return r`,
  ),
  "adding the copy before changing it": changed([/( +copy\[i\].*\n)(.*\n)/, "$2$1"]),
};

export const wrong = {
  "one-copy": written(
    "function nimMoves(h) { let r = []\nfor (let i = 0; i < h.length; i++) { let k = [...h]; while (k[i] > 0) { k[i]--; r.push(k) } }\nreturn r }",
    "def nim_moves(h):\n  r=[]\n  for i in range(len(h)):\n    k=h[:]\n    for t in range(h[i]): k[i]=t; r.append(k)\n  return r",
  ),
  "no-answer": written("function nimMoves(h) { let r = [] }", "def nim_moves(h): r = []"),
  "no-copy": changed([/\[...heaps\]|heaps\[:\]/, "heaps"]),
  "never-empty": changed(["left = 0", "left = 1"], ["range(heaps", "range(1, heaps"]),
  "takes-nothing": changed(["left < heaps", "left <= heaps"], ["(heaps[i])", "(heaps[i] + 1)"]),
  "first-heap": changed([/heaps.length|len\(heaps\)/, "1"]),
};

export const unnamed = { "the heap alone": changed(["(copy)", "(left)"]) };
