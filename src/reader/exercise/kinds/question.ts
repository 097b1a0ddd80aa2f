// What the exercises share whose method answers a question about the board, and leaves it alone.

import { boardKey } from "../../../engine/games/tic-tac-toe.ts";
import type { Board } from "../../../games/tic-tac-toe/position.ts";
import { allPositions } from "../../../games/tic-tac-toe/reachable.ts";
import type { Finding } from "../exercise.ts";
import type { SpielAnswer, SpielCase } from "../given/ask-spiel.ts";
import { gotFrom } from "../spelling.ts";
import {
  asTwo,
  boardKept,
  boardsOfTwo,
  isNothing,
  type MethodTask,
  method,
  namesNoField,
  swapped,
  TEXT_FOR_TRUTH,
} from "./method.ts";

/** When an answer says the same as a value, and which answers to show for that value. */
interface Reading<Value> {
  says(answer: SpielAnswer, value: Value): boolean;
  shown?(value: Value): unknown[];
  mistakes?: MethodTask["mistakes"];
}

export const YES_OR_NO: Reading<boolean> = {
  says: ({ yes }, wanted) => yes === wanted,
  mistakes: TEXT_FOR_TRUTH,
};

/** A share may be rounded to two places. Python counts with `True` and `False` as with 1 and 0. */
export const NUMBER: Reading<number> = {
  says: ({ value }, wanted) =>
    ["number", "boolean"].includes(typeof value) && Math.abs(Number(value) - wanted) < 0.0051,
  shown: (value) => [Number(value.toFixed(3))],
};

export const LIST: Reading<unknown[]> = {
  says: ({ value }, wanted) => JSON.stringify(value) === JSON.stringify(wanted),
};

const sorted = (list: unknown[]): string => `${list.map((item) => JSON.stringify(item)).sort()}`;

export const ANY_ORDER: Reading<unknown[]> = {
  says: ({ value }, wanted) => Array.isArray(value) && sorted(value) === sorted(wanted),
};

/** Any one of these fields, or "no field" if there are none. */
export const ONE_OF: Reading<number[]> = {
  says: (answer, fields) =>
    fields.length > 0 ? fields.includes(answer.value as number) : namesNoField(answer),
  shown: (fields) => (fields.length > 0 ? fields : [null]),
};

/** What a program answers, given the board and the method's arguments. */
type Model<Value> = (board: Board, ...args: number[]) => Value;

interface Question<Value> {
  name: string;
  /** The boards of real games as they are. Otherwise the live ones, as the 2s get them to move. */
  asPlayed?: boolean;
  meets?(board: Board): boolean;
  /** The arguments of each call on a board. The stepper opens on the first. */
  calls?(board: Board): number[][];
  right: Model<Value>;
  reading: Reading<Value>;
  explain: Model<Pick<Finding, "because" | "drawn">>;
  /** Each mistake, as the programs that make it. */
  mistaken: Record<string, Model<Value> | Model<Value>[]>;
  /** Those that show in another way. They are tried first. */
  mistakes?: MethodTask["mistakes"];
}

export function asking<Value>({
  name,
  asPlayed,
  meets = () => true,
  calls = () => [[]],
  right,
  reading,
  explain,
  mistaken,
  mistakes,
}: Question<Value>): Omit<MethodTask, "given" | "easier" | "board"> {
  const casesOn = (board: Board | undefined): SpielCase[] =>
    board && meets(board)
      ? calls(board).map((args) => ({ board, method: name, args, seed: boardKey(board) }))
      : [];
  const modelled = Object.entries(mistaken).map(([mistake, models]) => {
    const recognise: MethodTask["mistakes"][string] = (seen) =>
      [models]
        .flat()
        .some((model) =>
          seen.always(({ board, args = [] }, answer) =>
            reading.says(answer, model(board, ...args)),
          ),
        );
    return [mistake, recognise];
  });

  return {
    ...method(name),
    swapped: asPlayed ? undefined : swapped,
    cases: () => (asPlayed ? allPositions() : boardsOfTwo()).flatMap(casesOn),
    caseOn: (real) => casesOn(asPlayed ? real : asTwo(real))[0],
    judge({ board, args = [] }, answer) {
      const wanted = right(board, ...args);
      if (reading.says(answer, wanted)) return boardKept(answer);
      return {
        got: gotFrom(answer),
        wanted: { anyOf: reading.shown?.(wanted) ?? [wanted] },
        ...explain(board, ...args),
        left: answer.left,
      };
    },
    mistakes: {
      "no-answer": (seen) => seen.always((_, answer) => isNothing(answer)),
      ...reading.mistakes,
      ...mistakes,
      ...Object.fromEntries(modelled),
    },
  };
}
