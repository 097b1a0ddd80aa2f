import type { SearchCase } from "@src/reader/exercise/given/ask-search.ts";
import { GAME, sonCases } from "@src/reader/exercise/kinds/search.ts";

/** The ways in which one side's half of `minimax` departs from ours. */
export interface Half {
  /** What a leaf is worth in which this side is to move. */
  score?(leaf: SearchCase): number;
  /** What is made of a son. `value` asks it properly. */
  ask?(son: SearchCase, value: (node: SearchCase) => number): number;
  pick?(values: number[], player: number): number;
}

export const scoreForX = ({ board }: SearchCase): number => GAME.testBoard(board, 1);

export const bestFor = (values: number[], player: number): number =>
  player === 1 ? Math.max(...values) : Math.min(...values);

/** The value with which a side begins. */
export const worstFor = (player: number): number => bestFor([], player);

/** A half as the starter has it. */
export const UNWRITTEN: Half = { pick: (_, player) => worstFor(player) };

/** The search with these halves for X and for O. */
export function minimaxWith(forX: Half, forO = forX): (root: SearchCase) => number {
  return function value(node): number {
    const { score = scoreForX, ask, pick = bestFor } = node.player === 1 ? forX : forO;
    const values = sonCases(node).map((son) => (ask ? ask(son, value) : value(son)));
    return values.length === 0 ? score(node) : pick(values, node.player);
  };
}
