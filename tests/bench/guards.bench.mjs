// What the guards cost a reader's program, and what memory and chance cost the examiner.
import { loadPyodide } from "pyodide";
import { transform } from "sucrase";
import { createServer } from "vite";

const ROUNDS = 5;

const vite = await createServer({
  configFile: "vitest.config.ts",
  server: { middlewareMode: true, ws: false },
  logLevel: "error",
});
const [{ runHere }, { consult }, { playerJob }, { givenPart }] = await Promise.all(
  ["sandbox/here", "reader/player/consult", "reader/player/job", "reader/exercise/given"].map(
    (name) => vite.ssrLoadModule(`/src/${name}.ts`),
  ),
);
await vite.close();

const MINIMAX = {
  typescript: (first = "") => `function meinZug() {
  ${first}
  const leer = this.freieFelder();
  const werte = leer.map((feld) => this.wert(feld, 2));
  return leer[werte.indexOf(Math.max(...werte))];
}
function wert(feld, spieler) {
  this.spielstand[feld] = spieler;
  let bester = this.gewonnen(spieler) ? -1 : this.brettVoll() ? 0 : -2;
  if (bester === -2) for (const f of this.freieFelder()) bester = Math.max(bester, this.wert(f, 3 - spieler));
  this.spielstand[feld] = 0;
  return -bester;
}`,
  python: (first = "") => `def meinZug(self):
    ${first}
    return max(self.freieFelder(), key=lambda feld: self.wert(feld, 2))

def wert(self, feld, spieler):
    self.spielstand[feld] = spieler
    if self.gewonnen(spieler):
        wert = 1
    elif self.brettVoll():
        wert = 0
    else:
        wert = -max([self.wert(f, 3 - spieler) for f in self.freieFelder()])
    self.spielstand[feld] = 0
    return wert`,
};
const FIRSTS = {
  "a move counter": {
    typescript: "this.zug = (this.zug ?? 0) + 1;",
    python: "self.zug = getattr(self, 'zug', 0) + 1",
  },
  "a random opening": {
    typescript: "if (this.freieFelder().length === 9) return Math.floor(Math.random() * 9);",
    python: "if not any(self.spielstand): return random.randrange(9)",
  },
  "a random best move": {
    typescript:
      "const frei = this.freieFelder(), w = frei.map((f) => this.wert(f, 2)), beste = frei.filter((_, i) => w[i] === Math.max(...w)); return beste[Math.floor(Math.random() * beste.length)];",
    python:
      "w = {f: self.wert(f, 2) for f in self.freieFelder()}; return random.choice([f for f in w if w[f] == max(w.values())])",
  },
};

const pyodide = await loadPyodide();
const engine = (language) =>
  givenPart(["Spiel.gewonnen", "Spiel.brettVoll", "Spiel.freieFelder"], language).source;
const BARE = {
  typescript: () =>
    new Function(`${transform(engine("typescript"), { transforms: ["typescript"], disableESTransforms: true }).code}
${MINIMAX.typescript()}
Object.assign(Spiel.prototype, { meinZug, wert });
return new Spiel().meinZug(); // ${Math.random()}`)(),
  python: () =>
    pyodide.runPython(
      `${engine("python")}\n${MINIMAX.python()}\nSpiel.meinZug, Spiel.wert = meinZug, wert\nSpiel().meinZug()`,
    ),
};

/** The best time of each, taken by turns. */
async function best(works, rounds) {
  const times = works.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [i, work] of works.entries()) {
      const start = performance.now();
      await work();
      times[i] = Math.min(times[i], performance.now() - start);
    }
  }
  return times;
}

const [guards, examiner] = [[], []];
for (const language of ["typescript", "python"]) {
  const codeWith = (first) => ({ language, source: MINIMAX[language](first) });
  const job = playerJob(codeWith(), { boards: [Array(9).fill(0)] });
  const guarded = async () => {
    if ((await runHere(job)).answers[0].value.value !== 0)
      throw new Error("The move is not field 0.");
  };
  const [bare, ours] = await best([BARE[language], guarded], ROUNDS);
  guards.push({
    language,
    "bare ms": Math.round(bare),
    "guarded ms": Math.round(ours),
    ratio: (ours / bare).toFixed(2),
  });

  const players = Object.entries({ "nothing more": {}, ...FIRSTS });
  const proofs = players.map(([, first]) => async () => {
    const { player } = await consult(codeWith(first[language]), runHere);
    if (!player || player.doubt) throw new Error("There is no proof.");
  });
  const times = await best(proofs, 2);
  for (const [i, [name]] of players.entries()) {
    examiner.push({
      language,
      "minimax with": name,
      ms: Math.round(times[i]),
      ratio: (times[i] / times[0]).toFixed(2),
    });
  }
}
console.log(
  `A plain minimax from the empty board, loading included. The best of ${ROUNDS}; the goal is a ratio of 2.`,
);
console.table(guards);
console.log(
  "Its proof, the best of 2. The goal for a counter and for a random opening is a ratio of 2.",
);
console.table(examiner);
