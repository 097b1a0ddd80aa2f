import {
  answersLike,
  type CallTask,
  calling,
  RETURNING,
} from "@src/reader/exercise/kinds/plain.ts";

type Args = [matches: number, takes: number[]];
type Moves = (...args: Args) => number[];

const fitting: Moves = (matches, takes) => takes.filter((take) => take <= matches);

/** Who wins, if these are the moves that get tried. */
function trying(moves: Moves): (...args: Args) => boolean {
  const wins = (matches: number, takes: number[]): boolean =>
    matches > 0 && moves(matches, takes).some((take) => !wins(matches - take, takes));
  return wins;
}
const wins = trying(fitting);

/** Every choice from 1 to 5, rising and falling. */
const RULES = Array.from({ length: 31 }, (_, i) =>
  [1, 2, 3, 4, 5].filter((_, bit) => ((i + 1) >> bit) % 2),
)
  .sort((a, b) => a.length - b.length)
  .flatMap((set) => (set.length > 1 ? [set, set.toReversed()] : [set]));

export const task: CallTask<Args> = {
  ...calling<Args>("winsWith", {
    // The order of the moves means nothing, so sorting them is no fault.
    mayChange: true,
    cases: () => [...Array(13).keys()].flatMap((heap) => RULES.map((takes): Args => [heap, takes])),
    samples: [
      [5, [1, 3, 4]],
      [2, [1, 3, 4]],
      [6, [3, 2]],
    ],
    right: wins,
    because(matches, takes) {
      const moves = fitting(matches, takes);
      const take = moves.find((one) => !wins(matches - one, takes));
      if (take) return { key: "good", facts: { take, rest: matches - take } };
      return { key: moves.length > 0 ? "hopeless" : "stuck" };
    },
  }),
  given: [],
  entry: "askWinsWith",
  easier: "order",
  level: "further",
  mistakes: {
    ...RETURNING,
    "never-wins": answersLike<Args>(() => false),
    "takes-too-many": answersLike(trying((_, takes) => takes)),
    "never-the-last": answersLike(trying((matches, takes) => fitting(matches - 1, takes))),
    "first-move": answersLike(
      trying((matches, takes) => fitting(matches, takes).slice(0, 1)),
      trying((matches, takes) => fitting(matches, takes.slice(0, 1))),
    ),
    "last-move": answersLike(trying((matches, takes) => fitting(matches, takes).slice(-1))),
    "stops-at-misfit": answersLike(
      trying((matches, takes) => (takes[0] > matches ? [] : fitting(matches, takes))),
    ),
    "old-rules": answersLike<Args>((matches) => wins(matches, [1, 2])),
  },
};
