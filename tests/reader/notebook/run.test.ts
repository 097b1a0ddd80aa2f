import { describe, expect, test } from "vitest";
import { ownRun } from "../../../src/narration/own-run.ts";
import { piecesOf, treeOf } from "../../../src/reader/notebook/drawing.ts";
import { playJob } from "../../../src/reader/notebook/job.ts";
import { runHere } from "../../../src/sandbox/here.ts";
import { countNodes } from "../../../src/search/nodes.ts";
import { jobOf, ran } from "./run.ts";

describe.each(["typescript", "python"])("cells in %s", (language) => {
  const either = (typescript, python = typescript) => ({ typescript, python })[language];
  const outputs = async (...given) =>
    (await ran(language, ...given)).cells.map(({ output, fault }) => fault?.kind ?? output.trim());
  const pieces = async (source) => piecesOf((await ran(language, [source])).cells[0]);
  const BOARD = "[1,0,0, 0,2,0, 1,0,0]";
  const spiel = either(`new Spiel(${BOARD})`, `Spiel(${BOARD})`);

  test("share their variables both ways, and show only a last line that is a value", async () => {
    const cells = either(
      [
        "let n = 1\nfunction more() { n += 1 }",
        "more(); n = n * 10",
        "more()\nn // hm",
        "const n = 'again'; (n);",
        "",
      ],
      [
        "n = 1\ndef more():\n  global n\n  n += 1",
        "more(); n = n * 10",
        "more()\nn # hm",
        "n = 'again'\nprint(n)",
        "# nothing",
      ],
    );
    expect(await outputs(cells)).toEqual(["", "", "21", "again", ""]);
  });

  test("see the engine, the other games and the exercises' functions", async () => {
    const cells = either(
      [
        "makeMove(nim, [1, 2, 0], 5, 1).newBoard",
        "connectFour.buildLeafs(connectFour.start, 1).length",
        "typeof Spiel.prototype.probe",
      ],
      [
        "make_move(nim, [1, 2, 0], 5, 1)[0]",
        "len(connect_four.build_leafs(connect_four.start, 1))",
        "type(Spiel.probe).__name__",
      ],
    );
    expect(await outputs([`${spiel}.computerZug()`, ...cells])).toEqual([
      "3",
      "[1, 1, 0]",
      "7",
      either("function", "'function'"),
    ]);
  });

  test("see the reader's passed answers", async () => {
    const gewonnen = either(
      'gewonnen(s) { console.log("mine"); return false; }',
      'def gewonnen(self, s):\n    print("mine")',
    );
    const [output] = await outputs([`${spiel}.gewonnen(1)`], { passed: { gewonnen } });
    expect(output).toMatch(/^mine\nfalse$/i);
  });

  test("use a passed search only for the game that it was proved on", async () => {
    const mine = either(
      'function buildBranches(game, node, depth) { console.log("mine"); }',
      'def build_branches(game, node, depth):\n    print("mine")',
    );
    const cells = either(
      ["gameTree(ticTacToe, start, 1, 1).turn", "makeMove(nim, [1, 2, 0], 5, 1).newBoard"],
      ["game_tree(tic_tac_toe, start, 1, 1).turn", "make_move(nim, [1, 2, 0], 5, 1)[0]"],
    );
    expect(await outputs(cells, { passed: { "build-branches": mine } })).toEqual([
      "mine\n1",
      "[1, 1, 0]",
    ]);
  });

  test("do the engine no harm with everyday names", async () => {
    const names = [
      "random",
      "list",
      "range",
      "len",
      "max",
      "sum",
      "spiel",
      "players",
      "cached",
      "board",
    ];
    const cell = names.map((name) => either(`let ${name} = 0`, `${name} = 0`)).join("\n");
    const asked = either("new Spiel().zufallsZug() >= 0", "Spiel().zufallsZug() >= 0");
    expect((await outputs([cell, asked]))[1]).toMatch(/^true$/i);
  });

  test("go on after an error, which names the cell and line where it arose", async () => {
    const cells = either(
      ["let a = 1\nfunction f() {\n  return nope\n}", "f()", "if (", "a"],
      ["a = 1\ndef f():\n    return nope", "f()", "if (", "a"],
    );
    const [, failed, broken, last] = (await ran(language, cells)).cells;
    expect(failed.fault).toMatchObject({ kind: "name", part: "0", line: 3 });
    expect(broken.fault).toMatchObject({ kind: "syntax", part: "2", line: 1 });
    expect(last.output).toBe("1\n");
  });

  test.each([
    ["endless", "while (true) {}", "while True: pass"],
    ["input", "prompt()", "input()"],
    ["recursion", "const f = () => f() + 1; f()", "f = lambda: f()\nf()"],
    ["await", "await 1", "await f()"],
    ["await", "(async () => 1)().then(console.log)", "async for a in b: pass"],
    ["await", "setTimeout(console.log)", "async with a: pass"],
  ])("go on after one that is stopped: %s", async (kind, ...sources) => {
    const cells = [either("let a = 1", "a = 1"), either(...sources), "a + 1"];
    expect(await outputs(cells)).toEqual(["", kind, "2"]);
  });

  test("leave nothing behind for the next run", async () => {
    const cells = either(
      ["JSON.n = (JSON.n ?? 0) + 1; JSON.n"],
      [
        "import sys\nsys.n = getattr(sys, 'n', 0) + 1\nsys.n",
        "open('n.txt', 'w')",
        "open('/tmp/n', 'w')",
      ],
    );
    await outputs(cells);
    expect(await outputs(cells)).toEqual(either(["1"], ["1", "file", "file"]));
  });

  test("draw the trees of the other games", async () => {
    const tree = async (game, board) =>
      (await pieces(`${either("gameTree", "game_tree")}(${game}, ${board}, 1, 1)`))[0];
    const { nodes } = await tree("nim", "[1, 2, 0]");
    expect(nodes.map(({ board }) => board.join("")).sort()).toEqual(["020", "100", "110", "120"]);
    const four = either("connectFour", "connect_four");
    expect((await tree(four, `${four}.start`)).nodes).toHaveLength(8);
    const huge = either("Array(200).fill(0)", "[0] * 200");
    expect(await tree("nim", huge)).toEqual({ kind: "undrawable" });
  });

  test("each draw from their own seed", async () => {
    const draw = either("Math.random()", "random.random()");
    const [first, second] = [
      await outputs([draw, draw], { seeds: [1, 2] }),
      await outputs([draw, draw], { seeds: [1, 3] }),
    ];
    expect([first[0] === second[0], first[1] === second[1]]).toEqual([true, false]);
  });

  test("draw a board as it was when it was shown, between what is printed", async () => {
    const print = either("console.log", "print");
    const source = `${either("const ", "")}b = ${BOARD}\n${print}("a")\nshow(b)\nb[1] = 2\n${print}("b")\nb`;
    expect((await pieces(source)).map(({ text, boards }) => text ?? boards[0][1])).toEqual([
      "a\n",
      0,
      "b\n",
      2,
    ]);
  });

  test.each([
    ["show([3, -1.5])", { kind: "chart", labels: ["0", "1"], values: [3, -1.5] }],
    ['show({"X": 5, "O": 2})', { kind: "chart", labels: ["X", "O"], values: [5, 2] }],
    [
      'show([[1, "a"], [2, "b"]])',
      {
        kind: "table",
        rows: [
          ["1", "a"],
          ["2", "b"],
        ],
      },
    ],
    [
      'show([{"a": 1}, {"b": 2}])',
      {
        head: ["a", "b"],
        rows: [
          ["1", ""],
          ["", "2"],
        ],
      },
    ],
    ['show({"a": "x"})', { rows: [["a", "x"]] }],
    ['show([{"a": {"b": [1]}}])', { rows: [[either("{ b: [1] }", "{'b': [1]}")]] }],
    [either("new Int8Array(2)", "[0, 0]"), { text: "[0, 0]\n" }],
    ['show("hi")', { text: "hi\n" }],
    ["show([])", { text: "[]\n" }],
    ["[3, 4]", { text: "[3, 4]\n" }],
    ["play(4)", { kind: "noPlayer" }],
  ])("%s", async (source, piece) => {
    expect(await pieces(source)).toMatchObject([piece]);
  });

  test("draw whole levels of a large tree, and at most fifty things", async () => {
    const tree = (depth) =>
      either(
        `gameTree(ticTacToe, start, ${depth}, 1)`,
        `game_tree(tic_tac_toe, start, ${depth}, 1)`,
      );
    const [small, large] = [
      treeOf((await pieces(tree(1)))[0].nodes),
      treeOf((await pieces(tree(4)))[0].nodes),
    ];
    expect([countNodes(small.root), small.depth, countNodes(large.root), large.depth]).toEqual([
      10,
      undefined,
      82,
      2,
    ]);
    expect(large.root.son.board[0]).toBe(1);
    const many = await pieces(
      either("for (let i = 0; i < 9000; i++) show(start)", "for i in range(9000): show(start)"),
    );
    expect([many.length, many.at(-1).kind]).toEqual([51, "tooMany"]);
  });

  test.each([
    ["(b) => b.indexOf(0)", "lambda b: b.index(0)", 1],
    ["Spiel.prototype.computerZug", "Spiel.computerZug", 3],
  ])("play against %s", async (typescript, python, field) => {
    const job = jobOf(language, [`play(${either(typescript, python)})`]);
    const [{ player }] = piecesOf((await runHere(job)).cells[0]);
    const { answers } = await runHere(playJob(job, player, { boards: [JSON.parse(BOARD)] }));
    expect(answers[0].value).toEqual({ value: field });
  });

  test("can be stepped through, into the functions of the cells above", async () => {
    const cells = either(
      ["function twice(n) {\n  return 2 * n\n}", "let a = 1\nfor (const k of [1]) a = twice(a)\na"],
      ["def twice(n):\n    return 2 * n", "a = 1\nfor k in [1]: a = twice(a)\na"],
    );
    const job = { ...jobOf(language, cells), trace: true };
    const { steps, output } = ownRun(job, await runHere(job));
    expect([...new Set(steps.map(({ call }) => `${call.name} ${call.part}:${call.line}`))]).toEqual(
      ["cell 1:0", "cell 1:1", "twice 0:0", "twice 0:1", "cell 1:2"],
    );
    expect([steps.at(-1).call.vars.a, output]).toEqual([2, "2\n"]);
  });
});
