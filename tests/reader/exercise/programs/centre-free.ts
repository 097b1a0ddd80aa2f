import { changed, written } from "./program.ts";

export const right = {
  "in one line": written(
    "mitteFrei() { return this.spielstand[4] == 0 }",
    "def mitteFrei(self): return not self.spielstand[4]",
  ),
  "with a sum": changed(["[4]", "[5-1 ]"]),
};

export const wrong = {
  "text-for-truth": changed([/return (true|false)/gi, 'return "$1"']),
  "no-answer": changed([/return (true|false|True|False)/g, "return"]),
  "other-field": [changed(["[4]", "[5]"]), changed(["[4]", "[0]"], ["= 0", "= 1"])],
  "not-zero": [changed([/={2,3} 0/, "!= 0"]), changed(["= 0", "= 1"])],
  "other-number": changed(["[4]", "[5]"], ["= 0", "= 4"]),
};

export const unnamed = { "another field, not free": changed(["[4]", "[3]"], [/={2,3} 0/, "!= 0"]) };
