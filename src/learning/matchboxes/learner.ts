// Michie's matchboxes. They play X and O by turns against a teacher, and each game's end pays for all its moves.
import * as v from "valibot";
import { examine } from "../../analysis/examine.ts";
import { pair } from "../../analysis/pairing.ts";
import { type Drawn, drawBead, payOut, reward } from "../../engine/beads.ts";
import { type Player, playGame } from "../../games/player.ts";
import { remembered } from "../../games/spots.ts";
import { allSpots } from "../../games/tic-tac-toe/reachable.ts";
import type { Learner, Stretch } from "../learner.ts";
import { upTo } from "../training.ts";
import { shortestLoss } from "../verdict.ts";
import { beadsOn, cabinet, freshBoxes, fullest } from "./cabinet.ts";
import { beadsIn, openingOf } from "./shelf.ts";
import { TEACHERS } from "./teachers.ts";

export interface State {
  /** In the order of the cabinet. */
  boxes: number[][];
  /** How often each has been opened. */
  opened: number[];
}

type Rule = (winner: number, side: number) => number;

const RULES = {
  michie: reward,
  strict: (winner, side) => (reward(winner, side) < 0 ? -3 : reward(winner, side)),
  "wins-only": (winner, side) => (winner === side ? reward(winner, side) : 0),
  "wrong-side": (winner, side) => reward(winner, 3 - side),
} satisfies Record<string, Rule>;

export type Chosen = { teacher: keyof typeof TEACHERS; rule: keyof typeof RULES };

/** The move that gives away the examiner's shortest game, and the box that it came from. */
export type Weakness = { side: number; field: number; box: number } | undefined;

/** A reader's rule may give or take up to this many beads. */
const LARGEST_REWARD = 1_000_000;

/** Every winner and side that a rule can be asked about. */
const ENDS = [1, 2].flatMap((side) => [0, 1, 2].map((winner) => [winner, side]));

function train({ boxes, opened }: State, stretch: Stretch<Chosen>, rule: Rule): void {
  const { settings, done, rounds, zufall } = stretch;
  const teacher = TEACHERS[settings.teacher];
  for (let game = done; game < done + rounds; game++) {
    const side = 1 + (game % 2);
    const drawn: Drawn[] = [];
    const machine: Player = {
      moves(spot) {
        const opening = cabinet().open(spot);
        if (!opening) return [{ field: spot.free[0], chance: 1 }];
        const move = drawBead(boxes[opening.box], zufall());
        drawn.push([boxes[opening.box], move]);
        opened[opening.box]++;
        return [{ field: opening.moves[move][0], chance: 1 }];
      },
    };
    const [x, o] = side === 1 ? [machine, teacher] : [teacher, machine];
    const end = playGame(allSpots()[0], x, o, zufall).at(-1)?.status;
    payOut(drawn, rule(end === "X" ? 1 : end === "O" ? 2 : 0, side));
  }
}

function weaknessOf(player: Player): Weakness {
  const lost = shortestLoss([1, 2].map((side) => ({ side, ...examine(player, side) })));
  if (!lost) return undefined;
  const { side, moves, blunder } = lost;
  const spot = moves.slice(0, blunder).reduce(({ sons }, field) => sons[field], allSpots()[0]);
  return { side, field: moves[blunder], box: openingOf(cabinet(), spot).box };
}

const Count = upTo(1e12);
const shape = remembered(freshBoxes);
const fits = ({ boxes, opened }: State): boolean =>
  [boxes, opened].every(({ length }) => length === shape().length) &&
  boxes.every((box, place) => box.length === shape()[place].length && beadsIn(box) > 0);

const learner: Learner<State, Chosen, Weakness, number[]> = {
  choices: {
    teacher: ["perfect", "sloppy", "random"],
    rule: ["michie", "strict", "wins-only", "wrong-side"],
  },
  usual: { teacher: "sloppy", rule: "michie" },
  State: v.pipe(
    v.object({ boxes: v.array(v.array(Count)), opened: v.array(Count) }),
    v.check(fits),
  ),
  stretch: 200,
  most: 30_000,
  pace: 80,

  start: () => ({ boxes: freshBoxes(), opened: shape().map(() => 0) }),
  learn: (state, stretch) => train(state, stretch, RULES[stretch.settings.rule]),
  own: {
    task: "reward",
    entry: "askRewards",
    replaces: "rule",
    Answer: v.pipe(
      v.array(
        v.pipe(v.number(), v.integer(), v.minValue(-LARGEST_REWARD), v.maxValue(LARGEST_REWARD)),
      ),
      v.length(ENDS.length),
    ),
    *learn(state, stretch) {
      const paid = yield ENDS;
      train(state, stretch, (winner, side) => paid[3 * (side - 1) + winner]);
    },
  },

  player: ({ boxes }) => fullest(boxes),
  reasons: ({ boxes }, spot) => beadsOn(boxes, spot),
  /** The share of games that it loses, over both sides: to a perfect player, and to chance. */
  measure: (_state, _settings, player) =>
    [TEACHERS.perfect, TEACHERS.random].map((opponent) => {
      const [asX, asO] = [1, 2].map((side) => pair(player, opponent, side).loss);
      return Math.round(5000 * (asX + asO)) / 10_000;
    }),
  view: (_state, _settings, player) => weaknessOf(player),
};

export default learner;
