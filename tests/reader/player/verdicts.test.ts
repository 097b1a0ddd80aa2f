import fc from "fast-check";
import { expect, test } from "vitest";
import { examine } from "../../../src/analysis/examine.ts";
import { pair } from "../../../src/analysis/pairing.ts";
import { CODE_LANGUAGES } from "../../../src/code/job.ts";
import { EMPTY } from "../../../src/games/tic-tac-toe/position.ts";
import { spotOf } from "../../../src/games/tic-tac-toe/reachable.ts";
import { playerJob } from "../../../src/reader/player/job.ts";
import { rivals } from "../../../src/reader/player/rivals.ts";
import { runHere } from "../../../src/sandbox/here.ts";
import { consulted } from "./players.ts";
import { PUPILS } from "./pupils.ts";

test.each(PUPILS)("$language, $name: $verdict", async (code) => {
  const { player, trouble } = await consulted(code);
  expect(trouble).toBeUndefined();
  const losses = [1, 2].map((side) => examine(player, side).loss);
  expect(losses.some(Boolean) ? "beaten" : (player.doubt ?? "unbeatable")).toBe(code.verdict);
});

// A generated player counts its moves, keeps its last field, and may be lazy from the start. Its
// first rule that applies, and whose own draw comes up, gives the field. Else it plays perfectly.
const CONDITIONS = {
  count: (k) => ({ holds: (m) => m.n === (k % 4) + 1, text: (v) => `${v("n")} == ${(k % 4) + 1}` }),
  last: (k) => ({ holds: (m) => m.last === k, text: (v) => `${v("last")} == ${k}` }),
  lazy: () => ({ holds: (m) => m.lazy, text: () => "lazy" }),
};
const MEMORIES = {
  typescript: [
    ["let n = 0, last = -1;", "", (name) => name],
    ["", "this.n ??= 0;", (name) => `this.${name}`],
    ["const m = { deep: [{ n: 0 }] };", "", (name) => `m.deep[0].${name}`],
    ["const m = ((kept) => () => kept)({ n: 0 });", "", (name) => `m().${name}`],
  ],
  python: [
    ["n, last = 0, -1", "global n, last", (name) => name],
    ["n, last = 0, -1", "pass", (name) => `self.${name}`],
    ["m = [{'n': 0, 'last': -1}]", "pass", (name) => `m[0]['${name}']`],
    [
      "m = {'n': 0, 'last': -1}\nhidden = (m for _ in range(99))",
      "pass",
      (name) => `next(hidden)['${name}']`,
    ],
  ],
};
/** Each is true once in `n` times. */
const DRAWS = {
  typescript: [
    (n) => `Math.random() < 1 / ${n}`,
    (n) => `Math.floor(Math.random() * ${n}) == 0`,
    (n) => `${n} * Math.random() + 1 > ${n}`,
  ],
  python: [
    (n) => `random.random() < 1 / ${n}`,
    (n) => `random.randint(1, ${n}) == 1`,
    (n) => `random.Random().choice(range(${n})) == 0`,
  ],
};

const models = fc.record({
  lazy: fc.integer({ min: 1, max: 5 }),
  rules: fc.array(
    fc.record({
      condition: fc.constantFrom(...Object.keys(CONDITIONS)),
      k: fc.nat(8),
      odds: fc.integer({ min: 1, max: 3 }),
      draw: fc.nat(2),
      place: fc.nat(8),
    }),
    { minLength: 1, maxLength: 2 },
  ),
});

