// Builds and searches the whole tree with `makeMove`, beside minimaxer and a search with no tree.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const ROUNDS = 15;
const NODES = 549_946;
const script = fileURLToPath(new URL("measure.mjs", import.meta.url));

/** A young generation that holds whole trees, so that the collector need not copy them. */
const ROOMY = ["--min-semi-space-size=256", "--max-semi-space-size=256"];

const measureWith = (flags, ...args) =>
  JSON.parse(execFileSync(process.execPath, ["--expose-gc", ...flags, script, ...args]));
const measure = (...args) => measureWith([], ...args);
const best = (runs, clock) => Math.min(...runs.map((run) => run[clock]));
const rounded = (value) => Number(value.toFixed(1));

const names = ["ours", "uncached", "minimaxer", "minimaxer, lean", "bitboard"];
const rounds = Array.from({ length: ROUNDS }, () => names.map((name) => measure("time", name, 9)));
const rows = names.map((name, i) => {
  const runs = rounds.map((round) => round[i]);
  const { bytes, nodes } = measure("memory", name, 9);
  if (nodes !== NODES || runs.some(({ value }) => value !== 0)) {
    throw new Error(`${name} did not search the whole tree to a draw.`);
  }
  return { name, ms: best(runs, "ms"), cpu: best(runs, "cpu"), bytes: bytes / nodes };
});
const [own, , peer, lean, bare] = rows;
const ratio = (slow, fast) =>
  `${rounded(slow.ms / fast.ms)} (by CPU time ${rounded(slow.cpu / fast.cpu)})`;

console.log(`The whole tree, from cold: the best of ${ROUNDS} fresh processes each, taken in turn.
Other work on the machine stretches the clock far more than the CPU time, which counts all threads.
"ours" is makeMove, which caches buildLeafs and testBoard; filling the cache is timed.
"minimaxer" scores its leaves with the same testBoard; "lean" only reads a stored 1, 0 or -1.`);
console.table(
  Object.fromEntries(
    rows.map(({ name, ms, cpu, bytes }) => [
      name,
      { ms: rounded(ms), "CPU ms": rounded(cpu), "bytes a node": rounded(bytes) },
    ]),
  ),
);
console.log(`Times as fast as minimaxer (goal: 5):       ${ratio(peer, own)}
Times as fast as lean minimaxer (goal: 5):  ${ratio(lean, own)}
Times as slow as a bitboard with no tree:   ${ratio(own, bare)}
Bytes a node (goal: at most 70):            ${rounded(own.bytes)}

Per node, in CPU time. Cold includes filling the cache and compiling; warm is the nodes alone.
Roomy is warm, with a heap in which the garbage collector need not copy a growing tree.`);

const byDepth = [5, 6, 7, 8, 9].map((depth) => {
  const thrice = (what, flags = []) => [1, 2, 3].map(() => measureWith(flags, what, "ours", depth));
  const { nodes, bytes } = measure("memory", "ours", depth);
  const [cold, warm] = [thrice("time"), thrice("warm")];
  const each = (amount) => rounded(amount / nodes);
  const row = {
    nodes,
    "cold ns": each(best(cold, "cpu") * 1e6),
    "warm ns": each(best(warm, "cpu") * 1e6),
    "roomy ns": each(best(thrice("warm", ROOMY), "cpu") * 1e6),
    "cold bytes": each(bytes),
    "warm bytes": each(warm[0].bytes),
  };
  return [depth, row];
});
console.table(Object.fromEntries(byDepth));
