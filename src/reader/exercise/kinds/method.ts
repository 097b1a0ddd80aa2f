// What the exercises on a method of `Spiel` share.

import {
  type Board,
  FIELDS,
  fieldsOf,
  seenBy,
  statusOf,
  turnOf,
  winningFields,
  withMark,
} from "../../../games/tic-tac-toe/position.ts";
import { livePositions } from "../../../games/tic-tac-toe/reachable.ts";
import type { Finding } from "../exercise.ts";
import type { SpielAnswer, SpielCase } from "../given/ask-spiel.ts";
import { gotFrom } from "../spelling.ts";
import type { Task } from "../task.ts";

export type MethodTask<Answer = SpielAnswer> = Task<SpielCase, Answer>;

/** What chapter 1 has shown. */
export const FIRST_METHODS = [
  "LINIEN",
  ...["feldNummer", "nrSetzen", "gewonnen", "brettVoll"].map((name) => `Spiel.${name}`),
];

/** What every method may use from chapter 3 on. Readers copy the guard along with our listings. */
export const BASICS = [...FIRST_METHODS, "Spiel.freieFelder", "checkNotOver"];

export const CORNERS = [0, 2, 6, 8];

export function method(name: string): Pick<MethodTask, "writes" | "entry" | "call"> {
  return {
    writes: `Spiel.${name}`,
    entry: "askSpiel",
    call: ({ args = [] }) => `spiel.${name}(${args.join(", ")})`,
  };
}

/** A board of a real game, as the player of the 2s gets it when it is to move there. */
export function asTwo(board: Board): Board | undefined {
  return statusOf(board) === "live" ? seenBy(board, turnOf(board)) : undefined;
}

/** Every board on which the 2s can be asked to move: first as O, then as X. */
export function boardsOfTwo(): Board[] {
  return [...livePositions(2), ...livePositions(1).map((board) => seenBy(board, 1))];
}

/** Of those boards, the ones from a game that the 2s have begun. */
export function swapped(board: Board): boolean {
  return turnOf(board) === 1;
}

/** For a method that has given the right answer: it must also have left the board alone. */
export function boardKept(answer: SpielAnswer): Finding | undefined {
  const { left } = answer;
  if (left === undefined) return undefined;
  return { got: gotFrom(answer), because: { key: "boardChanged" }, left };
}

/** The fields that the code has left changed. */
export function changedFields(board: Board, { left }: SpielAnswer): number[] {
  return Array.isArray(left) ? FIELDS.filter((field) => left[field] !== board[field]) : [];
}

export function freeOn(board: Board): number[] {
  return fieldsOf(board, 0);
}

/** There is nothing to win and nothing to block. */
export function isQuiet(board: Board): boolean {
  return [1, 2].every((player) => winningFields(board, player).length === 0);
}

/** The fields on which the player could win after a mark on `field`. */
export function threatsAfter(board: Board, field: number, player: number): number[] {
  return winningFields(withMark(board, field, player), player);
}

export function isTaken(board: Board, field: unknown): boolean {
  return typeof field === "number" && board[field] > 0;
}

export function isNothing({ value }: SpielAnswer): boolean {
  return value === null || value === undefined;
}

/** For a method that answers yes or no. */
export const TEXT_FOR_TRUTH: MethodTask["mistakes"] = {
  "text-for-truth": (seen) =>
    seen.failsOnly((_, { value, yes }) => yes && typeof value === "string"),
};

/** `null`, `undefined`, `None`, `false` and -1 all say "no field". */
export function namesNoField(answer: SpielAnswer): boolean {
  return isNothing(answer) || answer.value === false || answer.value === -1;
}
