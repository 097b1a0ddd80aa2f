import { playout } from "@src/engine/monte-carlo.ts";
import { answerOf, type SearchCase, withGame } from "@src/reader/exercise/given/ask-search.ts";

export interface PlayoutCase extends SearchCase {
  runs: number;
}

export interface PlayoutAnswer {
  /** Each different result once. */
  results?: unknown[];
  /** How often the result was 1, 0 and -1. */
  counts?: number[];
  /** The fewest free fields on a board that it had scored. */
  left?: number;
}

export function askPlayout(asked: PlayoutCase): PlayoutAnswer {
  const results = new Map<string, unknown>();
  const counts = [0, 0, 0];
  let left = 9;
  withGame(asked, (game) => {
    const watched = {
      ...game,
      testBoard(board: number[], player: number): number {
        left = Math.min(left, board.filter((mark) => mark === 0).length);
        return game.testBoard(board, player);
      },
    };
    for (let run = 0; run < asked.runs && results.size < 4; run++) {
      const { value } = answerOf(playout(watched, [...asked.board], asked.player, Math.random));
      results.set(String(value), value ?? null);
      if (value === 1 || value === 0 || value === -1) counts[1 - value]++;
    }
  });
  return { results: [...results.values()], counts, left };
}
