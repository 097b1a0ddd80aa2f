import { buildLeafs, testBoard } from "@src/engine/games/tic-tac-toe.ts";
import { remembered } from "@src/games/spots.ts";
import { boardOf } from "@src/games/tic-tac-toe/notation.ts";
import {
  type Board,
  FULL_DEPTH,
  fieldsOf,
  statusOf,
  turnOf,
} from "@src/games/tic-tac-toe/position.ts";
import { allPositions, spotOf } from "@src/games/tic-tac-toe/reachable.ts";
import { endsFrom } from "@src/learning/playouts/endless.ts";
import { spelt } from "@src/reader/exercise/definitions.ts";
import type { Finding, Phrase } from "@src/reader/exercise/exercise.ts";
import type { Survey } from "@src/reader/exercise/survey.ts";
import type { Task } from "@src/reader/exercise/task.ts";
import type { PlayoutAnswer, PlayoutCase } from "./given.ts";

/**
 * With at most three free fields, each possible result has a chance of at least 1 in 6. So many runs
 * miss one with a chance below 1 in 3,000 million, whichever way a right program draws its moves.
 */
const MANY = 120;

/**
 * On these boards it shows in the results if some moves are drawn more often than others. A right
 * program strays from any exact share by more than `SLACK` with a chance below 1 in 10 million (Hoeffding).
 */
const TELLING = ["X-X-OXOO-", "XO-X-X-OO", "XXO-XO---", "--XOX-OX-", "O-O---X-X", "---O-OX-X"];
const COUNTED = 1000;
const SLACK = 0.1;

const freeOn = (board: Board): number => fieldsOf(board, 0).length;
const isOver = ({ board }: { board: Board }): boolean => statusOf(board) !== "live";

function caseOf(
  board: Board,
  runs = !isOver({ board }) && freeOn(board) <= 3 ? MANY : 3,
): PlayoutCase {
  return { board, depth: FULL_DEPTH, player: turnOf(board), runs };
}

/** How a program plays on, and what it makes of the last board. */
interface Way {
  next(player: number): number;
  result(end: Board, turn: number, player: number): number;
}

const RIGHT: Way = {
  next: (player) => 3 - player,
  result: (end, turn) => Math.sign(testBoard(end, turn)) + 0,
};

function possible(way: Way, { board, player: turn }: PlayoutCase): number[] {
  const found = new Set<number>();
  const met = new Set<string>();
  function walk(now: Board, player: number): void {
    if (met.has(`${now}`) || found.size === 3) return;
    met.add(`${now}`);
    const sons = buildLeafs(now, player);
    if (sons.length === 0) found.add(way.result(now, turn, player));
    for (const son of sons) walk(son, way.next(player));
  }
  walk(board, turn);
  return [...found].sort((a, b) => b - a);
}

const rightOn = remembered((input: PlayoutCase) => possible(RIGHT, input));

function fits(wanted: number[], { runs }: PlayoutCase, { results = [] }: PlayoutAnswer): boolean {
  const allPossible = results.every((result) => wanted.includes(result as number));
  return allPossible && results.length >= (runs === MANY ? wanted.length : 1);
}

function unevenIn(
  { board, player, runs }: PlayoutCase,
  { counts = [] }: PlayoutAnswer,
): Finding | undefined {
  if (runs !== COUNTED) return undefined;
  const { X, draw, O } = endsFrom(spotOf(board));
  const due = (player === 1 ? [X, draw, O] : [O, draw, X]).map((share) => share * runs);
  if (due.every((count, i) => Math.abs(count - counts[i]) <= SLACK * runs)) return undefined;
  const told = (key: string, all: number[]): Phrase => {
    const [wins, draws, losses] = all.map(Math.round);
    return { key, facts: { wins, draws, losses } };
  };
  const because = { key: "shares", facts: { player, runs } };
  return { got: told("counts", counts), wanted: told("about", due), because };
}

const playsLike =
  (changes: Partial<Way>) =>
  (seen: Survey<PlayoutCase, PlayoutAnswer>): boolean =>
    seen.always((input, answer) => fits(possible({ ...RIGHT, ...changes }, input), input, answer));

export const task: Task<PlayoutCase, PlayoutAnswer> = {
  writes: "playout",
  given: [],
  entry: "askPlayout",
  level: "further",
  easier: "gaps",
  board: "X-O-X---O",
  cases() {
    const every = (nth: number, test: (board: Board) => boolean): Board[] =>
      allPositions()
        .filter(test)
        .reverse()
        .filter((_, i) => i % nth === 0);
    return [
      ...every(35, (board) => !isOver({ board }) && freeOn(board) <= 3),
      ...every(8, (board) => isOver({ board })),
      ...every(40, (board) => !isOver({ board }) && freeOn(board) > 3),
    ]
      .map((board) => caseOf(board))
      .concat(TELLING.map((text) => caseOf(boardOf(text), COUNTED)));
  },
  caseOn: (board) => caseOf(board, 1),
  call: ({ player }, language) => `${spelt("playout", language)}(game, board, ${player}, zufall)`,
  judge(input, answer) {
    const wanted = rightOn(input);
    if (fits(wanted, input, answer)) return unevenIn(input, answer);
    const { player, runs } = input;
    const stray = answer.results?.filter((result) => !wanted.includes(result as number)) ?? [];
    const key = isOver(input) ? "over" : stray.length > 0 ? "impossible" : "missing";
    return {
      got: { anyOf: stray.length > 0 ? stray.slice(0, 1) : (answer.results ?? []) },
      wanted: { anyOf: wanted },
      because: { key, facts: { player, runs } },
    };
  },
  mistakes: {
    "no-answer": (seen) => seen.always((_, { results }) => results?.[0] === null),
    "plays-on": (seen) =>
      seen.wrong.some(
        ({ input, answer: { left = 9 } }) => isOver(input) && left < freeOn(input.board),
      ),
    "finished-board": ({ trials }) =>
      trials.every(({ input, finding, fault }) => isOver(input) || !(finding ?? fault)),
    "raw-score": (seen) =>
      seen.failsOnly((_, { results = [] }) =>
        results.some((result) => Math.abs(Number(result)) >= 100),
      ),
    "no-flip": playsLike({ result: (end, _, player) => RIGHT.result(end, player, player) }),
    "wrong-side": playsLike({ result: (end, turn) => RIGHT.result(end, 3 - turn, turn) }),
    "always-for-x": playsLike({ result: (end) => RIGHT.result(end, 1, 1) }),
    "same-player": playsLike({ next: (player) => player }),
    "no-chance": (seen) =>
      seen.always(
        (input, { results = [] }) =>
          results.length === 1 && rightOn(input).includes(results[0] as number),
      ),
    uneven: (seen) => seen.failsOnly((input, answer) => Boolean(unevenIn(input, answer))),
  },
};
