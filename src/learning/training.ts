// A training as a plain value, and how it gets from one point of its curve to the next.
import * as v from "valibot";
import { type Examination, examine } from "../analysis/examine.ts";
import { CODE_LANGUAGES, type CodeLanguage } from "../code/job.ts";
import { LARGEST_SEED, seeded } from "../engine/chance.ts";
import type { Player } from "../games/player.ts";
import { remembered, type Spot } from "../games/spots.ts";
import type { Learner, Settings, Stretch } from "./learner.ts";

/** All that decides how a training goes. */
export interface Plan<Chosen extends Settings = Settings> {
  seed: number;
  settings: Chosen;
  /** The reader's code drives it. */
  own?: boolean;
}

/** All that it takes to make a training again. */
export interface Recipe<Chosen extends Settings = Settings> extends Plan<Chosen> {
  rounds: number;
  /** The reader's code that it has learned with. */
  program?: { language: CodeLanguage; source: string };
}

export interface Training<State = unknown, Chosen extends Settings = Settings>
  extends Recipe<Chosen> {
  state: State;
  /** The rounds and the measures, at the start and after each stretch. */
  curve: number[][];
}

/** A training, and all that follows from it. */
export interface Standing<State = unknown, Chosen extends Settings = Settings, View = unknown> {
  training: Training<State, Chosen>;
  examined: (Examination & { side: number })[];
  view: View;
}

/** The reader's code gave an answer that is of no use, or one that spoilt the state. */
export interface Unusable {
  unusable: "answer" | "state";
}

/** The start has the seed's first chance, and each stretch one of the following. */
function chanceFor(seed: number, rounds: number): () => number {
  return seeded(Math.floor(seeded(seed)() * 2 ** 32) + rounds);
}

/** The examiner would take a player who has no move for one who never loses. */
export function playerOf(learner: Learner, { state, settings }: Training): Player {
  const player = learner.player(state, settings);
  return {
    moves: remembered((spot: Spot) => {
      const moves = player.moves(spot);
      if (moves.length === 0) throw new Error(`The learner has no move on ${spot.board}.`);
      return moves;
    }),
  };
}

export function standingOf(
  learner: Learner,
  training: Training,
  player = playerOf(learner, training),
): Standing {
  return {
    training,
    examined: (learner.sides ?? [1, 2]).map((side) => ({ side, ...examine(player, side) })),
    view: learner.view?.(training.state, training.settings, player),
  };
}

function measured(learner: Learner, training: Training): Standing {
  const player = playerOf(learner, training);
  const point = [training.rounds, ...learner.measure(training.state, training.settings, player)];
  return standingOf(learner, { ...training, curve: [...training.curve, point] }, player);
}

export function begin(learner: Learner, { seed, settings, own }: Plan): Standing {
  const state = learner.start(settings, chanceFor(seed, -1));
  return measured(learner, { seed, settings, own, rounds: 0, state, curve: [] });
}

function stretchAfter(learner: Learner, { seed, settings, rounds: done }: Training): Stretch {
  const rounds = Math.min(learner.stretch, learner.most - done);
  return { settings, done, rounds, zufall: chanceFor(seed, done) };
}

/** One stretch later, with the course's code. `training` stays as it is. */
export function advance(learner: Learner, training: Training): Standing {
  const [state, stretch] = [structuredClone(training.state), stretchAfter(learner, training)];
  learner.learn(state, stretch);
  return measured(learner, { ...training, state, rounds: stretch.done + stretch.rounds });
}

/** The same with the reader's code. It yields what that is to be asked, and is given each answer. */
export function* advanceOwn(
  learner: Learner,
  training: Training,
): Generator<unknown, Standing | Unusable, unknown> {
  const { own } = learner;
  if (!own) return advance(learner, training);
  const [state, stretch] = [structuredClone(training.state), stretchAfter(learner, training)];
  const learning = own.learn(state, stretch);
  for (let asked = learning.next(); !asked.done; ) {
    const answer = v.safeParse(own.Answer, yield asked.value);
    if (!answer.success) return { unusable: "answer" };
    asked = learning.next(answer.output);
  }
  // Whatever is saved has to open again.
  if (!v.is(learner.State, state)) return { unusable: "state" };
  return measured(learner, { ...training, state, rounds: stretch.done + stretch.rounds });
}

/** For the build, the tests and the bench: trains until `enough` says so, or to the end. */
export function trained<State, Chosen extends Settings, View, Answer>(
  typed: Learner<State, Chosen, View, Answer>,
  plan: { seed: number; settings?: Partial<Chosen> },
  enough: (standing: Standing<State, Chosen, View>) => boolean,
): Standing<State, Chosen, View> {
  const learner = typed as Learner;
  type Typed = Standing<State, Chosen, View>;
  let now = begin(learner, { seed: plan.seed, settings: { ...typed.usual, ...plan.settings } });
  while (now.training.rounds < learner.most && !enough(now as Typed))
    now = advance(learner, now.training);
  return now as Typed;
}

/** A number that JSON can hold, and that stays one in sums and products. */
export const Finite = v.pipe(v.number(), v.minValue(-1e12), v.maxValue(1e12));

/** A whole number from 0. */
export const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

function recipeShape({ choices, most }: Learner): v.ObjectEntries {
  const settings = Object.entries(choices).map(([name, all]) => [name, v.picklist(all)]);
  return {
    seed: upTo(LARGEST_SEED),
    settings: v.object(Object.fromEntries(settings)),
    own: v.optional(v.boolean()),
    program: v.optional(v.object({ language: v.picklist(CODE_LANGUAGES), source: v.string() })),
    rounds: upTo(most),
  };
}

/** A saved recipe, if it is one of this learner's. */
export function recipeIn(learner: Learner, saved: unknown): Recipe | undefined {
  const read = v.safeParse(v.object(recipeShape(learner)), saved);
  return read.success ? (read.output as unknown as Recipe) : undefined;
}

/** A saved training, if it is one of this learner's. */
export function trainingIn<State, Chosen extends Settings, View, Answer>(
  learner: Learner<State, Chosen, View, Answer>,
  saved: unknown,
): Training<State, Chosen> | undefined {
  const Point = v.pipe(v.array(Finite), v.minLength(2), v.maxLength(8));
  const curve = v.pipe(v.array(Point), v.minLength(1), v.maxLength(501));
  const shape = { ...recipeShape(learner as Learner), state: learner.State, curve };
  const read = v.safeParse(v.object(shape), saved);
  return read.success ? (read.output as unknown as Training<State, Chosen>) : undefined;
}