function sourceOf({ memory, lazy, rules }, language) {
  const [before, first, v] = MEMORIES[language][memory];
  const tests = rules.map(({ condition, k, odds, draw }) => [
    CONDITIONS[condition](k).text(v),
    DRAWS[language][draw](odds),
  ]);
  if (language === "python") {
    const picks = rules.map(
      ({ place }, i) => `frei[${place} % len(frei)] if ${tests[i].join(" and ")} else `,
    );
    return `import random\n${before}\nlazy = ${DRAWS.python[lazy % 3](lazy)}\ndef meinZug(self):
    ${first}
    ${v("n")} += 1
    frei = self.freieFelder()
    neu = make_move(tic_tac_toe, self.spielstand, 9, 2)[0]
    ${v("last")} = ${picks.join("")}[f for f in frei if neu[f]][0]
    return ${v("last")}`;
  }
  const picks = rules.map(
    ({ place }, i) => `${tests[i].join(" && ")} ? frei[${place} % frei.length] : `,
  );
  return `${before}\nconst lazy = ${DRAWS.typescript[lazy % 3](lazy)};\nmeinZug() {
    ${first} ${v("n")}++;
    const frei = this.freieFelder();
    const { newBoard } = makeMove(ticTacToe, this.spielstand, 9, 2);
    return (${v("last")} = ${picks.join("")}frei.find((f) => newBoard[f]));
  }`;
}

/** Plays every game against every outcome, sharing nothing. The opponent moves at random. */
function bruteForce({ lazy, rules }, side) {
  const perfect = rivals().at(-1).player;
  const games = new Set();
  const found = { win: 0, draw: 0, loss: 0, shortest: undefined };
  function play(spot, memory, chance, moves) {
    if (chance === 0) return;
    if (spot.status !== "live") {
      const end = spot.status === "draw" ? "draw" : spot.status === "XO"[side - 1] ? "win" : "loss";
      found[end] += chance;
      games.add(moves);
      if (end === "loss") found.shortest = Math.min(found.shortest ?? 9, moves.length);
      return;
    }
    const { free, sons, turn } = spot;
    if (turn !== side) {
      for (const field of free) play(sons[field], memory, chance / free.length, moves + field);
      return;
    }
    const now = { ...memory, n: memory.n + 1 };
    const move = (field, share) => play(sons[field], { ...now, last: field }, share, moves + field);
    let rest = chance;
    for (const { condition, k, odds, place } of rules) {
      if (!CONDITIONS[condition](k).holds(now)) continue;
      move(free[place % free.length], rest / odds);
      rest -= rest / odds;
    }
    move(perfect.moves(spot)[0].field, rest);
  }
  play(spotOf(EMPTY), { n: 0, lazy: true }, 1 / lazy, "");
  play(spotOf(EMPTY), { n: 0, lazy: false }, 1 - 1 / lazy, "");
  return { ...found, games: games.size };
}

/** For each memory. The last cannot be copied, so each line of play is replayed, which is slow. */
const RUNS = process.env.EVERY_CASE
  ? { typescript: [60, 60, 60, 2], python: [20, 20, 20, 2] }
  : { typescript: [3, 3, 3, 1], python: [1, 1, 1, 1] };

test.each(CODE_LANGUAGES.flatMap((code) => [...MEMORIES[code].keys()].map((kind) => [code, kind])))(
  "in %s, the examiner agrees with brute force on players with chance and memory %i",
  async (language, memory) => {
    const agrees = fc.asyncProperty(models, async (model) => {
      const code = { language, source: sourceOf({ ...model, memory }, language) };
      const { player, trouble } = await consulted(code);
      expect([trouble, player.doubt]).toEqual([undefined, undefined]);
      for (const side of [1, 2]) {
        const truth = bruteForce(model, side);
        const { games, loss } = examine(player, side);
        expect([games, loss?.moves.length]).toEqual([truth.games, truth.shortest]);
        const odds = pair(player, rivals()[0].player, side);
        for (const end of ["win", "draw", "loss"]) expect(odds[end]).toBeCloseTo(truth[end], 9);
        if (!loss) continue;
        const { answers } = await runHere(playerJob(code, player.questionFor(loss.moves, side)));
        expect(answers.map(({ value }) => value.value)).toEqual(
          loss.moves.filter((_, i) => i % 2 === side - 1),
        );
      }
    });
    const numRuns = RUNS[language][memory];
    await fc.assert(agrees, { seed: 14 + memory, numRuns, endOnFailure: true });
  },
);
