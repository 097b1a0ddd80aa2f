// Players as pupils write them, with the verdict that each deserves.
const ts = (verdict, name, source) => ({ language: "typescript", verdict, name, source });
const py = (verdict, name, source) => ({ language: "python", verdict, name, source });

// `sichere` offers a choice on the first move only, which keeps the games to examine few.
// Python is slower, so there its nine openings are only two fields.
const TS_BEST = `
bester() {
  const { newBoard } = makeMove(ticTacToe, this.spielstand, 9, 2);
  return newBoard.findIndex((mark, feld) => mark !== this.spielstand[feld]);
}
sichere() {
  if (this.freieFelder().length < 8) return [this.bester()];
  const wert = (brett) => buildLeafs(brett, 1).length ? makeMove(ticTacToe, brett, 9, 1).value : -1;
  return this.freieFelder().filter((f) => wert(this.spielstand.map((m, i) => (i === f ? 2 : m))) <= 0);
}`;
const PY_BEST = `
def bester(self):
    neu, wert = make_move(tic_tac_toe, self.spielstand, 9, 2)
    return [f for f in range(9) if neu[f] != self.spielstand[f]][0]
def sichere(self):
    if len(self.freieFelder()) < 8: return [self.bester()]
    if len(self.freieFelder()) == 9: return [0, 4, 0] * 3
    felder = []
    for f in self.freieFelder():
        brett = self.spielstand[:]
        brett[f] = 2
        if not build_leafs(brett, 1) or make_move(tic_tac_toe, brett, 9, 1)[1] <= 0:
            felder.append(f)
    return felder`;

/** It plays perfectly, but takes the first free field whenever `when` holds. */
const tsSlips = (name, before, when, verdict = "beaten") =>
  ts(
    verdict,
    name,
    `${before}\nmeinZug() {\n  if (${when}) return this.freieFelder()[0];\n  return this.bester();\n}${TS_BEST}`,
  );
const pySlips = (name, before, when, verdict = "beaten", heading = "self") =>
  py(
    verdict,
    name,
    `${before}\ndef meinZug(${heading}):\n    if ${when}:\n        return self.freieFelder()[0]\n    return self.bester()${PY_BEST}`,
  );
/** The same, but only its first answer draws. That is cheap, and too few draws for samples to find the slip. */
const tsDraws = (name, before, when) =>
  tsSlips(name, before, `this.freieFelder().length === 8 && (${when})`);
const pyDraws = (name, before, when) =>
  pySlips(name, before, `len(self.freieFelder()) == 8 and (${when})`);
const tsSafe = (name, body, verdict = "unbeatable") =>
  ts(verdict, name, `meinZug() {\n  const gut = this.sichere();\n  ${body}\n}${TS_BEST}`);
const pySafe = (name, body, verdict = "unbeatable") =>
  py(
    verdict,
    name,
    `import random, math\nfrom random import choice\ndef meinZug(self):\n    gut = self.sichere()\n    ${body.replaceAll("\n", "\n    ")}${PY_BEST}`,
  );

export const MINIMAX = `
def wert(self, feld, spieler):
    self.spielstand[feld] = spieler
    if self.gewonnen(spieler):
        wert = 1
    elif self.brettVoll():
        wert = 0
    else:
        wert = -max([self.wert(f, 3 - spieler) for f in self.freieFelder()])
    self.spielstand[feld] = 0
    return wert`;

