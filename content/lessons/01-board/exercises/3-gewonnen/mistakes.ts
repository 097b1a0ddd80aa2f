import { LINIEN, wonLine } from "@src/engine/lines.ts";
import { type Board, FIELDS, fieldsOf, statusOf } from "@src/games/tic-tac-toe/position.ts";
import type { SpielAnswer, SpielCase } from "@src/reader/exercise/given/ask-spiel.ts";
import { isNothing, type MethodTask, TEXT_FOR_TRUTH } from "@src/reader/exercise/kinds/method.ts";
import type { Survey } from "@src/reader/exercise/survey.ts";

type Seen = Survey<SpielCase, SpielAnswer>;

const bitsOf = (fields: number[]): number => fields.reduce((bits, field) => bits | (1 << field), 0);
const LINES = LINIEN.map(bitsOf);
const fieldsIn = (bits: number): number[] => FIELDS.filter((field) => bits & (1 << field));
const playerIn = ({ args = [] }: SpielCase): number => args[0];
const hasWon = (input: SpielCase): boolean => Boolean(wonLine(input.board, playerIn(input)));
const marksOn = (board: Board): number[] => FIELDS.filter((field) => board[field] > 0);

/** The groups of two or three fields that the code takes for lines, if that explains every answer. */
function linesOf(seen: Seen): number[] | undefined {
  const said = new Map<number, boolean>();
  const steady = seen.always((input, { yes }) => {
    const held = bitsOf(fieldsOf(input.board, playerIn(input)));
    if (!said.has(held)) said.set(held, yes);
    return said.get(held) === yes;
  });
  const wins = [...said.keys()].filter((held) => said.get(held));
  const least = wins.filter(
    (held) => !wins.some((less) => less !== held && (less & held) === less),
  );
  const explains =
    least.every((group) => [2, 3].includes(fieldsIn(group).length)) &&
    [...said].every(([held, yes]) => yes === least.some((group) => (group & held) === group));
  return steady && explains ? least : undefined;
}

const onlyLine = (seen: Seen, line: number): boolean => linesOf(seen)?.join() === `${LINES[line]}`;

/** After each line, the player's marks on it and on all lines before it. */
function runningCounts(input: SpielCase): number[] {
  let count = 0;
  return LINIEN.map((line) => {
    count += line.filter((field) => input.board[field] === playerIn(input)).length;
    return count;
  });
}

export const mistakes: MethodTask["mistakes"] = {
  "no-answer": (seen) => seen.always((_, answer) => isNothing(answer)),
  ...TEXT_FOR_TRUTH,
  "always-no": (seen) => seen.always((_, { yes }) => !yes),
  "count-runs-on": (seen) =>
    seen.always((input, { yes }) => yes === runningCounts(input).includes(3)) ||
    seen.always((input, { yes }) => yes === runningCounts(input).some((count) => count >= 3)),
  "full-before-win": (seen) =>
    seen.failsExactly((input) => hasWon(input) && !input.board.includes(0)),
  "player-ignored": (seen) =>
    [[1], [2], [1, 2]].some((players) =>
      seen.always(({ board }, { yes }) => yes === players.some((player) => wonLine(board, player))),
    ),
  "early-return": (seen) => onlyLine(seen, 0),
  "last-line-only": (seen) => onlyLine(seen, LINES.length - 1),
  "wrong-line"(seen) {
    const strays = linesOf(seen)?.filter((group) => !LINES.includes(group)) ?? [];
    return strays.length > 0 && strays.length < 4 && { fields: fieldsIn(strays[0]) };
  },
  "missing-line"(seen) {
    const known = linesOf(seen) ?? [];
    const line = LINIEN.find((_, i) => !known.includes(LINES[i]));
    return known.length > 0 && known.every((group) => LINES.includes(group)) && line && { line };
  },
  "free-line": (seen) =>
    seen.failsOnly((input) => !hasWon(input)) &&
    seen.rightOn(({ board }) => marksOn(board).length === 0) === 0 &&
    seen.rightOn(({ board }) => statusOf(board) === "draw") === 1,
  "mixed-line": (seen) =>
    seen.failsOnly((input) => !hasWon(input)) &&
    seen.wrong.some(({ input }) => marksOn(input.board).length <= 3) &&
    seen.failsOnly(({ board }) =>
      LINIEN.some((line) => [1, 2].every((mark) => line.some((field) => board[field] === mark))),
    ),
};
