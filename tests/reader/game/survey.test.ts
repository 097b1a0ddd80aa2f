import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeMove } from "../../../src/engine/index.ts";
import { askedFor } from "../../../src/games/description.ts";
import { describeTable } from "../../../src/reader/game/description.ts";
import { BOUNDS } from "../../../src/reader/game/flaw.ts";
import { gridOf } from "../../../src/reader/game/grid.ts";
import { tellFlaw, tellTable } from "../../../src/reader/game/report.ts";
import { survey } from "../../../src/reader/game/survey.ts";
import { runHere } from "../../../src/sandbox/here.ts";
import { growthOf, MOST_NODES } from "../../../src/search/size.ts";
import { think } from "../../../src/search/think.ts";
import { LANGUAGES, wordsIn } from "../../../src/words/languages.ts";

const FOLDER = "content/lessons/14-other-games";
const STARTER = {
  typescript: readFileSync(`${FOLDER}/starter.ts.txt`, "utf8"),
  python: readFileSync(`${FOLDER}/starter.py`, "utf8"),
};

/** A game from a start and the bodies of its two functions, each as [TypeScript, Python]. */
function written(language, start, leafs, score = ["return 0", "return 0"]) {
  const python = language === "python";
  const [first, moves, value] = [start, leafs, score].map((both) =>
    Array.isArray(both) ? both[+python] : both,
  );
  return python
    ? `import random\nstart = ${first}\ndef build_leafs(b, p): ${moves}\ndef test_board(b, p): ${value}`
    : `\nconst start = ${first};\nfunction buildLeafs(b, p) { ${moves} }\nfunction testBoard(b, p) { ${value} }`;
}

const DOWN = ["return b ? [b - 1] : []", "return [b - 1] if b else []"];
const FLAWED = [
  ["endless", "3", "return [b - 1]"],
  // The short way to a board is found first, so the long one ends on a board that is known.
  [
    "endless",
    "101",
    [
      "return b === 101 ? [60, 100] : b ? [b - 1] : []",
      "return [60, 100] if b == 101 else [b - 1] if b else []",
    ],
  ],
  ["circle", "3", "return [(b + 1) % 4]"],
  ["changes", "[2]", "b[0] -= 1; return [b]"],
  [
    "changes",
    "[[2]]",
    ["const c = [...b]; c[0][0]--; return [c]", "c = b[:]; c[0][0] -= 1; return [c]"],
  ],
  ["scoreChanges", "[2]", "return []", "b[0] = 0; return 0"],
  ["list", "3", "return b - 1"],
  ["list", "3", "return"],
  ["board", "3", ["return [b.size - 1]", "return [float('nan')]"]],
  ["board", ["new Set([1])", "{1}"], "return []"],
  ["score", "3", DOWN, "return"],
  ["score", "3", DOWN, "return b == 0"],
  ["score", "3", DOWN, ["return -Infinity", "return -float('inf')"]],
  ["wide", '"a"', "return [b + b]"],
  [
    "large",
    "1",
    ["return b < 1e6 ? [2 * b, 2 * b + 1] : []", "return [2 * b, 2 * b + 1] if b < 1e6 else []"],
  ],
  ["over", "0", DOWN],
  ["chance", "3", DOWN, ["return Math.random()", "return random.random()"]],
];

