// What the exercises share whose function finds a position's value.

import { WIN } from "../../../engine/games/tic-tac-toe.ts";
import {
  type Board,
  fieldsOf,
  moveBetween,
  statusOf,
} from "../../../games/tic-tac-toe/position.ts";
import type { Finding, Phrase } from "../exercise.ts";
import type { SearchAnswer, SearchCase, Valued } from "../given/ask-search.ts";
import { gotFrom } from "../spelling.ts";
import type { Survey } from "../survey.ts";
import { ASTRAY, GAME, ranOn, type SearchTask, sonCases, WALKS } from "./search.ts";

export type Seen = Survey<SearchCase, SearchAnswer>;

/** The ways in which a search departs from the right one. With none, it is the right one. */
export interface Slips {
  sons?(node: SearchCase): SearchCase[];
  walk?<T>(sons: T[]): T[];
  score?(board: Board, player: number, rootPlayer: number): number;
  noFlip?: boolean;
  pick?(values: number[]): number;
}

export function valueWith(slips: Slips, root: SearchCase): number {
  const { sons = sonCases, walk, score = GAME.testBoard, pick, noFlip } = slips;
  function value(node: SearchCase): number {
    const all = sons(node);
    if (all.length === 0) return score(node.board, node.player, root.player);
    const values = (walk?.(all) ?? all).map((son) => (noFlip ? value(son) : 0 - value(son)));
    return pick ? pick(values) : Math.max(...values);
  }
  return value(root);
}

interface Truth {
  value: number;
  /** The moves that reach it. */
  fields: number[];
}

const truths = new WeakMap<SearchCase, Truth>();

export function truthOf(root: SearchCase): Truth {
  if (!truths.has(root)) {
    const sons = sonCases(root);
    const values = sons.map((son) => 0 - valueWith({}, son));
    const value = sons.length > 0 ? Math.max(...values) : valueWith({}, root);
    const best = sons.filter((_, i) => values[i] === value);
    truths.set(root, { value, fields: best.map(({ board }) => moveBetween(root.board, board)) });
  }
  return truths.get(root) as Truth;
}

/** How long a game lasts that one side wins, if both do their best. A win's score counts the fields left free. */
export function movesToEnd(root: SearchCase): number {
  return fieldsOf(root.board, 0).length - (Math.abs(truthOf(root).value) - WIN);
}

export function wrongValue(input: SearchCase, answer: SearchAnswer): Finding | undefined {
  if (answer.lost) return ranOn(input);
  const { value, fields } = truthOf(input);
  if (answer.value === value) return undefined;
  const { depth, player } = input;
  const [field] = fields;
  const shown = { got: gotFrom(answer), wanted: { anyOf: [value] } };
  if (fields.length === 0) return { ...shown, because: { key: "leaf", facts: { player, value } } };
  return {
    ...shown,
    because: { key: "value", facts: { depth, player, field, value } },
    drawn: { imagined: { [field]: player } },
  };
}

/** The move that leads to the son that was returned, if it is a son. */
export function chosenField(input: SearchCase, { pair }: SearchAnswer): number | undefined {
  const son = sonCases(input).find(({ board }) => String(board) === String(pair?.best));
  return son && moveBetween(input.board, son.board);
}

/** For a function that returns the best son along with the value. Any of the best will do. */
export function wrongChoice(input: SearchCase, answer: SearchAnswer): Finding | undefined {
  if (!answer.pair && !answer.lost) return { got: gotFrom(answer), because: { key: "notAPair" } };
  const { value, fields } = truthOf(input);
  const field = chosenField(input, answer);
  const wrong = wrongValue(input, answer);
  if (wrong || fields.length === 0 || fields.includes(field as number)) return wrong;
  const { depth, player } = input;
  return {
    got: field === undefined ? { key: "noSon" } : { key: "son", facts: { field } },
    wanted: { key: "son", facts: { field: fields[0] } },
    because: { key: "notTheBest", facts: { depth, player, value, fields } },
    drawn: { here: fields },
  };
}

/** An infinite value arrives as text. */
export function gives({ value }: Valued, wanted: number): boolean {
  return value === (Number.isFinite(wanted) ? wanted : String(wanted));
}

/** Recognises code all of whose answers are those of one of these faulty functions. */
export function answersLike<Input>(
  ...faulty: ((input: Input) => number)[]
): (seen: Survey<Input, Valued>) => boolean {
  return (seen) => faulty.some((one) => seen.always((input, answer) => gives(answer, one(input))));
}

/** What is wrong with any answer but this number. */
export function unlessNumber(wanted: number, answer: Valued, because: Phrase): Finding | undefined {
  if (gives(answer, wanted)) return undefined;
  const shown = Number.isFinite(wanted) ? wanted : String(wanted);
  return { got: gotFrom(answer), wanted: { anyOf: [shown] }, because };
}

