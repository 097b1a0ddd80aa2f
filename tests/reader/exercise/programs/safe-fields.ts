import { changed, from, written } from "./program.ts";

const byCases = written(
  `sichereFelder() {
  let leer = this.freieFelder()
  let d = leer.filter(f => this.probe(f, 1))
  if (d.length == 0) return leer
  return leer.filter(f => this.probe(f, 2) || (d.length == 1 && d.includes(f)))
}`,
  `def sichereFelder(self):
  leer=self.freieFelder()
  d=[f for f in leer if self.probe(f,1)]
  if len(d) == 0: return leer
  return [f for f in leer if self.probe(f,2) or (len(d) == 1 and f in d)]`,
);

export const right = {
  "by the number of threats": byCases,
  backwards: changed(["push(", "unshift("], ["append(", "insert(0, "]),
};

export const wrong = {
  "threats-avoided": written(
    "sichereFelder() { return this.freieFelder().filter(f => !this.probe(f, 1)) }",
    "def sichereFelder(self): return [f for f in self.freieFelder() if not self.probe(f, 1)]",
  ),
  "no-answer": changed(["return sicher", "return"]),
  "win-ignored": changed([/\w+\.gewonnen\(2\) \S+ /, ""]),
  "block-is-enough": from(byCases, ["== 1", "> 0"]),
  "calm-is-empty": from(byCases, [/.*return leer\n/, ""], ["== 1", "> 0"]),
  "move-not-made": changed([/.*\[feld\] = 2.*\n/, ""]),
};

export const unnamed = { "the 2s' own threats": changed(["f, 1", "f, 2"]) };
