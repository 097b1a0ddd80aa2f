import {
  answersLike,
  type CallTask,
  calling,
  RETURNING,
} from "@src/reader/exercise/kinds/plain.ts";

/** The answers for 1 and 2 matches, and how each further one comes of the two before it. */
function series(first: number[], next: (one: number, two: number) => number) {
  return (matches: number): number => {
    const all = [...first];
    while (all.length < matches) all.push(next(all[all.length - 1], all[all.length - 2]));
    return all[matches - 1];
  };
}

const sum = (one: number, two: number): number => one + two;
const games = series([1, 2], sum);
const like = (...ways: (typeof sum)[]) => answersLike(...ways.map((way) => series([1, 2], way)));

export const task: CallTask<[number]> = {
  ...calling<[number]>("countGames", {
    cases: () => Array.from({ length: 15 }, (_, i) => [i + 1]),
    samples: [[4], [2], [3], [5]],
    right: games,
    because(matches) {
      if (matches === 1) return { key: "one" };
      const one = games(matches - 1);
      return { key: "sum", facts: { one, two: games(matches) - one } };
    },
  }),
  given: [],
  entry: "askCountGames",
  easier: "gaps",
  mistakes: {
    ...RETURNING,
    "zero-stays": answersLike(
      (matches) => (matches < 2 ? matches : 0),
      (matches) => (matches < 3 ? matches : 0),
    ),
    "always-base": answersLike<[number]>(
      (matches) => matches,
      () => 1,
    ),
    "second-base": answersLike(series([1, 1], sum)),
    "one-move": like(
      (one) => one,
      (_, two) => two,
    ),
    "same-call": like(
      (one) => 2 * one,
      (_, two) => 2 * two,
    ),
    "no-call": answersLike(
      (matches) => (matches < 3 ? matches : 2 * matches - 3),
      (matches) => (matches < 2 ? matches : 2 * matches - 3),
    ),
    "counts-moves": like(
      (one, two) => one + two + 1,
      (one, two) => one + two + 2,
    ),
    product: like((one, two) => one * two),
  },
};
