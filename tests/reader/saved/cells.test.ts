// Own cells in the work file, in a merge and in a hand-in.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { entryLabel } from "../../../components/tools/my-work/describe.ts";
import {
  cellsIn,
  MOST_TEXT,
  placeName,
  refusalOf,
  textName,
} from "../../../src/reader/notebook/cells.ts";
import { readWorkFile, writeWorkFile } from "../../../src/reader/saved/file.ts";
import { compare, merge } from "../../../src/reader/saved/merge.ts";
import { receive } from "../../../src/teaching/classroom/receive.ts";
import { rollOf } from "../../../src/teaching/classroom/roll.ts";
import { attemptsIn } from "../../../src/teaching/classroom/texts.ts";
import { wordsIn } from "../../../src/words/languages.ts";
import { workOf } from "../../teaching/classroom/hand-in.ts";
import { cellEntries } from "../notebook/run.ts";

const FILE = readFileSync("tests/reader/saved/formats/1.cells.file.txt", "utf8").replaceAll(
  "\r",
  "",
);
const { work: WORK } = await readWorkFile(Buffer.from(FILE));
const NOW = Date.now();
const copy = (ago, kind, source, place = {}) =>
  workOf("a", cellEntries("board", "Predict-1", kind, [source], place), NOW - ago);

test("the file with own cells opens whole on a fresh device, and is written back the same", () => {
  const loaded = merge(workOf(WORK.pupil, {}), WORK);
  expect(
    cellsIn(loaded.entries).map(({ place, source }) => `${place.page} ${source.slice(0, 12)}`),
  ).toEqual([
    "game-tree show(gameTre",
    "board ## Die Mitte",
    "board spiel = Spie",
    "notebook show({ X: 58",
    'board print("gelös',
  ]);
  expect(writeWorkFile(loaded)).toEqual({ text: FILE });
});

test.each([
  ['"kind":"note"', '"kind":"Note "'],
  ['"order":0.5', '"order":"n/a"'],
  ['"page":"board",', ""],
  [/"starter":"[^"]*"/, '"starter":null'],
])("no cell is lost from sight when %s was edited to %s", async (from, to) => {
  const edited = FILE.replace(from, to);
  const { work } = await readWorkFile(Buffer.from(edited));
  const sourcesIn = ({ entries }) => new Set(cellsIn(entries).map(({ source }) => source));
  expect(edited).not.toBe(FILE);
  expect(sourcesIn(work)).toEqual(sourcesIn(WORK));
});

test("the class overview reads it, and takes no cell for an answer", async () => {
  const { handIns, leftOut } = rollOf(
    await receive([{ path: "a.json", file: new Blob([FILE]) }]),
    "de",
  );
  expect([handIns.map(({ name }) => name), leftOut]).toEqual([["Jörg"], []]);
  expect(attemptsIn(handIns[0].works, "gewonnen")).toHaveLength(1);
  expect(cellsIn(handIns[0].works[0].entries)).toHaveLength(5);
});

test("a cell that differs is named by what and where it is", () => {
  const chapters = [{ number: 1, slug: "board", title: "The board", exercises: [] }];
  const labels = [
    "note/cell/1a2b3c4d5e6f7081",
    "python/cell/2b3c4d5e6f708192",
    "typescript/cell/4d5e6f708192a3b4",
  ].map((name) =>
    entryLabel(`code/${name}`, { work: WORK, chapters, words: wordsIn("en", "work") }),
  );
  expect(labels).toEqual([
    "Your note in chapter 1, The board",
    "Your cell in chapter 1, The board (Python)",
    "Your cell on the blank page (TypeScript)",
  ]);
});

test.each(["python", "note"])(
  "of a %s cell that changed twice, only the text is asked about, and both are kept",
  (kind) => {
    const [here, file] = [copy(9000, kind, "mine"), copy(1000, kind, "theirs", { order: 5 })];
    const [{ id }] = cellsIn(here.entries);
    expect(compare(here, file).differences.map(({ name }) => name)).toEqual([textName(id, kind)]);
    const { entries } = merge(here, file, () => "here");
    expect(cellsIn(entries)).toMatchObject([{ source: "mine", place: { order: 5 } }]);
    const aside = [...entries].filter(([name]) => name.startsWith(`aside/${kind}/cell/${id}#`));
    expect(aside.map(([, { value }]) => value)).toEqual(["theirs"]);
  },
);

test.each([
  ["the same text stays deleted", "text", true],
  ["another text brings it back", "", undefined],
])("a cell that was deleted later in one copy: %s", (_, source, removed) => {
  const [kept, deleted] = [
    copy(9000, "note", "text"),
    copy(1000, "note", source, { removed: true }),
  ];
  for (const merged of [merge(kept, deleted), merge(deleted, kept)])
    expect(cellsIn(merged.entries)[0].place.removed).toBe(removed);
});

test.each([
  ["letters", "a".repeat(5000), false],
  ["umlauts", "ä".repeat(5000), false],
  ["umlauts that are also the starter", "ä".repeat(5000), true],
  ["line breaks, quotes and emoji", '\n"🙂'.repeat(1000), true],
  ["a few lines", "show(start);\n".repeat(20), false],
])(
  "as many cells of %s as are allowed fit into a file, even beside a second copy's",
  async (_, source, started) => {
    const cells = [];
    for (let i = 0; ; i++) {
      const place = {
        kind: "typescript",
        page: `page-${i % 20}`,
        gap: "Stepper-1",
        order: 1 / 3,
        ...(started && { starter: source }),
      };
      const cell = { id: `${i}`.padStart(16, "0"), place, source };
      if (refusalOf(cells, cell)) break;
      cells.push(cell);
    }
    const workWith = (ending) => {
      const entries = cells.flatMap(({ id, place }) => [
        [placeName(id), place],
        [textName(id, place.kind), source + ending],
      ]);
      return workOf("a", Object.fromEntries(entries), NOW);
    };
    const { length } = writeWorkFile(workWith("")).text;
    expect(length).toBeGreaterThan(0.85 * MOST_TEXT);
    expect(length).toBeLessThan(1.01 * MOST_TEXT);
    const { text } = writeWorkFile(merge(workWith("a"), workWith("b")));
    expect(cellsIn((await readWorkFile(Buffer.from(text))).work.entries)).toHaveLength(
      cells.length,
    );
  },
);
