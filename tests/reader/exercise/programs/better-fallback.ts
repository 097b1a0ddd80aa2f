import { changed, written } from "./program.ts";

const inOrder = (fields) =>
  written(
    `ersatzZug() { for (let f of [${fields}]) { if (this.freieFelder().includes(f)) return f } }`,
    `def ersatzZug(self):\n  for f in [${fields}]:\n    if f in self.freieFelder(): return f`,
  );

export const right = {
  "from one list": inOrder("4,8,6,2,0,1,3,5,7"),
  "with a random corner": written(
    `ersatzZug() {
  if (!this.spielstand[4]) return 4
  var e = [0,2,6,8].filter(f => !this.spielstand[f])
  return e.length ? e[Math.floor(Math.random() * e.length)] : this.zufallsZug()
}`,
    `import random
def ersatzZug(self):
  if self.spielstand[4]==0: return 4
  e=[f for f in [0,2,6,8] if self.spielstand[f]==0]
  return random.choice(e) if e else self.zufallsZug()`,
  ),
};

export const wrong = {
  "mark-for-field": changed([/return (4|feld)/g, "return 0"]),
  "no-answer": changed([/return .*/g, "return"]),
  "centre-missed": inOrder("0,2,6,8,4,1,3,5,7"),
  "corner-missed": changed(
    [/return feld/, "return this.zufallsZug()"],
    [/this(?=.*\n +return self)/, "self"],
  ),
  "no-fallback": inOrder("4,0,2,6,8"),
  "taken-field": changed(["return feld", "return 4"]),
  "only-chance": inOrder("0,1,2,3,4,5,6,7,8"),
};

export const unnamed = { "yes for a field": changed(["return 4", "return 4 == 4"]) };
