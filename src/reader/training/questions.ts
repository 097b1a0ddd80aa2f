// What a page asks the training worker.
import { seeded } from "../../engine/chance.ts";
import { drawFrom } from "../../games/player.ts";
import type { Board } from "../../games/tic-tac-toe/position.ts";
import { spotOf } from "../../games/tic-tac-toe/reachable.ts";
import type { Learner } from "../../learning/learner.ts";
import { LEARNERS } from "../../learning/learners.ts";
import { type Measures, measuresOf } from "../../learning/measures.ts";
import {
  advance,
  advanceOwn,
  begin,
  playerOf,
  recipeIn,
  type Standing,
  standingOf,
  type Training,
  trainingIn,
  type Unusable,
} from "../../learning/training.ts";
import { type Ladder, ladderOf } from "../player/ladder.ts";
import type { Earlier } from "./earlier.ts";
import type { Trainee } from "./saved.ts";

/** A trainee, and what the saved work holds for it. */
interface Kept extends Trainee {
  saved?: unknown;
}

export interface Opened extends Standing {
  before?: Training;
  /** What was saved is no training of this learner. */
  unreadable: boolean;
}

/** A stretch is over, or it waits for the reader's code to answer `input`. */
export type Advanced = Standing | Unusable | { input: unknown };

/** A learner's move, and all that "Why?" needs. */
export interface Decided<State = unknown> {
  board: Board;
  field: number;
  reasons: Record<number, number>;
  training: Training<State>;
}

const learnerOf = (id: string): Learner => LEARNERS[id.split("/")[0]];

function trainingOf({ id, plan, saved }: Kept): Training {
  return trainingIn(learnerOf(id), saved) ?? begin(learnerOf(id), plan).training;
}

let waiting: ReturnType<typeof advanceOwn>;

function answer(value?: unknown): Advanced {
  const next = waiting.next(value);
  return next.done ? next.value : { input: next.value };
}

export const questions = {
  open({ id, plan, saved }: Kept): Opened {
    const learner = learnerOf(id);
    const training = trainingIn(learner, saved);
    return {
      ...(training ? standingOf(learner, training) : begin(learner, plan)),
      before: trainingIn(learner, Object(saved).before),
      unreadable: saved !== undefined && !training,
    };
  },

  /** Those of the kept recipes that can be made again. */
  earlier({ id, kept }: { id: string; kept: { at: number; saved: unknown }[] }): Earlier[] {
    return kept.flatMap(({ at, saved }) => {
      const recipe = recipeIn(learnerOf(id), saved);
      return recipe?.rounds && (recipe.program || !recipe.own) ? { ...recipe, at } : [];
    });
  },

  advance({ id, training }: { id: string; training: Training }): Advanced {
    if (!training.own) return advance(learnerOf(id), training);
    waiting = advanceOwn(learnerOf(id), training);
    return answer();
  },

  answer,

  decide({ board, seed, ...kept }: Kept & { board: Board; seed: number }): Decided {
    const [learner, training, spot] = [learnerOf(kept.id), trainingOf(kept), spotOf(board)];
    const move = drawFrom(playerOf(learner, training).moves(spot), seeded(seed));
    const reasons = learner.reasons(training.state, spot, training.settings);
    return { board, field: move?.field as number, reasons, training };
  },

  measures({
    id,
    saved,
  }: Omit<Kept, "plan">): { training: Training; measures: Measures } | undefined {
    const training = trainingIn(learnerOf(id), saved);
    return training && { training, measures: measuresOf(playerOf(learnerOf(id), training)) };
  },

  ladder({ id, saved }: Omit<Kept, "plan">): Ladder | undefined {
    const training = trainingIn(learnerOf(id), saved);
    return training && ladderOf(playerOf(learnerOf(id), training));
  },
};
