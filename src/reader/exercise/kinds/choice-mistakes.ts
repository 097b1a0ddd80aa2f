// The known mistakes of a method that chooses a field, each told by its answers on all boards.
import { wonLine } from "../../../engine/lines.ts";
import { forksOn } from "../../../games/tic-tac-toe/forks.ts";
import { type Board, winningFields } from "../../../games/tic-tac-toe/position.ts";
import type { SpielAnswer, SpielCase } from "../given/ask-spiel.ts";
import type { Survey } from "../survey.ts";
import { FINDS, type Rule, type Ruling } from "./choice-rules.ts";
import {
  changedFields,
  freeOn,
  isNothing,
  isTaken,
  type MethodTask,
  namesNoField,
} from "./method.ts";

type Seen = Survey<SpielCase, SpielAnswer>;
type Ruler = (board: Board) => Ruling;

export function mistakesIn(ruling: Ruler, rules: Rule[]): MethodTask["mistakes"] {
  return { ...restoring(ruling), ...ordering(ruling, rules), ...looping(ruling, rules) };
}

/** The field on which a line is whole, if every probe before it is still on the board. */
function piledUp(board: Board, player: number): number | undefined {
  const piled = [...board];
  return freeOn(board).find((field) => {
    piled[field] = player;
    return wonLine(piled, player);
  });
}

function restoring(ruling: Ruler): MethodTask["mistakes"] {
  const piles = (seen: Seen, player: number): boolean =>
    seen.always(({ board }, { value }) => {
      const field = piledUp(board, player);
      return (
        field === undefined || field === value || (player === 1 && ruling(board).rule === "win")
      );
    });
  const leaves = (board: Board, answer: SpielAnswer, field: unknown): boolean =>
    changedFields(board, answer).join() === String(field);
  return {
    "no-answer": (seen) => seen.always((_, answer) => isNothing(answer) && !answer.left),
    "marks-erased": (seen) =>
      seen.wrong.some(({ input, answer }) =>
        changedFields(input.board, answer).some((field) => isTaken(input.board, field)),
      ),
    // After a winning mark `zufallsZug` throws, so most cases may have no answer.
    "move-made": (seen) =>
      seen.wrong.every(({ input: { board }, answer }) =>
        ruling(board).fields.some((field) => changedFields(board, answer).includes(field)),
      ) &&
      seen.wrong.some(
        ({ input, answer }) => !ruling(input.board).fields.includes(answer.value as number),
      ),
    "second-name": (seen) =>
      seen.failsOnly(({ board }, answer) => changedFields(board, answer).length > 0) &&
      seen.wrong.some(({ input, answer }) => changedFields(input.board, answer).length > 2),
    "no-restore": (seen) =>
      seen.failsOnly(
        ({ board }, answer) =>
          ruling(board).fields.includes(answer.value as number) &&
          leaves(board, answer, answer.value),
      ),
    "last-probe-stays": (seen) =>
      seen.failsOnly(
        ({ board }, answer) => !ruling(board).rule && leaves(board, answer, freeOn(board).at(-1)),
      ),
    "probes-pile-up": (seen) => piles(seen, 2) || piles(seen, 1),
  };
}

function ordering(ruling: Ruler, rules: Rule[]): MethodTask["mistakes"] {
  if (!rules.includes("block")) {
    return {
      "wrong-mark": (seen) =>
        seen.always(({ board }, answer) => {
          const theirs = rules.includes("win") ? winningFields(board, 1) : forksOn(board, 1);
          return theirs.length > 0 ? theirs.includes(answer.value as number) : namesNoField(answer);
        }),
    };
  }
  /** It errs only by blocking where it could win, and `picks` tells which field it takes there. */
  const torn = (
    seen: Seen,
    picks: (wins: number[], threats: number[], board: Board) => number[],
  ): boolean =>
    seen.failsOnly(({ board }, { value }) => FINDS.block(board).includes(value as number)) &&
    seen.always(({ board }, { value }) => {
      const [wins, threats] = [FINDS.win(board), FINDS.block(board)];
      return (
        !wins.length || !threats.length || picks(wins, threats, board).includes(value as number)
      );
    }) &&
    seen.rightOn(({ board }) => ruling(board).rule === "win" && !FINDS.block(board).length) === 1;
  return {
    "block-first": (seen) => torn(seen, (_, threats) => threats),
    "one-pass": (seen) =>
      torn(seen, (wins, threats) => [Math.min(...wins, ...threats)]) ||
      torn(seen, (wins, threats) => [Math.max(...wins, ...threats)]) ||
      // The second loop stands inside the first.
      torn(seen, (wins, threats, board) => (wins[0] === freeOn(board)[0] ? wins : threats)),
  };
}

function looping(ruling: Ruler, rules: Rule[]): MethodTask["mistakes"] {
  const finds = (board: Board, field: unknown): boolean =>
    ruling(board).fields.includes(field as number);
  const atFirst = (board: Board): boolean => finds(board, freeOn(board)[0]);
  const rightBy = (seen: Seen, rule: Rule, test = (_: Board): boolean => true): number =>
    seen.rightOn(({ board }) => ruling(board).rule === rule && test(board));
  /** With four free fields and more, a guess is right on about a quarter of the boards. */
  const guesses = (seen: Seen, rule: Rule): boolean =>
    seen.failsOnly(({ board }) => Boolean(ruling(board).rule)) &&
    seen.failsOnly(
      ({ board }, answer) => namesNoField(answer) || board[Number(answer.value)] === 0,
    ) &&
    rightBy(seen, rule, (board) => !atFirst(board) && freeOn(board).length > 3) < 0.4;
  const firstWhenQuiet = (seen: Seen): boolean =>
    seen.always(
      ({ board }, { value }) => Boolean(ruling(board).rule) || value === freeOn(board)[0],
    );
  const missesOnly = (seen: Seen, field: (board: Board) => unknown): boolean =>
    seen.failsOnly(({ board }, { left }) => !left && finds(board, field(board)), 10);

  const blocking: MethodTask["mistakes"] = {
    "no-block": (seen) => rightBy(seen, "win") === 1 && guesses(seen, "block"),
    "no-win": (seen) =>
      rightBy(seen, "block") === 1 &&
      seen.failsOnly(({ board }) => ruling(board).rule === "win") &&
      guesses(seen, "win"),
  };
  return {
    "yes-for-field": (seen) =>
      seen.failsOnly(
        ({ board }, { value, left }) => !left && value === true && Boolean(ruling(board).rule),
      ),
    "always-first": (seen) => seen.always(({ board }, { value }) => value === freeOn(board)[0]),
    "place-for-field": (seen) =>
      seen.wrong.some(({ input }) => ruling(input.board).rule) &&
      seen.failsOnly(({ board }, { value }) => {
        const field = typeof value === "number" ? freeOn(board)[value] : undefined;
        return ruling(board).rule ? finds(board, field) : field !== undefined;
      }, 10),
    "taken-field": (seen) =>
      seen.failsOnly(({ board }, { value, left }) => !left && isTaken(board, value)),
    "field-zero": (seen) => missesOnly(seen, () => 0),
    "first-field": (seen) => missesOnly(seen, (board) => freeOn(board)[0]),
    "last-field": (seen) => missesOnly(seen, (board) => freeOn(board).at(-1)),
    "early-return": (seen) =>
      !firstWhenQuiet(seen) &&
      rules.some((rule) => rightBy(seen, rule, atFirst) === 1 && guesses(seen, rule)),
    ...(rules.includes("block") && blocking),
  };
}
