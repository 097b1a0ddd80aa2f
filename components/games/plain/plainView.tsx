import { Miniature } from "@components/views/tree/Miniature.tsx";
import type { Table } from "@src/games/table.ts";
import { describeTable } from "@src/reader/game/description.ts";
import { type Grid, gridOf } from "@src/reader/game/grid.ts";
import { fill } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { JSX, VNode } from "preact";
import { playable } from "../playable.tsx";
import type { GameView } from "../view.ts";
import { useKeptFocus } from "./useKeptFocus.ts";
import "./plain.css";

const ROOM = 52;
/** A monospaced character's width, as a share of the font's size. */
const ADVANCE = 0.64;

/** A grid's texts in the room of a small board. Those that differ from `before` are shaded. */
export function drawn(grid: Grid, before?: Grid): VNode {
  const texts = grid.flat();
  const columns = Math.max(...grid.map((row) => row.length));
  const letters = Math.max(1, ...texts.map((text) => text.length)) * ADVANCE + 0.45;
  const size = Math.min(26, ROOM / columns / letters, ROOM / grid.length / 1.15);
  const [width, height] = [size * letters, size * 1.15];
  return (
    <g class="mini-plain" font-size={size} stroke-width={size / 20}>
      {grid.map((row, down) =>
        row.map((text, across) => {
          const [x, y] = [(across - columns / 2) * width, (down - grid.length / 2) * height];
          const changed = before && before[down]?.[across] !== text;
          return [
            texts.length > 1 && (
              <rect class={changed ? "changed" : undefined} {...{ x, y, width, height }} />
            ),
            <text x={x + width / 2} y={y + height / 2 + size * 0.35}>
              {`${text} `}
            </text>,
          ];
        }),
      )}
    </g>
  );
}

/** A board has a button for each move, so a move can take the focused one away. */
function Frame(props: JSX.HTMLAttributes<HTMLFieldSetElement>): VNode {
  return (
    <fieldset
      {...props}
      ref={useKeptFocus<HTMLFieldSetElement>()}
      class="plain-game stack"
      tabIndex={-1}
    />
  );
}

/** The view of a game that has no drawing: its boards as text, and a button for each next one. */
export function plainView(table: Table): GameView<number, Words<"ownGame">> {
  const description = describeTable(table);
  const mini = (row: number, before?: number): VNode =>
    drawn(gridOf(table[row].text), before === undefined ? undefined : gridOf(table[before].text));
  return playable<number, Words<"ownGame">>(description, {
    mini,
    board: ({ board, before, sons, words: { ownGame: say }, onMove }) => (
      <Frame aria-label={say.moves} data-board={table[board].text}>
        <div role="img" aria-label={table[board].text}>
          <Miniature aria-hidden>{mini(board, before)}</Miniature>
        </div>
        <div>
          {table[board].sons.map((son, place) => (
            <button
              key={place}
              type="button"
              class="button"
              data-field={place}
              aria-label={fill(say.moveTo, { board: table[son].text })}
              aria-disabled={!sons.includes(son) || undefined}
              onClick={() => sons.includes(son) && onMove(son)}
            >
              <Miniature aria-hidden>{mini(son, board)}</Miniature>
            </button>
          ))}
        </div>
      </Frame>
    ),
  });
}
