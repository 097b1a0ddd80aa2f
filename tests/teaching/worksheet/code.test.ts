// All code on a sheet or in a key is run as it is printed, in each code language.
import { describe, expect, test } from "vitest";
import { CODE_LANGUAGES } from "../../../src/code/job.ts";
import { inCode, SPELLINGS } from "../../../src/code/spelling.ts";
import { runHere } from "../../../src/sandbox/here.ts";
import { positions } from "../../reference/positions.ts";
import { itemsOf, numbers, signedIn } from "./items.ts";

const items = (name) => itemsOf(name).map(({ item }) => item);
const FIELDS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const BOARDS = positions.filter((_, i) => i % 100 === 0).map(({ board }) => board);
const TREES = [
  -3,
  [-4, -2],
  [[3, -1], 5],
  [
    [[-2, -7], -8],
    [1, [4, 9]],
  ],
  [
    [2, 6],
    [-5, 8],
    [1, 7],
  ],
];
const leavesOf = (tree) => [tree].flat(9);
const heightOf = (tree) => (tree.map ? 1 + Math.max(...tree.map(heightOf)) : 0);
const valueFor = (tree, turn) =>
  tree.map
    ? (turn === 1 ? Math.max : Math.min)(...tree.map((son) => valueFor(son, 3 - turn)))
    : tree;

/** What the sheet says that a function may use. A tree is written as lists within lists. */
const GIVEN = {
  typescript: `const sonsOf = (node) => node.sons;
const game = { testBoard: (board, player) => (player === 1 ? board : -board) };
function nodeOf(tree, turn) {
  const sons = Array.isArray(tree) ? tree.map((son) => nodeOf(son, 3 - turn)) : [];
  return { board: tree, turn, sons, son: sons[0] ?? null };
}`,
  python: `import math
def sons_of(node): return node.sons
class Game:
    def test_board(self, board, player): return board if player == 1 else -board
game = Game()
class Node: pass
def node_of(tree, turn):
    node = Node()
    node.board, node.turn = tree, turn
    node.sons = [node_of(son, 3 - turn) for son in tree] if isinstance(tree, list) else []
    node.son = node.sons[0] if node.sons else None
    return node`,
};
const ASK = {
  typescript: (calls) =>
    `function ask(i) { return [${calls.map((call) => `() => ${call}`)}][i](); }`,
  python: (calls) => `def ask(i): return [${calls.map((call) => `lambda: ${call}`)}][i]()`,
};

const onBoards = (answer) =>
  BOARDS.flatMap((board) => [1, 2].map((player) => [[board, player], answer(board, player)]));
const onTrees = (answer) =>
  TREES.map((tree) => [[`nodeOf(${JSON.stringify(tree)}, 1)`], answer(tree)]);

/** Arguments and answers, as each task words them. */
const WANTED = {
  ownFields: onBoards((board, player) => FIELDS.filter((field) => board[field] === player)),
  lastField: onBoards((board, player) => board.lastIndexOf(player)),
  without: onBoards((board, player) => board.map((mark) => (mark === player ? 0 : mark))),
  differences: BOARDS.map((board) => [
    [board, BOARDS[9]],
    board.filter((mark, field) => mark !== BOARDS[9][field]).length,
  ]),
  height: onTrees(heightOf),
  leafSum: onTrees((tree) => leavesOf(tree).reduce((sum, leaf) => sum + leaf)),
  bestLeaf: onTrees((tree) => Math.max(...leavesOf(tree))),
  countFathers: onTrees((tree) => JSON.stringify(tree).split("[").length - 1),
};

describe.each(CODE_LANGUAGES)("in %s", (language) => {
  async function run(source, calls) {
    const { answers } = await runHere({
      language,
      parts: [
        {
          source: [
            GIVEN[language],
            source,
            ASK[language](calls.map(SPELLINGS[language].names)),
          ].join("\n"),
        },
      ],
      entry: "ask",
      inputs: calls.map((_, i) => i),
    });
    return answers.map(({ value }) => value);
  }
  const call = (name, values) =>
    `${name}(${values.map((value) => (value.trim ? value : JSON.stringify(value)))})`;

  test.each(["loop", "recursion"])("each %s returns what its key says", async (name) => {
    const own = (text, i) => text.replace(/\bf\(/g, `f${i}(`);
    const source = items(name).map(({ code }, i) => own(code[language], i));
    const calls = items(name).map(({ blanks }, i) => own(blanks[0].label.match(/`(.+)`/)[1], i));
    expect(await run(source.join("\n"), calls)).toEqual(
      items(name).map(({ blanks }) => +blanks[0].answer),
    );
  });

  test("each model solution does what its task asks", async () => {
    const tasks = [...items("writeLoop"), ...items("writeTree")];
    expect(tasks).toHaveLength(Object.keys(WANTED).length);
    for (const { write } of tasks) {
      const name = write.ask.match(/`(\w+)`/)[1];
      const calls = WANTED[name].map(([values]) => call(name, values));
      expect(await run(write.solution[language], calls), name).toEqual(
        WANTED[name].map(([, answer]) => answer),
      );
    }
  });

  test("an unseen game's `moves` gives the sons in its key's tree", async () => {
    const games = new Map(items("transfer").map((item) => [item.intro, item]));
    expect(games.size).toBe(3);
    for (const { write, tree } of games.values()) {
      const fathers = tree.filter(({ son }) => son);
      const got = await run(
        write.solution[language],
        fathers.map(({ board }) => call("moves", [board])),
      );
      expect(got.flat(2)).toEqual(
        fathers.flatMap(({ id }) =>
          tree.filter(({ father }) => father === id).flatMap(({ face }) => numbers(face.answer)),
        ),
      );
    }
  });

  test("each faulty minimax goes wrong, and the key's line mends it", async () => {
    const cases = TREES.flatMap((tree) => [1, 2].map((turn) => [tree, turn]));
    const calls = cases.map(
      ([tree, turn]) => `minimax(game, nodeOf(${JSON.stringify(tree)}, ${turn}))`,
    );
    const right = cases.map(([tree, turn]) => valueFor(tree, turn));
    for (const { code, blanks } of items("bug")) {
      const [line, mended] = blanks.map(({ answer }) => inCode(answer, language));
      const lines = code[language].split("\n");
      expect(await run(lines.join("\n"), calls), mended).not.toEqual(right);
      const at = signedIn(line) - 1;
      lines[at] = lines[at].replace(/\S.*/, mended.slice(1, -1));
      expect(await run(lines.join("\n"), calls), mended).toEqual(right);
    }
  });
});
