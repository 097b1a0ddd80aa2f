import loop from "listing:loop";
import { describe, expect, test } from "vitest";
import { smallClass } from "../../../content/lessons/02-free-fields/lesson.ts";
import { CODE_LANGUAGES } from "../../../src/code/job.ts";
import { GAMES } from "../../../src/games/catalogue.ts";
import { wholeGame } from "../../../src/reader/game/whole-game.ts";
import { cellTextOf, storedListings } from "../../../src/reader/notebook/listing.ts";
import { quoteSource } from "../../../src/site/quote.ts";
import { ran } from "./run.ts";

const STEPPED = Object.keys(loop.whole.regions).filter(
  (name) => !/-|constructor|fallback/.test(name),
);
const REGIONS = [
  ...STEPPED,
  "LINIEN",
  "canWin",
  "weightedSum",
  "guessWin",
  "adjust",
  "GameNode",
  "gameTree",
  "buildBranches",
  "selectMove",
  "makeMove",
  "alphaBeta",
  "testBoard",
  "distinctLeafs",
];

describe.each(CODE_LANGUAGES)("a listing in %s", (language) => {
  const tried = (region, edit = (text) => text) => {
    const source = region === "Spiel" ? smallClass(language) : quoteSource(region, language, "de");
    const quoted = { of: "rules/whole", regions: [region], language, source };
    return ran(language, [edit(cellTextOf(quoted))]);
  };

  test.each(REGIONS)("%s runs as it stands, and prints", async (region) => {
    const { fault, output } = await tried(region);
    expect(fault).toBeUndefined();
    expect(output).toMatch(/\d|true|false/i);
  });

  test.each([
    ["feldNummer", "* 3", "* 30", /^32/],
    ["testBoard", "mine - theirs", "777", /777/],
    ["selectMove", "value = mine", "value = 555", /555/],
    ["Spiel", "] = spieler", "] = 7", /7/],
  ])("an edit to %s shows in the output", async (region, from, to, printed) => {
    expect((await tried(region, (text) => text.replace(from, to))).output).toMatch(printed);
  });

  test.each(Object.keys(GAMES))("the game %s runs as a whole", async (name) => {
    const { fault, output } = await ran(language, [cellTextOf(wholeGame(name, language))]);
    const { game } = GAMES[name];
    expect(fault).toBeUndefined();
    expect(Number.parseInt(output, 10)).toBe(game.buildLeafs(game.start, 1).length);
  });

  test("a small class of the reader's keeps our other methods for the cells below", async () => {
    const text = cellTextOf({ of: "", regions: ["Spiel"], language, source: smallClass(language) });
    const asked = `${language === "python" ? "" : "new "}Spiel([1,1,0,2,2,0,1,0,0]).computerZug()`;
    expect((await ran(language, [text, asked])).output).toBe("5\n");
  });

  test("a slip points at its line", async () => {
    const { fault } = await tried("feldNummer", (text) => text.replace("* 3", "* drei"));
    expect(fault).toMatchObject({ kind: "name", part: "0", line: 2, subject: "drei" });
  });
});

test("what release 0.1.0 stored for a listing becomes a cell's text", async () => {
  const entries = new Map(
    Object.entries({
      "code/python/listing/rules/whole/feldNummer": "def feldNummer(self, zx, zy):\n    return 77",
      "code/typescript/listing/search/whole/makeMove/trial": "console.log(WIN);",
      "code/python/gewonnen": "pass",
    }).map(([name, value]) => [name, { at: 1, value }]),
  );
  const outputs = [];
  for (const quoted of storedListings(entries))
    outputs.push((await ran(quoted.language, [cellTextOf(quoted, entries)])).output);
  expect(outputs).toEqual(["77\n", "100\n"]);
});
