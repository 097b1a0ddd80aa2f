import { changed, written } from "./program.ts";

export const right = {
  "in one line": written(
    "anzahlFrei() { return this.spielstand.filter(z => !z).length }",
    "def anzahlFrei(self): return self.spielstand.count(0)",
  ),
  "counting down": changed(["anzahl = 0", "anzahl=9"], [/={2,3} 0/, ">0"], ["+ 1", "-1"]),
};

export const wrong = {
  "marks-for-numbers": changed(
    [/let feld = 0.*\+\+/, "const feld of this.spielstand"],
    ["range(9)", "self.spielstand"],
  ),
  "no-answer": changed(["return anzahl", "return"]),
  "never-counts": [changed([" + 1", ""]), changed(["return anzahl", "return 0"])],
  "one-too-many": changed(["return anzahl", "return anzahl + 1"]),
  "taken-fields": changed([/={2,3} 0/, "!= 0"]),
  "field-zero": changed(["feld = 0", "feld = 1"], ["range(9)", "range(1, 9)"]),
  "last-field": changed(["< 9", "< 8"], ["range(9)", "range(8)"]),
  "early-return": changed(
    ["  }\n  return anzahl;", "  return anzahl; }"],
    ["    return anzahl", "        return anzahl"],
  ),
};

export const unnamed = { "the sum of the numbers": changed(["+ 1", "+ feld"]) };
