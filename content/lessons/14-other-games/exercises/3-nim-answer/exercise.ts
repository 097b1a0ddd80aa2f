import { seeded } from "@src/engine/chance.ts";
import {
  argumentsKept,
  asking,
  type CallTask,
  RETURNING,
} from "@src/reader/exercise/kinds/plain.ts";
import { gotFrom } from "@src/reader/exercise/spelling.ts";
import { boardsUpTo } from "../boards.ts";

/** The bundles that occur an odd number of times. With none, the board is lost. */
const odd = (heaps: number[]): number => heaps.reduce((bundles, heap) => bundles ^ heap, 0);

function winning(heaps: number[]): number[][] {
  const bundles = odd(heaps);
  return heaps.flatMap((heap, i) =>
    (heap ^ bundles) < heap ? [heaps.with(i, heap ^ bundles)] : [],
  );
}

const isHeaps = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every((heap) => Number.isInteger(heap) && heap >= 0);

function isMove(heaps: number[], value: unknown): value is number[] {
  if (!isHeaps(value) || value.length !== heaps.length) return false;
  const changed = heaps.flatMap((heap, i) => (value[i] === heap ? [] : [value[i] < heap]));
  return changed.length === 1 && changed[0];
}

/** Boards that no search gets to the end of. Every second one is lost, which chance alone would hardly bring about. */
function largeBoards(): number[][] {
  const chance = seeded(14);
  return Array.from({ length: 60 }, (_, i) => {
    const most = 2 ** (4 + Math.floor(i / 10));
    const heaps = Array.from({ length: 2 + (i % 3) }, () => Math.floor(chance() * most));
    return [...heaps, i % 2 ? odd(heaps) : Math.floor(chance() * most)];
  });
}

export const task: CallTask<[number[]]> = {
  ...asking<[number[]]>(
    "nimAnswer",
    () => [...boardsUpTo(3, 7), ...largeBoards()].map((heaps) => [heaps]),
    [[[3, 4, 5]], [[1, 2, 3]], [[9, 6, 12]]],
  ),
  given: ["nimMoves"],
  entry: "askNimAnswer",
  easier: "gaps",
  level: "further",
  judge(input, answer) {
    const [heaps] = input.args;
    const value = answer.value ?? null;
    const boards = winning(heaps);
    const right = boards.length > 0 ? isMove(heaps, value) && odd(value) === 0 : value === null;
    if (right) return argumentsKept(input, answer);
    const got = gotFrom(answer);
    if (boards.length === 0) return { got, wanted: { anyOf: [null] }, because: { key: "lost" } };
    const key = value === null || isMove(heaps, value) ? "winning" : "no-move";
    return { got, wanted: { anyOf: boards }, because: { key, facts: { board: boards[0] } } };
  },
  mistakes: {
    ...RETURNING,
    "moves-when-lost": (seen) => seen.failsOnly(({ args: [heaps] }) => odd(heaps) === 0, 20),
    "heap-grows": (seen) =>
      seen.failsOnly(
        ({ args: [heaps] }, { value }) =>
          isHeaps(value) && odd(value) === 0 && value.some((heap, i) => heap > heaps[i]),
      ),
    "small-bundles": (seen) => seen.failsOnly(({ args: [heaps] }) => Math.max(...heaps) > 7),
    "even-sum": (seen) =>
      seen.always(({ args: [heaps] }, { value }) =>
        isHeaps(value) ? odd(value) % 2 === 0 : odd(heaps) % 2 === 0,
      ),
  },
};