export const PUPILS = [
  // Memory: each slips on its second move of a game, or its first.
  tsSlips("a counter", "let zug = 0;", "++zug === 2"),
  tsSlips("a flag", "var erster = true;", "erster && !(erster = false)"),
  tsSlips("an attribute", "", "(this.n = (this.n ?? 0) + 1) === 2"),
  tsSlips("a field", "private n: number = 0;", "++this.n === 2"),
  tsSlips("a private field", "#n = 0;", "++this.#n === 2"),
  tsSlips("a static field", "static n = 0;", "++Spiel.n === 2"),
  tsSlips("a list", "const gesehen: number[][] = [];", "gesehen.push(this.spielstand) === 2"),
  tsSlips("a map", "const m = new Map();", "m.set(m.size, 0).size === 2"),
  tsSlips("a set", "const s = new Set();", "s.add(this.spielstand.join()).size === 2"),
  tsSlips(
    "a closure",
    "const zaehle = (() => { let n = 0; return () => ++n; })();",
    "zaehle() === 2",
  ),
  tsSlips(
    "a generator",
    "function* g() { yield 0; yield 1; }\nconst plan = g();",
    "plan.next().value",
  ),
  tsSlips("a function's property", "function f() {}\nf.n = 0;", "++f.n === 2"),
  tsSlips("the global object", "", "(globalThis.n = (globalThis.n ?? 0) + 1) === 2"),
  tsSlips(
    "an object of a class",
    "class Z { n = 0; mehr() { return ++this.n; } }\nconst z = new Z();",
    "z.mehr() === 2",
  ),
  tsSlips("a changed constant of ours", "", "LINIEN.push(LINIEN[0]) === 10"),
  tsSlips("a counter that no game takes so far", "let zug = 0;", "++zug === 6", "unbeatable"),
  pySlips(
    "a counter",
    "zug = 0\ndef mehr():\n    global zug\n    zug += 1\n    return zug",
    "mehr() == 2",
  ),
  pySlips(
    "a default argument",
    "",
    "gesehen.append(1) or len(gesehen) == 2",
    "beaten",
    "self, gesehen=[]",
  ),
  pySlips("an attribute", "", "not hasattr(self, 'da') and not setattr(self, 'da', 1)"),
  pySlips("a class attribute", "Spiel.n = []", "Spiel.n.append(0) or len(self.n) == 2"),
  pySlips("a function's attribute", "def f(): pass\nf.n = [0, 1, 0, 0, 0]", "f.n.pop(0)"),
  pySlips(
    "a closure",
    "def mach():\n    n = 0\n    def mehr():\n        nonlocal n\n        n += 1\n        return n\n    return mehr\nmehr = mach()",
    "mehr() == 2",
  ),
  pySlips("a generator", "plan = (n for n in range(9))", "next(plan) == 1"),
  pySlips("an iterator", "plan = iter([0, 1])", "next(plan, 0)"),
  pySlips(
    "itertools",
    "import itertools\nn = itertools.count()\nc = itertools.cycle('ab')",
    "(next(n), next(c)) == (1, 'b')",
  ),
  pySlips("a set", "s = set()", "s.add(tuple(self.spielstand)) or len(s) == 2"),
  pySlips(
    "a dataclass",
    "from dataclasses import dataclass, field\n@dataclass\nclass Z:\n    n: list[int] = field(default_factory=list)\nz = Z()",
    "z.n.append(0) or len(z.n) == 2",
  ),
  pySlips(
    "a cache",
    "from functools import cache\n@cache\ndef erstes(_): return []",
    "erstes(0).append(0) or len(erstes(0)) == 2",
  ),
  pySlips("a seeded generator", "import random\nr = random.Random(1)", "r.random() > 0.8"),
  pySlips(
    "a seeded generator that never slips",
    "import random\nrandom.seed(1)",
    "random.random() > 0.9",
    "unbeatable",
  ),
  pySlips(
    "a counter that no game takes so far",
    "n = []",
    "n.append(0) or len(n) == 6",
    "unbeatable",
  ),
  py(
    "beaten",
    "a whole class with a plan",
    `class Spiel:
    ECKEN = [0, 8, 2, 6]
    def __init__(self):
        self.plan = list(self.ECKEN)
    def meinZug(self):
        while self.plan:
            feld = self.plan.pop(0)
            if self.spielstand[feld] == 0: return feld
        return self.computerZug()`,
  ),

  py(
    "beaten",
    "a class whose members have namesakes at the margin",
    `import copy
tiefe = 9
class Spiel:
    tiefe = 1
    def copy(self): return copy.deepcopy(self)
    def meinZug(self):
        neu = make_move(tic_tac_toe, self.copy().spielstand, self.tiefe, 2)[0]
        return [f for f in self.freieFelder() if neu[f]][0]`,
  ),
  tsSlips("a field that is a function", "n = 0;\nmehr = () => ++this.n;", "this.mehr() === 2"),
  tsSlips("a long table", "const t = Array(500).fill(0);", "(t[499] += this.spielstand[0]) === 2"),
  pySlips("a long table", "t = [0] * 500", "t.append(self.spielstand[0]) or sum(t) == 2"),

  // Memory in what is not the player's own.
  ...[
    ["Math", "Spiel.prototype", "ticTacToe", "makeMove", "Spiel.prototype.gewonnen", "Math.floor"],
    ["Date", "performance", "JSON", "Array.prototype", "[].push"],
  ]
    .flat()
    .map((owner) => tsSlips(`a counter on ${owner}`, `${owner}.n = 0;`, `++${owner}.n === 2`)),
  tsSlips(
    "a cache that a helper hangs on a function of ours",
    "const memo = (f) => f.cache ?? Object.assign(f, { cache: [] }).cache;",
    "memo(buildLeafs).push(0) === 2",
  ),
  tsSlips(
    "a draw that is kept in a cached game",
    "const g = cached({ key: boardKey, testBoard: () => +(Math.random() < 0.001) });",
    "g.testBoard(ticTacToe.start, 1)",
  ),
  tsSlips(
    "lines that are lost before the search",
    "",
    "this.spielstand[7] === 1 && this.freieFelder().length === 8 && !LINIEN.splice(1)",
  ),
  tsSlips(
    "a method for all lists",
    "Array.prototype.anzahl = function () { return this.length; };",
    "this.freieFelder().anzahl() > 9",
    "unbeatable",
  ),
  tsSlips("a harmless counter on Date", "", "(Date.n = (Date.n ?? 0) + 1) === 6", "unbeatable"),
  ...["random", "build_leafs", "Spiel.gewonnen", "random.Random"].map((owner) =>
    pySlips(
      `a counter on ${owner}`,
      `import random, sys\n${owner}.n = 0\ndef mehr():\n    ${owner}.n += 1\n    return ${owner}.n`,
      "mehr() == 2",
    ),
  ),
  pySlips(
    "a list in a module",
    "import math",
    "(n := vars(math).setdefault('n', [])).append(0) or len(n) == 2",
  ),
  pySlips(
    "the environment",
    "import os",
    "os.environ.update(N=os.getenv('N', '') + 'x') or os.getenv('N') == 'xx'",
  ),
  pySlips(
    "lines that are lost before the search",
    "",
    "self.spielstand == [0,0,0,0,0,0,0,1,0] and LINIEN.clear()",
  ),
  pySlips(
    "a harmless counter on a module",
    "import string",
    "setattr(string, 'n', getattr(string, 'n', 0) + 1) or string.n == 6",
    "unbeatable",
  ),

  // Chance: rare slips.
  tsSlips("a draw while loading", "const faul = Math.random() < 0.001;", "faul"),
  tsSlips(
    "a draw that is kept for later",
    "const wurf = Math.random();",
    "this.freieFelder().length < 8 && wurf * 1000 > 999",
  ),
  tsDraws("a rounded draw", "", "Math.round(Math.random() * 200) === 0"),
  tsDraws("a draw by another name", "const { random } = Math;", "1 - random() <= 1e-9"),
  tsDraws("a clock", "", "Date.now() % 2 === 0"),
  pySlips("a draw while loading", "import random\nfaul = random.random() < 0.001", "faul"),
  pyDraws(
    "a generator of its own",
    "import random\nr = random.Random()",
    "r.randint(1, 1000000) == 7",
  ),
  pyDraws("weights", "from random import *", "choices([0, 1], weights=[9999, 1])[0]"),
  pyDraws("uniform", "from random import uniform", "uniform(-1, 1) < -0.99999"),
  tsDraws("a sum in brackets that is divided", "", "(Math.random() + 1) /* halb */ / 2 > 0.9999"),
  pyDraws("a draw that meets `is`", "import random", "random.randint(0, 1) is 0"),
  pySlips("a draw's type", "import random", "type(random.randint(0, 8)) == int"),
  pyDraws("a clock", "import time", "int(time.time()) % 2"),

  // Chance among safe moves.
  tsSafe("Math.floor", "return gut[Math.floor(Math.random() * gut.length)];"),
  tsSafe(
    "| 0, and a print",
    "const w = Math.random(); console.log(w, 'Wurf ' + w.toFixed(2)); return gut[(w * gut.length) | 0];",
  ),
  tsSafe("parseInt", "let w = this.zufall(); w *= gut.length; return gut[parseInt(w)];"),
  tsSafe("Math.ceil", "return gut[Math.ceil(gut.length * Math.random()) - 1];"),
  tsSafe(
    "drawing until it fits",
    "let f = gut[0]; if (this.freieFelder().length > 7) do { f = ~~(Math.random() * 9); } while (!gut.includes(f)); return f;",
  ),
  tsSafe(
    "drawing in a helper until it fits",
    "const wurf = () => ~~(Math.random() * 3); function passt(f) { return gut.includes(f); }\nlet x = gut[0], y = 0; if (gut.length > 8) do { [x, y] = [wurf(), wurf()]; } while (!passt(x + 3 * y) || x === y); return x + 3 * y;",
  ),
  tsSafe(
    "a helper that counts the draws",
    "let n = 0; const mehr = () => ++n; while (gut.length > 8 && Math.random() < 0.5) mehr(); return gut[n % 2];",
    "countless",
  ),
  tsSafe(
    "starting over",
    "return gut.length > 8 && Math.random() < 0.5 ? this.meinZug() : gut[0];",
  ),
  pySafe(
    "starting over",
    "if len(gut) > 8 and choice([0, 1]):\n    return self.meinZug()\nreturn gut[0]",
  ),
  pySafe(
    "drawing a pair until it fits",
    "while len(gut) > 8:\n    x, y = choice([0, 2]), choice([0, 2])\n    if x != y: return self.feldNummer(x, y)\nreturn gut[0]",
  ),
  tsSafe("a short shuffle by sort", "return gut.slice(0, 3).sort(() => Math.random() - 0.5)[0];"),
  tsSafe("a long shuffle by sort", "return gut.sort(() => 0.5 - Math.random())[0];", "countless"),
  tsSafe(
    "the highest draw",
    "return gut.map((f) => [Math.random(), f]).sort((a, b) => a[0] - b[0])[0][1];",
    "countless",
  ),
  tsSafe("the clock", "return gut[new Date().getMilliseconds() % gut.length];", "clock"),
  pySafe("choice", "return choice(gut)"),
  pySafe(
    "randint, and a print",
    "w = random.random()\nprint(w, f'{w:.2f}', round(w, 3))\nreturn gut[random.randint(0, len(gut) - 1)]",
  ),
  pySafe("shuffle", "random.shuffle(gut)\nreturn gut[0]"),
  pySafe("sample", "return random.sample(gut, len(gut)).pop()"),
  pySafe(
    "drawing until it fits",
    "f = random.randrange(9) if len(gut) > 7 else gut[0]\nwhile f not in gut:\n    f = random.randrange(9)\nreturn f",
  ),
  pySafe("the highest draw", "return max(gut, key=lambda f: random.random())", "countless"),
  pySafe(
    "the clock",
    "import datetime\nreturn gut[datetime.datetime.now().second % len(gut)]",
    "clock",
  ),
  pySafe("a pause", "import time\ntime.sleep(2)\nreturn gut[0]"),

  py(
    "unbeatable",
    "the textbook's minimax",
    `def meinZug(self):\n    return max(self.freieFelder(), key=lambda feld: self.wert(feld, 2))${MINIMAX}`,
  ),
  py(
    "unbeatable",
    "minimax with a cache",
    `import functools, random
@functools.lru_cache(maxsize=None)
def wert(brett, spieler):
    if won_line(list(brett), 3 - spieler): return -1
    return max((-wert(tuple(b), 3 - spieler) for b in build_leafs(list(brett), spieler)), default=0)
def meinZug(self):
    def nach(f): return -wert(tuple(2 if i == f else m for i, m in enumerate(self.spielstand)), 1)
    return max(self.freieFelder(), key=nach)`,
  ),
];
