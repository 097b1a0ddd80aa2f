import { changed, written } from "./program.ts";

const collecting = (python, typescript = python) =>
  changed(["push(feld)", `push(${typescript})`], ["append(feld)", `append(${python})`]);

export const right = {
  "in one line": written(
    "freieFelder() { return [...this.spielstand.keys()].filter((f) => !this.spielstand[f]); }",
    "def freieFelder(self): return [f for f, m in enumerate(self.spielstand) if not m]",
  ),
  backwards: changed(["push(", "unshift("], ["append(", "insert(0, "]),
};

export const wrong = {
  "marks-for-numbers": changed(
    [/let feld = 0.*\+\+/, "const feld of this.spielstand"],
    ["range(9)", "self.spielstand"],
  ),
  "number-for-mark": [changed([/\w+\.spielstand\[feld\]/, "feld"]), changed(["[feld]", ""])],
  "no-answer": changed(["return leer", ""]),
  contents: changed(
    ["push(feld)", "push(this.spielstand[feld])"],
    ["append(feld)", "append(self.spielstand[feld])"],
  ),
  "taken-fields": changed([/={2,3} 0/, "!= 0"]),
  "place-for-field": changed(
    ["push(feld)", "push(leer.length)"],
    ["append(feld)", "append(len(leer))"],
  ),
  "from-one": collecting("feld + 1"),
  "field-zero": changed(["feld = 0", "feld = 1"], ["range(9)", "range(1, 9)"]),
  "last-field": changed(["< 9", "< 8"], ["range(9)", "range(8)"]),
  "first-again": collecting("[*leer, feld][0]", "[...leer, feld][0]"),
  "last-only": changed(
    ["leer.push(feld)", "leer[0] = feld"],
    ["leer.append(feld)", "leer = [feld]"],
  ),
  "early-return": changed([/(push|append)\(feld\);?/, "$1(feld); return leer"]),
};

export const unnamed = { "twice the number": collecting("feld * 2") };
