import { typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { describe, expect, test } from "vitest";
import { ADAPTERS } from "../../../src/code/adapter.ts";
import { CODE_LANGUAGES } from "../../../src/code/job.ts";
import { SPELLINGS } from "../../../src/code/spelling.ts";
import { spotIn } from "../../../src/code/spot.ts";
import { KEYS, namesIn } from "../../../src/reader/editor/names.ts";
import { offersAt } from "../../../src/reader/editor/offers.ts";
import { jobFor } from "../../../src/reader/exercise/case.ts";
import { definitionsIn } from "../../../src/reader/exercise/definitions.ts";
import { PROGRAM_TASKS, TASKS } from "../../../src/reader/exercise/tasks.ts";
import { partsWith } from "../../../src/reader/player/job.ts";
import { PLAYER_ID } from "../../../src/reader/player/player.ts";
import { runHere } from "../../../src/sandbox/here.ts";
import { jobOf } from "../notebook/run.ts";

const GRAMMARS = { typescript: typescriptLanguage, python: pythonLanguage };

describe.each(CODE_LANGUAGES)("in %s", (language) => {
  const spell = SPELLINGS[language].code;
  const { commentSign } = ADAPTERS[language];

  /** The caret is at the `|`, or else at the end. */
  function offered(typescript, scope, asked) {
    const [before, after = ""] = spell(typescript).split("|");
    const source = before + after;
    const spot = spotIn(GRAMMARS[language].parser.parse(source), source, before.length);
    const offers = spot ? offersAt(spot, namesIn(scope, language), language, asked) : [];
    return offers.map(({ label }) => label).join(" ");
  }

  test("every name exists in a cell", async () => {
    const names = namesIn([], language);
    expect(names).toHaveLength(KEYS.length);
    const owners = {
      Spiel: "new Spiel().",
      node: "gameTree(ticTacToe, ticTacToe.start, 2, 1).son.",
      game: "ticTacToe.",
    };
    const codes = [...names, { label: "nowhere", owner: "Spiel" }].map(
      ({ label, owner }) => spell(owners[owner] ?? "") + label,
    );
    const told = {
      typescript: (code) => `typeof ${code} === "undefined" ? missing : 1`,
      python: (code) => `[${code}] and 1`,
    }[language];
    const { cells } = await runHere(jobOf(language, codes.map(told)));
    expect(codes.filter((_, i) => cells[i].fault)).toEqual([codes.at(-1)]);
  });

  test.each([...TASKS.map(({ id }) => id), PLAYER_ID])("%s offers only what it gives", (id) => {
    const attempt = { id, language, source: "" };
    const [{ source }] = id === PLAYER_ID ? partsWith(attempt) : jobFor(attempt, []).parts;
    const defined = definitionsIn(source, language).flatMap(({ names }) => names);
    const writes = spell(TASKS.find((task) => task.id === id)?.writes ?? "");
    const missing = namesIn(id, language)
      .filter(({ owner, parameters }) => !owner || (owner === "Spiel" && parameters !== null))
      .map(({ owner, label }) => (owner ? `${owner}.${label}` : label))
      .filter((name) => ![...defined, writes, "Spiel.zufall"].includes(name));
    expect(missing).toEqual([]);
    // A function of numbers and lists is given little or nothing.
    if (id === PLAYER_ID || PROGRAM_TASKS.some((task) => task.id === id))
      expect(namesIn(id, language).length).toBeGreaterThan(1);
  });

  test.each([
    ["this.", "gewonnen", "spielstand aktiverSpieler feldNummer nrSetzen brettVoll zufall"],
    ["this.ge", "gewonnen", ""],
    ["this.ge", "probe", "gewonnen"],
    ["this.FR", "probe", "freieFelder"],
    ["this.gewonnen", "probe", ""],
    ["x = this.fr|\ny = 1", "probe", "freieFelder"],
    ["sh", "probe", ""],
    ["sh", [], "show"],
    ["s", [], ""],
    ["makeMove(1)\nma", "probe", ""],
    ["ma", [], "makeMove"],
    ["node.", "count-nodes", "board turn son next"],
    ["node.son.n", "count-nodes", "next"],
    ["game.", "count-nodes", ""],
    ["game.", "select-move", "buildLeafs testBoard"],
    ["connectFour.", [], "start buildLeafs testBoard"],
    ["const s = new Spiel([1, f(2)])\ns.b", [], "brettVoll"],
    ["new Spiel(f(2)).b", [], "brettVoll"],
    ["const t = gameTree(nim, f(1), 2, 1).son\nt.", [], "board turn son next"],
    ["this.spielstand.", [], ""],
    ["const l = new Spiel().freieFelder()\nl.", [], ""],
    ["unknown.fr", [], "freieFelder"],
    ["const zähler = 1\nzä", undefined, "zähler"],
    ["const feld = 1\nconst felder = 2\nfeld", undefined, ""],
    ["wü", [spell("const würfe = 3")], "würfe"],
    ['x = "sh|"', [], ""],
    [`${commentSign} sh`, [], ""],
    ["x = 1.", [], ""],
  ])("%j in %j", (source, scope, labels) => {
    expect(offered(source, scope)).toBe(spell(labels));
  });

  test("a method's parameters are offered, and all names when the reader asks", () => {
    const method = {
      typescript: "probe(feld: number, spieler: number) {\n  return spi|\n}",
      python: "def probe(self, feld, spieler):\n    return spi",
    };
    expect(offered(method[language], "probe")).toBe("spieler");
    expect(offered("", "probe", true)).toBe("LINIEN");
  });
});
