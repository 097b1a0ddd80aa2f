import { markOf } from "@src/games/match.ts";
import type { Picture } from "@src/games/tic-tac-toe/picture.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { arrowKeys } from "./arrows.ts";
import "./board.css";
import { describeBoard, describeField } from "./describe.ts";
import { Mark } from "./Mark.tsx";

interface Props extends Picture {
  words: Words<"board">;
  /** Makes the fields buttons. */
  onField?(field: number): void;
  /** Leaves out the field numbers, for a small board. */
  bare?: boolean;
}

/** Three fields by three, at any size: the CSS variable `--board` sets its width. */
export function Board({ words, onField, bare, ...picture }: Props): VNode {
  const { board, imagined = {}, lines = [], outlines = [], here = [], notes = {} } = picture;
  const { threads = [], heat = {} } = picture;

  const fields = board.map((real, field) => {
    const player = real || imagined[field];
    const shared = {
      class: `field ${here.includes(field) ? "here" : ""} ${player ? "marked" : ""} ${heat[field] ? `heated end-${heat[field].side}` : ""}`,
      style: heat[field] && { "--heat": heat[field].strength },
      "data-twin": bare ? undefined : `field-${field}`,
      children: (
        <>
          {!bare && <span class="field-number">{field}</span>}
          {player > 0 && <Mark key={`${player}${real}`} player={player} imagined={!real} />}
          {notes[field] && <span class="field-note"> {notes[field]}</span>}
        </>
      ),
    };
    return onField ? (
      <button
        {...shared}
        key={field}
        type="button"
        data-field={field}
        aria-label={describeField(picture, field, words)}
        onClick={() => onField(field)}
        onKeyDown={arrowKeys(3)}
      />
    ) : (
      <div {...shared} key={field} />
    );
  });

  const label = onField
    ? { role: "group" as const, "aria-label": words.board.board }
    : { role: "img" as const, "aria-label": describeBoard(picture, words) };
  return (
    <div
      {...label}
      class="board"
      data-board={board.map((player) => (player ? markOf(player) : "-")).join("")}
    >
      <svg class="board-paper" viewBox="0 0 300 300" aria-hidden="true">
        {lines.map((line) => (
          <path key={`${line}`} class="board-line" d={through(line)} pathLength={1} />
        ))}
        {outlines.map((line) => (
          <path key={`around${line}`} class="board-outline" d={around(line)} />
        ))}
        <path class="board-grid" d="M100 4v292M200 4v292M4 100h292M4 200h292" />
        {threads.map((line) => (
          <path key={`along${line}`} class="board-thread" d={through(line, 0.17)} />
        ))}
      </svg>
      {fields}
    </div>
  );
}

const centre = (field: number): number[] =>
  [field % 3, Math.floor(field / 3)].map((count) => count * 100 + 50);

/** From the first field to the last, and on past both by this share of the way. */
function through(line: number[], beyond = 0): string {
  const [from, to] = [centre(line[0]), centre(line[2])];
  const past = (near: number[], far: number[]): number[] =>
    near.map((at, axis) => at + (at - far[axis]) * beyond);
  return `M${past(from, to)}L${past(to, from)}`;
}

function around(line: number[]): string {
  const [[x1, y1], [x2, y2]] = [centre(line[0]), centre(line[2])];
  const scale = 36 / Math.hypot(x2 - x1, y2 - y1);
  const [dx, dy] = [(y2 - y1) * scale, (x1 - x2) * scale];
  const arc = "A36 36 0 0 1";
  return `M${x1 + dx} ${y1 + dy}L${x2 + dx} ${y2 + dy}${arc} ${x2 - dx} ${y2 - dy}L${x1 - dx} ${y1 - dy}${arc} ${x1 + dx} ${y1 + dy}`;
}
