import { changed, written } from "./program.ts";

export const right = {
  "without a loop": written(
    "hatEcke(s) {\nlet b=this.spielstand\nif(b[0]==s||b[2]==s||b[6]==s||b[8]==s){return true}else{return false}\n}",
    "def hatEcke(self,s):\n  b=self.spielstand\n  return s in (b[0],b[2],b[6],b[8])",
  ),
  backwards: changed(["0, 2, 6, 8", "8,6,2,0"]),
};

export const wrong = {
  "number-for-mark": changed([/\w+\.spielstand\[feld\]/, "feld"]),
  "one-comparison": written(
    "hatEcke(s) { let b = this.spielstand; return b[0] || b[2] || b[6] || b[8] == s }",
    "def hatEcke(self, s):\n  b = self.spielstand\n  return b[0] or b[2] or b[6] or b[8] == s",
  ),
  "text-for-truth": changed([/return (true|false)/gi, 'return "$1"']),
  "no-answer": changed([/return (true|false|True|False)/g, "return"]),
  "always-no": changed([/( +for [\s\S]*\n)( +return [fF]alse;?\n)/, "$2$1"]),
  "early-return": changed(
    ["true;\n    }", "true;\n    } else { return false; }"],
    ["    return False", "        return False"],
  ),
  "last-corner-only": written(
    "hatEcke(s) { let ja; for (const f of [0,2,6,8]) { ja = this.spielstand[f] == s } return ja }",
    "def hatEcke(self, s):\n  for f in [0,2,6,8]:\n    ja = self.spielstand[f] == s\n  return ja",
  ),
  "player-ignored": [changed(["= spieler", "= 1"]), changed([/={2,3} spieler/, "> 0"])],
};

export const unnamed = { "the edges": changed(["0, 2, 6, 8", "1, 3, 5, 7"]) };
