import { COPYING, listing, listsLike, type MovesTask } from "@src/reader/exercise/kinds/moves.ts";
import { RETURNING } from "@src/reader/exercise/kinds/plain.ts";
import { boardsUpTo } from "../boards.ts";

/** The moves, if a heap is left with one of the sizes that `allowed` accepts. */
const leaving =
  (allowed: (left: number, size: number, heap: number) => boolean) =>
  (heaps: number[]): number[][] =>
    heaps.flatMap((size, heap) =>
      [...Array(size + 1).keys()]
        .filter((left) => allowed(left, size, heap))
        .map((left) => heaps.with(heap, left)),
    );

export const task: MovesTask = {
  ...listing(
    "nimMoves",
    () => boardsUpTo(3, 5),
    [[1, 2], [2, 0, 1], [3]],
    leaving((left, size) => left < size),
  ),
  given: [],
  entry: "askNimMoves",
  easier: "order",
  level: "start",
  puzzle: true,
  mistakes: {
    ...RETURNING,
    ...COPYING,
    "never-empty": listsLike(leaving((left, size) => left > 0 && left < size)),
    "takes-nothing": listsLike(
      leaving(() => true),
      leaving((left) => left > 0),
    ),
    "one-copy": listsLike(
      (heaps) => heaps.flatMap((size, heap) => Array(size).fill(heaps.with(heap, size - 1))),
      (heaps) => heaps.flatMap((size, heap) => Array(size).fill(heaps.with(heap, 0))),
    ),
    "first-heap": listsLike(leaving((left, size, heap) => left < size && heap === 0)),
  },
};
