import { changed, written } from "./program.ts";

export const right = {
  "with a helper, and the forced answer only": written(
    `gefahr() {
  let muss = this.freieFelder().filter(f => this.probe(f, 2))
  if (muss.length > 1) return false
  return (muss.length ? muss : this.freieFelder()).some(f => this.drohungen(f, 1) > 1)
}
ohneGabel() {
  let l = []
  for (let f of this.freieFelder()) { this.nrSetzen(f,2); if (!this.gefahr()) l.push(f); this.nrSetzen(f,0) }
  return l
}`,
    `def gefahr(self):
  muss=[f for f in self.freieFelder() if self.probe(f,2)]
  if len(muss)>1: return False
  return any(self.drohungen(f,1)>1 for f in muss or self.freieFelder())

def ohneGabel(self):
  l=[]
  for f in self.freieFelder():
    self.nrSetzen(f,2)
    if not self.gefahr(): l.append(f)
    self.nrSetzen(f,0)
  return l`,
  ),
  backwards: changed(["push(", "unshift("], ["append(", "insert(0, "]),
};

export const wrong = {
  "forks-avoided": written(
    "ohneGabel() { return this.freieFelder().filter(f => this.drohungen(f, 1) < 2) }",
    "def ohneGabel(self): return [f for f in self.freieFelder() if self.drohungen(f, 1) < 2]",
  ),
  "no-answer": written("ohneGabel() { let l = [] }", "def ohneGabel(self): l = []"),
  "own-threat-ignored": changed([/\w+\.gewinnZug\(\) (=== null|is None)/, "f >= 0"]),
  "any-threat-saves": changed([/.*\[f\] = 1.*\n/, ""]),
  "fork-fields": written(
    "ohneGabel() { return this.freieFelder().filter(f => this.drohungen(f, 1) > 1) }",
    "def ohneGabel(self): return [f for f in self.freieFelder() if self.drohungen(f, 1) > 1]",
  ),
  "losing-fields": changed([/gabeln ={2,3} 0/, "gabeln > 0"]),
};

export const unnamed = { "one threat for a fork": changed([">= 2", ">= 1"]) };
