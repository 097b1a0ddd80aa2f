import { changed, from, written } from "./program.ts";

const overwriting = written(
  "punkte(f) {\nlet p=0\nfor (let s of [1,2]) if (this.probe(f,s)==true) p=s\nreturn p\n}",
  "def punkte(self,f):\n  p=0\n  for s in [1,2]:\n    if self.probe(f,s)==True: p=s\n  return p",
);

export const right = {
  "with the later probe winning": overwriting,
  "in one line": written(
    "punkte(f) { return this.probe(f, 2) ? 2 : +this.probe(f, 1) }",
    "def punkte(self, f): return max(2 * self.probe(f, 2), self.probe(f, 1))",
  ),
};

export const wrong = {
  "points-added": from(overwriting, ["p=s", "p+=s"]),
  "no-answer": changed([/return \d/g, "return"]),
  "always-zero": changed([/( +if [\s\S]*\n)( +return 0;?\n)/, "$2$1"]),
  "block-first": from(overwriting, ["[1,2]", "[2,1]"]),
  "points-swapped": changed([/return ([12])/g, (_, points) => `return ${3 - points}`]),
  "no-block": changed(["feld, 1", "feld, 2"]),
  "no-win": from(overwriting, ["[1,2]", "[1]"]),
};

export const unnamed = { "a point for nothing": changed(["return 0", "return 1"]) };

// Few fields both win and block.
export const rare = ["block-first", "points-added"];
