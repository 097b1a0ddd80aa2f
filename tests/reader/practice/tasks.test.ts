// Each task is read as a pupil sees it, and answered by means that share no code with its generator.
import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { CODE_LANGUAGES } from "../../../src/code/job.ts";
import { dealTask } from "../../../src/reader/practice/deal.ts";
import { KIND_NAMES } from "../../../src/reader/practice/kinds.ts";
import { isAnswer } from "../../../src/reader/practice/task.ts";
import { runHere } from "../../../src/sandbox/here.ts";
import { plain } from "../../../src/words/fill.ts";
import { LANGUAGES, wordsIn } from "../../../src/words/languages.ts";
import { positions } from "../../reference/positions.ts";

const MANY = process.env.EVERY_CASE ? 1000 : 100;
const range = (length) => Array.from({ length }, (_, i) => i);
const deal = (kind, i, lang = "en") =>
  dealTask(
    Math.floor(i / 5),
    { kind, n: i % 5 },
    wordsIn(lang, "board", "explain", "values", "tree", "practice"),
  );
const dealt = {};
const tasksOf = (kind) => (dealt[kind] ??= Promise.all(range(MANY).map((i) => deal(kind, i))));

const ROWS = new Map(positions.map((row) => [`${row.board}`, row]));
const rowOf = (task) => ROWS.get(`${task.scene.boards[0].board}`);
const freeIn = ({ board }) => range(9).filter((field) => !board[field]);
const after = ({ board }, field, player) => board.map((mark, i) => (i === field ? player : mark));
const LINES = "012 345 678 036 147 258 048 246".split(" ").map((line) => [...line].map(Number));
const numberIn = (text) => Number(text.replace("−", "-"));

/** Every answer that can be given; of a number, the likely ones. */
function answersTo(task) {
  if (task.by === "field") return freeIn(task.scene.boards[0]).map((field) => [field]);
  if (task.by === "number")
    return [...new Set([-1, ...range(30), ...task.solution])].map((n) => [n]);
  const values = task.options.map(({ value }) => value);
  if (task.by === "option") return values.map((value) => [value]);
  const flipped = (value) =>
    values.filter((each) => task.solution.includes(each) !== (each === value));
  return [task.solution, [], values, ...values.map(flipped)];
}
const accepted = (task) =>
  answersTo(task)
    .filter((given) => task.judge(given).right)
    .flat();
const acceptedLabels = (task) =>
  accepted(task).map((value) => plain(task.options.find((option) => option.value === value).label));

describe.each(KIND_NAMES)("%s", (kind) => {
  test("every answer is explained in each language, and the languages agree", async () => {
    for (const [i, english] of (await tasksOf(kind)).slice(0, MANY / 5).entries()) {
      expect(isAnswer(english, english.solution)).toBe(true);
      expect(english.judge(english.solution).right).toBe(true);
      for (const lang of LANGUAGES) {
        const task = await deal(kind, i, lang);
        expect(task.solution).toEqual(english.solution);
        const texts = [task.text, ...answersTo(task).map((given) => task.judge(given).why)];
        expect(texts.filter((text) => !text || /[{}]|undefined|NaN/.test(plain(text)))).toEqual([]);
      }
    }
  });

  test("no answer and no place among the answers is right half of the time", async () => {
    const tasks = await tasksOf(kind);
    const hits = {};
    for (const task of tasks) {
      const offered = task.options?.map(({ value }) => value) ?? answersTo(task).flat();
      const sorted = [...offered].sort((a, b) => a - b);
      for (const given of task.by === "striking"
        ? [task.solution]
        : accepted(task).map((one) => [one])) {
        const places = (list, from = 0) => given.map((value) => list.indexOf(value) - from);
        const guesses = [given, places(offered), places(offered, offered.length), places(sorted)];
        for (const [i, guess] of guesses.entries())
          hits[`${i} ${guess}`] = (hits[`${i} ${guess}`] ?? 0) + 1;
      }
    }
    expect(Math.max(...Object.values(hits)) / MANY).toBeLessThan(0.5);
    const distinct = new Set(tasks.map(({ text, scene }) => JSON.stringify([text, scene])));
    expect(distinct.size).toBeGreaterThan(50);
  });
});