/** The values are wrong, and all of them are those of one of these searches. */
export function searchesLike(seen: Seen, ...variants: Slips[]): boolean {
  return (
    seen.wrong.some(({ input, answer }) => !gives(answer, truthOf(input).value)) &&
    variants.some((slips) => seen.always((input, answer) => gives(answer, valueWith(slips, input))))
  );
}

/** Every answer is `resultOf` a tree that has gone astray. At depth 0, faulty code may do anything. */
export function straying(
  resultOf: (root: SearchCase, sons: typeof sonCases) => number,
): SearchTask["mistakes"] {
  const strays = (sons: typeof sonCases) => (seen: Seen) =>
    seen.wrong.some(({ input }) => input.depth > 0) &&
    seen.always((input, answer) => {
      if (answer.lost) return sons === ASTRAY["no-horizon"];
      return input.depth === 0 || gives(answer, resultOf(input, sons));
    });
  return Object.fromEntries(Object.entries(ASTRAY).map(([name, sons]) => [name, strays(sons)]));
}

const OTHER_SIDES: Slips["score"][] = [
  (board, _, rootPlayer) => GAME.testBoard(board, rootPlayer),
  (board, player) => GAME.testBoard(board, 3 - player),
  (board) => GAME.testBoard(board, 1),
  (board) => GAME.testBoard(board, 2),
];

function flatScore(board: Board, player: number): number {
  return Math.max(-WIN, Math.min(WIN, GAME.testBoard(board, player)));
}

const isInner = (input: SearchCase): boolean => truthOf(input).fields.length > 0;

export const ANSWERING = {
  "no-answer": <Input>(seen: Survey<Input, Pick<SearchAnswer, "value" | "pair">>): boolean =>
    seen.always((_, { value, pair }) => !pair && (value ?? null) === null),
};

/** For a starter that answers 0. */
export const STARTING = {
  "always-zero": <Input>(seen: Survey<Input, Valued>): boolean =>
    seen.always((_, { value }) => value === 0),
};

export const PAIRING: SearchTask["mistakes"] = {
  "no-pair": (seen) => seen.always((_, { pair }) => !pair),
};

export const isOver = ({ board, depth }: SearchCase): boolean =>
  depth > 0 && statusOf(board) !== "live";

/** Some game in this tree ends before the horizon. */
const endsEarly = (node: SearchCase): boolean => isOver(node) || sonCases(node).some(endsEarly);

export const ENDING: SearchTask["mistakes"] = {
  "end-not-handled": (seen) =>
    seen.rightOn((input) => !endsEarly(input)) === 1 &&
    ["X", "draw"].some(
      (status) => seen.rightOn((input) => isOver(input) && statusOf(input.board) === status) === 0,
    ),
};

export const CLIMBING: SearchTask["mistakes"] = {
  "no-flip": (seen) =>
    searchesLike(seen, ...[undefined, ...OTHER_SIDES].map((score) => ({ noFlip: true, score }))),
  "wrong-side": (seen) => searchesLike(seen, ...OTHER_SIDES.map((score) => ({ score }))),
  "takes-worst": (seen) => searchesLike(seen, { pick: (values) => Math.min(...values) }),
  "keeps-last": (seen) => searchesLike(seen, { pick: (values) => values.at(-1) as number }),
  "one-son": (seen) => searchesLike(seen, { walk: WALKS["one-son"] }),
  "wins-alike": (seen) => searchesLike(seen, { score: flatScore }),
  "zero-is-nothing": (seen) =>
    searchesLike(
      seen,
      {
        pick: (values) =>
          values.reduce((best, value) => (best === 0 || value > best ? value : best)),
      },
      { pick: (values) => Math.max(...values.filter(Boolean)) },
    ),
  "starts-too-high"(seen) {
    const inner = seen.answered.filter(({ input }) => isInner(input));
    const start = Math.min(...inner.map(({ answer }) => Number(answer.value)));
    const pick = (values: number[]): number => Math.max(start, ...values);
    return Number.isFinite(start) && searchesLike(seen, { pick }) && { start };
  },
  "move-for-score"(seen) {
    const moves = seen.wrong.map(({ answer }) => String(answer.value));
    const names = (fits: (free: number[], value: unknown) => boolean): boolean =>
      seen.always((input, { value }) => !isInner(input) || fits(fieldsOf(input.board, 0), value));
    return (
      new Set(moves).size > 3 &&
      (names((free, value) => free.includes(value as number)) ||
        names((free, value) => typeof value === "number" && value in free))
    );
  },
};
