import { Cell } from "@components/cells/frame/Cell.tsx";
import { Board } from "@components/views/board/Board.tsx";
import { OddsBar } from "@components/views/chart/OddsBar.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Select } from "@components/views/controls/Select.tsx";
import { pair } from "@src/analysis/pairing.ts";
import { seeded } from "@src/engine/chance.ts";
import { movesIn, playGame } from "@src/games/player.ts";
import { boardsAfter, EMPTY, statusOf, wholeLines } from "@src/games/tic-tac-toe/position.ts";
import { spotOf } from "@src/games/tic-tac-toe/reachable.ts";
import type { Standing } from "@src/teaching/classroom/tournament.ts";
import { fill } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TournamentWords } from "./words.ts";

interface Props {
  table: Standing[];
  names: string[];
  /** The rows that play X and O. */
  sides: number[];
  words: TournamentWords;
  onSides(sides: number[]): void;
}

/** Seeds to try for a game that differs from the one shown. */
const TRIES = 200;

/** Any pairing's odds, and its games move by move. */
export function Duel({ table, names, sides, words, onSides }: Props): VNode {
  const fresh = { pairing: `${sides}`, seed: 0, made: 0 };
  const [kept, setShown] = useState(fresh);
  const shown = kept.pairing === fresh.pairing ? kept : fresh;
  const [x, o] = sides.map((row) => table[row].player);
  const gameWith = (seed: number): number[] => movesIn(playGame(spotOf(EMPTY), x, o, seeded(seed)));
  const moves = gameWith(shown.seed);
  const another = Array.from({ length: TRIES }, (_, i) => shown.seed + i + 1).find(
    (seed) => `${gameWith(seed)}` !== `${moves}`,
  );
  const { made } = shown;
  const board = [EMPTY, ...boardsAfter(EMPTY, moves)][made];
  const go = (to: number): void =>
    setShown({ ...shown, made: Math.max(0, Math.min(to, moves.length)) });

  const say = words.tournament.replay;
  const status = statusOf(board);
  const told =
    made === 0 ? "opening" : status === "live" ? "move" : status === "draw" ? "draw" : "won";
  const { win, draw, loss } = pair(x, o, 1);

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by || event.defaultPrevented || (event.target as Element).matches("select")) return;
    event.preventDefault();
    go(made + by);
  }

  return (
    <Cell kind="duel" title={say.title} data-status={status} onKeyDown={onKeyDown}>
      <div class="split duel">
        <div class="squared">
          <Board
            board={board}
            here={moves.slice(made - 1, made)}
            lines={wholeLines(board)}
            words={words}
          />
        </div>
        <div class="beside">
          {sides.map((row, side) => (
            <Select
              key={side}
              data-spoiler
              label={say.sides[side]}
              options={names.map((name, i) => [i, `${table[i].rank}. ${name}`])}
              value={row}
              onChange={(chosen) => onSides(sides.map((old, i) => (i === side ? chosen : old)))}
            />
          ))}
          <div class="row">
            <Button icon="swap" data-action="swap" onClick={() => onSides([sides[1], sides[0]])}>
              {say.swap}
            </Button>
          </div>
          <div>
            <p class="small">
              {say.odds}
              {sides.some((row) => table[row].sampled) && ` (${words.tournament.sampled})`}
            </p>
            <OddsBar odds={{ X: win, draw, O: loss }} words={words} />
          </div>
        </div>
      </div>
      {/* Names are the pupils' own text, so this sentence has no markup. */}
      <p class="sentence" aria-live="polite">
        {fill(say[told], {
          x: names[sides[0]],
          o: names[sides[1]],
          name: names[sides[(made + 1) % 2]],
          field: moves[made - 1],
        })}
      </p>
      <div class="cell-foot row">
        <Button icon="back" data-action="back" idle={made === 0} onClick={() => go(made - 1)}>
          {say.back}
        </Button>
        <Button
          look="primary"
          icon="step"
          data-action="step"
          idle={status !== "live"}
          onClick={() => go(made + 1)}
        >
          {say.step}
        </Button>
        <Button
          look="bare"
          icon="end"
          data-action="end"
          aria-label={say.end}
          title={say.end}
          onClick={() => go(moves.length)}
        />
        <Button
          data-action="another"
          idle={!another}
          onClick={() => setShown({ ...fresh, seed: another ?? 0 })}
        >
          {say.another}
        </Button>
      </div>
    </Cell>
  );
}