test("a link deals what it has always dealt", async () => {
  const digests = {};
  for (const kind of KIND_NAMES) {
    const tasks = (await tasksOf(kind)).slice(0, 50);
    const text = `${tasks.map(({ solution, scene }) => [solution, scene.boards?.[0].board])}`;
    digests[kind] = createHash("sha256").update(text).digest("hex").slice(0, 8);
  }
  expect(digests).toMatchInlineSnapshot(`
    {
      "beads": "2940c082",
      "best-move": "acba5c8f",
      "carry-up": "956c5f6e",
      "copies": "a629a27d",
      "cuts": "1f9bc608",
      "fork": "fc8f1e67",
      "links": "e5131d3f",
      "loops": "29f69f54",
      "minimax": "f01cfa32",
      "next-node": "db674c7d",
      "recursion": "d845f191",
      "rule-move": "378c9301",
      "score": "9e983193",
      "targets": "fda4b9ba",
      "weights": "3b30ec5e",
    }
  `);
});

describe.each(CODE_LANGUAGES)("in %s", (language) => {
  const ASK = {
    typescript: (calls) =>
      `function ask(i) { return [${calls.map((call) => `() => ${call}`)}][i](); }`,
    python: (calls) => `def ask(i): return [${calls.map((call) => `lambda: ${call}`)}][i]()`,
  };

  test("the code shown returns the one answer that is accepted", async () => {
    const all = await Promise.all(KIND_NAMES.map(tasksOf));
    const tasks = all.flat().filter(({ scene }) => scene.code);
    expect(tasks.length).toBeGreaterThanOrEqual(3 * MANY);
    for (let from = 0; from < tasks.length; from += 50) {
      const some = tasks.slice(from, from + 50);
      const own = (text, i) => text.replace(/\bf\(/g, `f${i}(`);
      const sources = some.map(({ scene }, i) => own(scene.code[language], i));
      const calls = some.map(({ text }, i) => own(text.match(/`(.+)`/)[1], i));
      const { answers, fault } = await runHere({
        language,
        parts: [{ source: [...sources, ASK[language](calls)].join("\n") }],
        entry: "ask",
        inputs: range(some.length),
      });
      expect(fault).toBeUndefined();
      expect(answers.map(({ value }) => [value])).toEqual(some.map(accepted));
    }
  });
});

test("weights accepts the sum, or the weight after a wrong guess has moved it", async () => {
  for (const task of await tasksOf("weights")) {
    const [{ board, here, caption }, { notes, caption: bias }] = task.scene.boards;
    const signs = board.map((mark) => [0, 1, -1][mark]);
    const sum = signs.reduce(
      (total, sign, field) => total + sign * numberIn(notes[field]),
      numberIn(bias.split(" ").at(-1)),
    );
    const yes = caption.endsWith("yes");
    expect(yes).toBe(LINES.some((line) => line.every((field) => board[field] === 1)));
    const step = yes === sum > 0 ? 0 : yes ? 1 : -1;
    const wanted = here.length ? numberIn(notes[here[0]]) + step * signs[here[0]] : sum;
    expect(accepted(task)).toEqual([wanted]);
  }
});

test("rule-move accepts the table's move alone", async () => {
  for (const task of await tasksOf("rule-move")) {
    expect(rowOf(task)).toMatchObject({ player: 2, ruleMoves: accepted(task) });
    expect(accepted(task)).toHaveLength(1);
  }
});

test("fork accepts every field that makes two threats, and each of them wins", async () => {
  for (const task of await tasksOf("fork")) {
    const row = rowOf(task);
    const threats = (board) =>
      freeIn({ board }).filter((field) =>
        LINES.some((line) => line.every((f) => f === field || board[f] === row.player)),
      );
    const forks = freeIn(row).filter((field) => threats(after(row, field, row.player)).length > 1);
    expect(accepted(task)).toEqual(forks);
    expect([row.outcome !== 0, forks.every((field) => row.soundMoves.includes(field))]).toEqual([
      true,
      true,
    ]);
    expect(plain(task.text)[0]).toBe("-XO"[row.player]);
  }
});

test("best-move accepts the table's sound moves, and shows the table's best play after any", async () => {
  for (const task of await tasksOf("best-move")) {
    const row = rowOf(task);
    expect(accepted(task)).toEqual(row.soundMoves);
    expect(task.text.includes("can win")).toBe(row.outcome !== 0);
    for (const field of freeIn(row)) {
      const { why, scene } = task.judge([field]);
      const { notes } = scene.boards[0];
      const [first, ...replies] = Object.keys(notes)
        .map(Number)
        .sort((a, b) => notes[a].localeCompare(notes[b]));
      let now = ROWS.get(`${after(row, first, row.player)}`);
      for (const reply of replies) {
        expect(now.bestMoves).toContain(reply);
        now = ROWS.get(`${after(now, reply, now.player)}`);
      }
      const mine = now.status === "-XO"[row.player];
      expect(now.status).not.toBe("live");
      expect(why).toMatch(
        now.status === "draw"
          ? /holds the draw|cannot force/
          : mine
            ? /wins, even/
            : /forces a win/,
      );
    }
  }
});

test("score accepts the table's open lines, for the side that it names", async () => {
  for (const task of await tasksOf("score")) {
    const sign = task.text.includes("{X}") ? 1 : -1;
    expect(acceptedLabels(task).map(numberIn)).toEqual([sign * rowOf(task).openLinesX + 0]);
  }
});

/** The tree as it is drawn: each node with its sons from left to right. */
function drawn({ scene: { tree } }) {
  const grow = (node) => ({
    ...node,
    sons: tree.nodes
      .filter(({ father }) => father === node.id)
      .sort((a, b) => a.centre - b.centre)
      .map(grow),
  });
  return grow(tree.nodes[0]);
}
const before = (node) => [node, ...node.sons.flatMap(before)];
const behind = (node) => [...node.sons.flatMap(behind), node];
const isYellow = ({ state }) => state === "current";

test("links accepts where the way ends, and says truly what way leads to a wrong node", async () => {
  for (const task of await tasksOf("links")) {
    const nodes = before(drawn(task));
    const follow = (node, link) => {
      if (link === "son") return node.sons[0];
      const brothers = nodes.find(({ sons }) => sons.includes(node))?.sons ?? [];
      return brothers[brothers.indexOf(node) + 1];
    };
    const endOf = (text) =>
      text
        .match(/`node([.\w]*)`[^`]*(`son`.*)?$/)[1]
        .split(".")
        .slice(1)
        .reduce(follow, nodes.find(isYellow));
    expect(acceptedLabels(task)).toEqual([endOf(task.text)?.value.text ?? "null"]);
    for (const { value, label } of task.options) {
      const { why } = task.judge([value]);
      if (why.includes("`node")) expect(endOf(why).value.text).toBe(label);
    }
  }
});

test("next-node accepts the node that follows the yellow one", async () => {
  for (const task of await tasksOf("next-node")) {
    const order = (task.text.includes("has just made") ? before : behind)(drawn(task));
    const at = order.findIndex(isYellow);
    expect(acceptedLabels(task)).toEqual([order[at + 1].value.text]);
    const { why } = task.judge(task.solution);
    if (why.includes("nothing to build below ") && !why.includes("below it"))
      expect(order[at].sons).toEqual([]);
    if (/leaf|nothing to build below it/.test(why)) expect(order[at + 1].sons).toEqual([]);
  }
});

const minimax = ({ face, sons }) =>
  face.role ? Math[face.role](...sons.map(minimax)) : numberIn(face.text);

test("minimax accepts the school book's value, and marks where a wrong one drops out", async () => {
  for (const task of await tasksOf("minimax")) {
    const root = drawn(task);
    expect(acceptedLabels(task).map(numberIn)).toEqual([minimax(root)]);
    for (const [given] of answersTo(task).filter(([value]) => value !== minimax(root))) {
      const verdict = task.judge([given]);
      const yellow = before(drawn(verdict)).find(isYellow);
      expect(yellow.sons.map(minimax)).toContain(given);
      expect(verdict.why).toMatch(minimax(yellow) > given ? /maximum.*larger/ : /minimum.*smaller/);
    }
  }
});

test("carry-up accepts one point more for the winner's move, and one less for the loser's", async () => {
  for (const task of await tasksOf("carry-up")) {
    const { value } = task.scene.tree.nodes.find(({ state }) => state === "current");
    const [points, , side] = value.text.split(/\s/);
    const won = task.text.includes(`{${side}} wins`);
    expect(accepted(task)).toEqual([numberIn(points) + (won ? 1 : -1)]);
  }
});

test("targets accepts the lowest note alone, with its sign flipped", async () => {
  for (const task of await tasksOf("targets")) {
    const notes = Object.values(task.scene.boards[0].notes).map(numberIn);
    expect(acceptedLabels(task).map(numberIn)).toEqual([-Math.min(...notes)]);
  }
});

/** The school book's alpha-beta. It notes each son that it comes to or cuts, with the figures then. */
function alphaBeta(node, alpha, beta, notes) {
  if (!node.face.role) return numberIn(node.face.text);
  const isMax = node.face.role === "max";
  let best = isMax ? -Infinity : Infinity;
  for (const son of node.sons) {
    const cut = alpha >= beta;
    notes.set(son.id, { cut, best, bound: isMax ? beta : alpha });
    if (cut) continue;
    best = Math[node.face.role](best, alphaBeta(son, alpha, beta, notes));
    if (isMax) alpha = Math.max(alpha, best);
    else beta = Math.min(beta, best);
  }
  return best;
}

test("cuts accepts the school book's cuts alone, and quotes its figures", async () => {
  for (const task of await tasksOf("cuts")) {
    const root = drawn(task);
    const notes = new Map();
    alphaBeta(root, -Infinity, Infinity, notes);
    const leaves = before(root).filter(({ face }) => !face.role);
    const cut = leaves.filter(({ id }) => notes.get(id)?.cut ?? true).map(minimax);
    expect(task.solution).toEqual(cut);
    expect(answersTo(task).filter((given) => task.judge(given).right)).toEqual([cut]);

    for (const leaf of leaves) {
      const value = minimax(leaf);
      const verdict = task.judge(
        cut.includes(value) ? cut.filter((other) => other !== value) : [...cut, value],
      );
      const yellow = before(drawn(verdict)).find(isYellow);
      const son = yellow?.sons.find((each) => before(each).some(({ id }) => id === leaf.id));
      const { best, bound } = notes.get(son?.id) ?? {};
      const figures = verdict.why.match(/[+−]?\d/g).map(numberIn);
      expect(figures).toEqual(Number.isFinite(bound) ? [value, best, bound] : [value]);
      expect(verdict.why).toContain(cut.includes(value) ? "is cut" : "is needed");
    }
  }
});

test("beads asks for the share that the games in its text leave", async () => {
  for (const task of await tasksOf("beads")) {
    const text = plain(task.text);
    const box = { ...task.scene.boards[0].notes };
    const me = text.match(/plays (.)/)[1];
    expect(me).toBe(freeIn(task.scene.boards[0]).length % 2 ? "X" : "O");
    for (const [, field, winner] of text.matchAll(/draws field (\d), and (\w+)/g))
      box[field] = Number(box[field]) + (winner === "it" ? 1 : winner === me ? 3 : -1);
    const total = Object.values(box).reduce((sum, beads) => sum + Number(beads), 0);
    expect(accepted(task)).toEqual([(100 * box[text.match(/(\d)\?$/)[1]]) / total]);
  }
});
