import { backwards } from "./choosing.ts";
import { changed, written } from "./program.ts";

const overFields = (typescript, python) =>
  changed(
    ["feld of this.freieFelder()", `feld of this.freieFelder()${typescript}`],
    ["feld in self.freieFelder()", `feld in self.freieFelder()${python}`],
  );

export const right = {
  "with a count of its own by that name": written(
    `gabelZug() { return this.freieFelder().find((f) => this.drohungen(f).length > 1) }
drohungen(f) {
  this.spielstand[f] = 2
  const alle = this.freieFelder().filter((g) => this.probe(g, 2))
  this.spielstand[f] = 0
  return alle
}`,
    `def gabelZug(self):
    for f in self.freieFelder():
        if len(self.drohungen(f))>1: return f
def drohungen(self, f):
    self.spielstand[f] = 2
    alle = [g for g in self.freieFelder() if self.probe(g, 2)]
    self.spielstand[f] = 0
    return alle`,
  ),
  "with the start task's count": written(
    `gabelZug() { for (let f of this.freieFelder()) if (this.drohungen(f, 2) > 1) return f }`,
    `def gabelZug(self):
    for f in self.freieFelder():
        if self.drohungen(f,2)>1: return f`,
  ),
  "with the last fork": backwards,
  "by counting lines": written(
    `gabelZug() {
  const marks = (line) => line.map((f) => this.spielstand[f]).sort().join("");
  return this.freieFelder().find(
    (feld) => LINIEN.filter((line) => line.includes(feld) && marks(line) === "002").length > 1);
}`,
    `def gabelZug(self):
    for feld in self.freieFelder():
        lines = [l for l in LINIEN if feld in l and sorted(self.spielstand[f] for f in l) == [0, 0, 2]]
        if len(lines) > 1: return feld`,
  ),
};

export const wrong = {
  "yes-for-field": changed(["return feld", "return 1 == 1"]),
  "move-made": changed(
    ["return feld;", "{ this.nrSetzen(feld, 2); break; }"],
    ["return feld\n", "self.nrSetzen(feld, 2); break\n"],
  ),
  "one-threat": changed([">= 2", ">= 1"]),
  "count-runs-on": changed([/( +)(for .*\n.*\n) +((let )?drohungen = 0;?\n)/, "$1$3$1$2"]),
  "no-answer": changed(["return feld", "return"]),
  "second-name": changed([/.*\[feld\] = 0.*\n/, ""]),
  "no-restore": changed([/(.*\[feld\] = 0.*\n)([\s\S]*return feld;?\n)/, "$2$1"]),
  "last-probe-stays": changed(
    ["return null", "this.spielstand[this.freieFelder().at(-1)] = 2; $&"],
    ["return None", "self.spielstand[self.freieFelder()[-1]] = 2; $&"],
  ),
  "wrong-mark": changed(["] = 2", "] = 1"], ["f, 2", "f, 1"]),
  "always-first": changed([">= 2", ">= 0"]),
  "place-for-field": changed(
    ["return feld;", "return this.freieFelder().indexOf(feld);"],
    ["return feld\n", "return self.freieFelder().index(feld)\n"],
  ),
  "field-zero": changed(
    ["return feld;", "return feld > 0 ? feld : null;"],
    ["return feld\n", "return feld if feld > 0 else None\n"],
  ),
  "marks-erased": changed([/\[feld\] = 0/, "[4] = 0"]),
  "taken-field": changed(
    ["return null", "return this.spielstand[4] ? 4 : null"],
    ["return None", "return 4 if self.spielstand[4] else None"],
  ),
  "first-field": overFields(".slice(1)", "[1:]"),
  "last-field": overFields(".slice(0, -1)", "[:-1]"),
  "early-return": changed(
    ["return feld;", "return feld; else return null;"],
    ["\n    return None", "\n        return None"],
  ),
};

export const unnamed = { "the opposite field": changed(["return feld", "return 8 - feld"]) };
