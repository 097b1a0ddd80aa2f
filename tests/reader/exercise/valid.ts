// Right answers to `free-fields` in every shape that the languages allow.
const ALL = "[0, 1, 2, 3, 4, 5, 6, 7, 8]";
const FREE = `${ALL}.filter((f) => this.spielstand[f] === 0)`;
const PY_FREE = "[f for f in range(9) if self.spielstand[f] == 0]";

export const VALID = {
  typescript: {
    "only the heading indented": ` freieFelder() {\nreturn ${FREE};\n}`,
    "methods at odd depths": `      public freieFelder(): Array<number>\n  {\nreturn this.a()\n   }\n\tprivate a(){return this.b()} b(){return ${FREE}}`,
    "a helper that takes a function": `freieFelder() {\n  return this.wo((mark) => mark === 0);\n}\nprotected wo(passt: (mark: number) => boolean = () => true): number[] {\n  return ${ALL}.filter((feld) => passt(this.spielstand[feld]));\n}`,
    "an object as a return type": `freieFelder() { return this.paar<number>().frei }\npaar<T extends {}>(): { frei: T[] } | { frei: never } {\n  return { frei: ${FREE} };\n}`,
    "a type before a method": `let merke: Map<number, Array<number>>\nfreieFelder() { return ${FREE} }`,
    "fields, a getter and a static method at the margin": `private readonly FREI = 0\nstatic ANZAHL: number = 9;\nfelder = ${ALL}\n  .slice()\nget brett() { return this.spielstand }\nstatic frei(mark) { return mark === 0 }\nfreieFelder() {\n  return this.felder.filter((f) => f < Spiel.ANZAHL && this.brett[f] === this.FREI && Spiel.frei(this.brett[f]));\n}`,
    "a constructor at the margin": `constructor() { this.frei = 0 }\nfreieFelder() { return this.frei === 0 ? ${FREE} : []; }`,
    "lines that try it out": `freieFelder() { return this.frei(); }\nfrei() { return ${FREE}; }\nconst s = new Spiel([1, 0, 0, 0, 2, 0, 0, 0, 0]);\nconsole.log(s.freieFelder());`,
    "a helper named like a function that waits": `const fetch = (felder) => felder;\nfreieFelder() { return fetch(${FREE}); }`,
    "an arrow function": `freieFelder = (): number[] => ${FREE}`,
    "a field with a variable's name, and a division after a !": `zwei = [4].at(0)! / 2!\nfreieFelder() { const zwei = this.zwei; return zwei === 2 ? ${FREE} : []; }`,
    "a whole class": `export class Spiel {\n  static readonly FREI = 0;\n  spielstand: number[] = [];\n  #felder = ${ALL};\n  private name: string;\n  istFrei = (f: number) => this.brett[f] === Spiel.FREI;\n  constructor(public tiefe = 9) { this.name = "x"; }\n  get brett() { return this.spielstand; }\n  #alle() { return this.#felder.slice(0, this.tiefe * this.name.length); }\n  freieFelder() { return this.#alle().filter(this.istFrei); }\n}`,
    "a class that extends ours": `import { Spiel } from "./spiel.ts";\nclass Meins extends Spiel {\n  override freieFelder() { return this.gewonnen?.(3) ? [] : ${FREE}; }\n}`,
    "a helper on a new game": `freieFelder() {\n  const kopie = new Spiel();\n  kopie.spielstand = [...this.spielstand];\n  return kopie.frei();\n}\nfrei() { return ${FREE}; }`,
    "a function that is hung on the class": `Spiel.prototype.freieFelder = function () { return ${FREE}; };`,
    "an enum, an interface and a generator": `enum Mark { Frei }\ninterface Feld { nr(a: number): void }\n*alle() { yield* ${ALL}; }\nfreieFelder() { return [...this.alle()].filter((f) => this.spielstand[f] === Mark.Frei); }`,
    "headings in a string, a comment and a pattern": `/*\nfreieFelder() {\n*/\nconst text = \`\nhilfe(a) {\n\${1}}\`;\nconst muster = /[{(“]/;\nfreieFelder() { return muster.test("“") && text.startsWith("\\nhilfe") ? ${FREE} : []; }`,
    "all of console": `freieFelder() {\n  for (const name of "assert clear count countReset debug dir dirxml error group groupCollapsed groupEnd info log table time timeEnd timeLog trace warn".split(" ")) console[name](this.spielstand);\n  console.log(this, Symbol("a"), 1n, Object.create(null));\n  return ${FREE};\n}`,
    "a long print": `freieFelder() { console.log("x".repeat(200000)); return ${FREE}; }`,
    "waiting by the clock": `freieFelder() { const bis = Date.now() + 50; while (Date.now() < bis); return ${FREE}; }`,
    "a word processor's marks": `freieFelder()\u00a0{\r\n\tconsole.log(“frei”);\r\n\treturn ${FREE};\r\n}`,
    "umlauts, and a helper called as a function": `prüfe(brett, f) { return brett[f] === 0 }\nfreieFelder() { return ${ALL}.filter((f) => prüfe(this.spielstand, f)); }`,
  },
  python: {
    "indented as in the class": `    def freieFelder(self):\n        """Die freien\n    Felder."""\n        return ${PY_FREE}`,
    "lines that try it out": `def freieFelder(self):\n    return self.frei()\ndef frei(self): return ${PY_FREE}\n\nif __name__ == "__main__":\n    s = Spiel([1, 0, 0, 0, 2, 0, 0, 0, 0])\n    print(s.freieFelder())`,
    "tabs and one blank": `def freieFelder(self):\n\treturn self.frei()\ndef frei(self):\n return ${PY_FREE}`,
    "a class with a constant and a static method":
      "class Spiel:\n    FREI = 0\n\n    @staticmethod\n    def alle():\n        return range(9)\n\n    def freieFelder(self):\n        return [f for f in self.alle() if self.spielstand[f] == self.FREI]",
    "a class with a constructor and a property":
      "class Spiel:\n    def __init__(self, groesse=3):\n        self.spielstand = [0] * 9\n        self.felder = range(groesse ** 2)\n    @property\n    def brett(self): return self.spielstand\n    @classmethod\n    def frei(cls, mark): return mark == 0\n    def freieFelder(self):\n        return [f for f in self.felder if Spiel.frei(self.brett[f])]",
    "a class's body without its heading":
      "FREI = 0\n@staticmethod\ndef alle(): return range(9)\n@property\ndef brett(self): return self.spielstand\ndef freieFelder(self):\n    return [f for f in self.alle() if self.brett[f] == self.FREI]",
    "a class that extends ours": `from spiel import Spiel\nclass Meins(Spiel):\n    def freieFelder(self) -> list[int]:\n        return ${PY_FREE}`,
    "a constructor at the margin": `def __init__(self): self.alle = 9\ndef freieFelder(self): return ${PY_FREE}[:self.alle]`,
    "a helper on a copy": `import copy\ndef freieFelder(spiel):\n    return copy.copy(spiel).frei()\ndef frei(self):\n    return ${PY_FREE}`,
    "a star and two globals": `from random import *\na, b = 0, 0\ndef freieFelder(self):\n    global a, b\n    a, b = a + 1, random()\n    return ${PY_FREE}`,
    "a global that is made in the function": `from __future__ import annotations\nLINIEN = 9\nsum = sum([LINIEN])\ndef freieFelder(self):\n    global leer; leer = """a\n b"""\n    return ${PY_FREE}[:sum] if leer == "a\\n b" else []\nif __name__ == "__main__":\n    print("geladen")`,
    "a pause and a long print": `import time, sys\nfrom time import sleep\ndef freieFelder(self):\n    sleep(0.1); time.sleep(0.1)\n    print("x" * 200000, self, file=sys.stderr, flush=True)\n    return ${PY_FREE}`,
    "a decorator, a walrus and match":
      "def laut(f):\n    def innen(*a): return f(*a)\n    return innen\n@laut\ndef freieFelder(self):\n    leer, next = [], -1\n    while (next := next + 1) < 9:\n        match self.spielstand[next]:\n            case 0: leer += [next]\n    else:\n        return leer",
  },
};
