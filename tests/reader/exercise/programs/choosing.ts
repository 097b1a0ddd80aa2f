// Programs for the exercises that choose a field, in the manner of the source: with a backup.
import { changed, from, written } from "./program.ts";

/** A method that probes with each of `marks` in turn, and else returns `otherwise`. */
export function probing(name, marks, otherwise = ["null", "None"]) {
  const loops = (loop) => marks.map(loop).join("");
  return written(
    `${name}() {
  const leer = this.freieFelder();
  const backup = this.spielstand.slice();
${loops(
  (mark) => `  for (let x = 0; x < leer.length; x++) {
    this.spielstand = backup.slice(); // fresh
    this.spielstand[leer[x]] = ${mark};
    if (this.gewonnen(${mark})) {
      this.spielstand = backup.slice(); // restore
      return leer[x];
    }
    // round
  }
`,
)}  this.spielstand = backup.slice(); // finally
  return ${otherwise[0]};
}`,
    `def ${name}(self):
    leer = self.freieFelder()
    backup = self.spielstand[:]
${loops(
  (mark) => `    for x in range(0, len(leer)):
        self.spielstand = backup[:]  # fresh
        self.spielstand[leer[x]] = ${mark}
        if self.gewonnen(${mark}):
            self.spielstand = backup[:]  # restore
            return leer[x]
        # round
`,
)}    self.spielstand = backup[:]  # finally
    return ${otherwise[1]}`,
  );
}

export const without = (tag) => [new RegExp(`.* ${tag}\\n`, "g"), ""];

/** The mistakes that any such method can have. */
export const slipsOf = (program, otherwise = ["null", "None"]) => ({
  "no-answer": from(program, [/return .*/g, "return"]),
  "second-name": from(program, [
    /backup(\.slice\(\)|\[:\])(?=.* (fresh|restore|finally))/g,
    "backup",
  ]),
  "no-restore": from(program, without("restore")),
  "last-probe-stays": from(
    program,
    without("finally"),
    ["this.zufallsZug()", "leer[0]"],
    ["self.zufallsZug()", "leer[0]"],
  ),
  "probes-pile-up": from(program, without("fresh")),
  "always-first": from(
    program,
    [/if \(this.gewonnen\(\d\)\)/, "if (true)"],
    [/if self.gewonnen\(\d\)/, "if True"],
  ),
  "yes-for-field": from(program, [/return leer\[x\]/g, "return 1 == 1"]),
  "move-made": from(program, [/return leer\[x\]/g, "backup[leer[x]] = 2"]),
  "place-for-field": from(program, [/return leer\[x\]/g, "return x"]),
  "field-zero": from(
    program,
    [/if \(this/g, "if (leer[x] > 0 && this"],
    [/if self/g, "if leer[x] > 0 and self"],
  ),
  "marks-erased": from(program, [
    /(this|self)(.spielstand = ).*( (\/\/|#) restore)/g,
    "$1$2[0, 0, 0, 0, 0, 0, 0, 0, 0];$3",
  ]),
  "taken-field": from(
    program,
    [
      "this.freieFelder()",
      "[...this.spielstand.keys()].filter((f) => f == 4 || !this.spielstand[f])",
    ],
    ["self.freieFelder()", "sorted({4, *self.freieFelder()})"],
    [/leer\[x\]\] = /g, "leer[x] + 0] = "],
  ),
  "first-field": from(program, [/x = 0/g, "x = 1"], [/range\(0/g, "range(1"]),
  "last-field": from(program, [/leer\.length|len\(leer\)/g, "$& - 1"]),
  "early-return": from(
    program,
    ["// round", `this.spielstand = backup; return ${otherwise[0]};`],
    ["# round", `self.spielstand = backup; return ${otherwise[1]}`],
  ),
});

/** The mistakes of one that wins and blocks. */
export const disorderOf = (name, otherwise = ["null", "None"]) => ({
  "block-first": probing(name, [1, 2], otherwise),
  "one-pass": [
    written(
      `${name}() {
  for (const f of this.freieFelder()) {
    if (this.probe(f, 2)) return f;
    for (const g of this.freieFelder()) if (this.probe(g, 1)) return g;
  }
  return ${otherwise[0]};
}`,
      `def ${name}(self):
    for f in self.freieFelder():
        if self.probe(f, 2): return f
        for g in self.freieFelder():
            if self.probe(g, 1): return g
    return ${otherwise[1]}`,
    ),
    written(
      `${name}() {
  for (const f of this.freieFelder()) if (this.probe(f, 2) || this.probe(f, 1)) return f;
  return ${otherwise[0]};
}`,
      `def ${name}(self):
    for f in self.freieFelder():
        if self.probe(f, 2) or self.probe(f, 1): return f
    return ${otherwise[1]}`,
    ),
  ],
  "no-block": probing(name, [2], otherwise),
  "no-win": probing(name, [1], otherwise),
});

export const backwards = changed(
  [/of (leer|this.freieFelder\(\))/g, "of [...$1].reverse()"],
  [/in (leer|self.freieFelder\(\))/g, "in reversed($1)"],
);