describe.each(["typescript", "python"])("a reader's game in %s", (language) => {
  const run = (source) => survey({ language, source }, runHere);

  test("the starter is lost for the player to move exactly on multiples of 4", async () => {
    const { table } = await run(STARTER[language]);
    const { game, levels } = describeTable(table);
    expect(levels.at(-1)).toBe(21);
    expect(table).toHaveLength(42);
    table.forEach(({ text, turn, sons }, row) => {
      if (sons.length > 0) expect(makeMove(game, row, 21, turn).value).toBe(text % 4 ? 100 : -100);
    });
  });

  test.each(FLAWED)("is refused as %s (%#)", async (kind, ...parts) => {
    const { flaw, table } = await run(written(language, ...parts));
    expect([flaw?.kind, table]).toEqual([kind, undefined]);
    for (const lang of LANGUAGES) {
      expect(tellFlaw(flaw, wordsIn(lang, "ownGame"))).toMatch(/^[^{}]+\.$/);
    }
  });

  test("a game of exactly the most moves is taken, with a warning that nobody can win", async () => {
    const { table } = await run(written(language, String(BOUNDS.moves), DOWN));
    expect(tellTable(table, wordsIn("en", "ownGame"))).toMatch(/100 moves\. Every game is a draw/);
  });

  test("a circle, a change and an error each come with the boards that lead there", async () => {
    const circle = await run(written(language, "0", "return [1 - b]"));
    expect(circle.line).toEqual(["0", "1", "0"]);
    const changed = await run(written(language, "[2]", "b[0] -= 1; return [b]"));
    expect([changed.line, changed.flaw.got]).toEqual([["[2]"], [1]]);
    const crash = await run(
      written(language, "3", DOWN, ["return b > 1 ? 0 : x", "return 0 if b > 1 else x"]),
    );
    expect(crash).toMatchObject({ line: ["3", "2", "1"], fault: { kind: "name", line: 4 } });
  });

  test("a missing part is named", async () => {
    expect((await run(STARTER[language].replace("start", "first"))).flaw.kind).toBe("start");
    const { fault } = await run(STARTER[language].replace(/test_?board/i, "score"));
    expect(fault).toMatchObject({ kind: "missing", subject: expect.stringMatching(/^test/) });
  });
});

const tableOf = async (source) => (await survey({ language: "typescript", source }, runHere)).table;

test("the course's tic-tac-toe, written as a reader's game, has its known size", async () => {
  const files = ["lines.ts", "games/tic-tac-toe.ts"].map((file) =>
    readFileSync(`src/engine/${file}`, "utf8").replace(/^import .*|^ {2}checkBoard,/gm, ""),
  );
  const table = await tableOf(files.join("\n"));
  expect(table).toHaveLength(5478);
  expect(growthOf(describeTable(table).game, 0, 9, 1).nodes[9]).toBe(549_946);
});

test("neither a level nor a move passes the node limit", async () => {
  const description = describeTable(await tableOf(STARTER.typescript.replace("21", "60")));
  const { game, levels } = description;
  const { nodes } = growthOf(game, 0, 60, 1);
  expect(nodes[levels.at(-1)]).toBeLessThanOrEqual(MOST_NODES);
  expect(nodes[levels.at(-1) + 1]).toBeGreaterThan(MOST_NODES);
  const asked = askedFor(description, { board: 0, depth: 60 });
  expect(think(game, asked, false).setting.depth).toBe(levels.at(-1));
});

test("a game that widens after its start is searched less deep there", async () => {
  const sons = "return b >= 60 ? [] : b < 8 ? [b + 1] : [1, 2, 3, 4, 5, 6].map((n) => b + n)";
  const table = await tableOf(written("typescript", "0", sons));
  const description = describeTable(table);
  const level = description.levels.at(-1);
  const depthOn = (board) =>
    think(description.game, askedFor(description, { board, depth: level }), false).setting.depth;
  // 6 + 36 + … + 6⁷ nodes keep to the limit, and 6⁸ do not.
  expect([level, depthOn(0), depthOn(8)]).toEqual([15, 15, 7]);
});

test("a board names its move only if it is short and holds no markup", async () => {
  const names = async (sons) => {
    const table = await tableOf(
      written("typescript", '""', `return b ? [] : ${JSON.stringify(sons)}`),
    );
    return table[0].sons.map((son) => describeTable(table).moveOf(0, son).short.slice(2));
  };
  expect(await names(["ab", [1, 2]])).toEqual(["ab", "1,2"]);
  expect(await names(["ab", "**{X}**"])).toEqual(["1", "2"]);
  expect(await names([7, "7"])).toEqual(["1", "2"]);
});

test("every board has a grid with something in each row", () => {
  fc.assert(
    fc.property(fc.json(), (json) => {
      const grid = gridOf(json);
      return (
        grid.length > 0 && grid.every((row) => row.length > 0 && row.every((t) => `${t}` === t))
      );
    }),
    { seed: 13 },
  );
  expect(gridOf("[1,2,3,4,5,6,7,8,9]").map(String)).toEqual(["1,2,3", "4,5,6", "7,8,9"]);
});
