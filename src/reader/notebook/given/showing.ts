// Runs in the sandbox, beside the reader's cells. Its twin is showing.py, and `drawing.ts` reads what it makes.
import type { GameNode } from "../../../engine/game.ts";
import { ticTacToe } from "../../../engine/games/tic-tac-toe.ts";
import { Spiel } from "../../../engine/spiel.ts";

const [MOST_DRAWINGS, MOST_NODES, MOST_ITEMS, MOST_COLUMNS] = [50, 200, 1000, 12];

type Drawing = Record<string, unknown> | undefined;

const drawings: Drawing[] = [];
const players: ((board: number[]) => unknown)[] = [];

function boardIn(value: unknown): number[] | undefined {
  const marks: unknown = Object(value).spielstand ?? value;
  if (!Array.isArray(marks) || ![9, 42].includes(marks.length)) return undefined;
  return marks.every((mark) => [0, 1, 2].includes(mark)) ? [...marks] : undefined;
}

function copyOf(board: unknown): unknown {
  const text = JSON.stringify(board, (_, part) => (typeof part === "bigint" ? `${part}` : part));
  return JSON.parse(text ?? "null");
}

/** Boards and trees are known by their shape. */
function pictureOf(value: unknown): Drawing {
  const list = Array.isArray(value) && !boardIn(value) ? value : [value];
  const boards = list.slice(0, MOST_ITEMS + 1).map(boardIn);
  if (boards.length > 0 && boards.every(Boolean)) return { kind: "boards", boards };
  if (!("board" in Object(value) && "son" in Object(value))) return undefined;

  const found: [GameNode<number[]>, number][] = [[value as GameNode<number[]>, -1]];
  for (const [place, [node]] of found.entries()) {
    for (let son = node.son; son && found.length <= MOST_NODES; son = son.next)
      found.push([son, place]);
  }
  const nodes = found.map(([{ board, turn }, father]) => ({
    board: boardIn(board) ?? copyOf(board),
    turn,
    father,
  }));
  return { kind: "tree", nodes };
}

function entriesOf(value: unknown): [unknown, unknown][] {
  if (typeof value !== "object" || value === null) return [];
  const pairs =
    value instanceof Map ? [...value] : Object.entries(value instanceof Set ? [...value] : value);
  return pairs.slice(0, MOST_ITEMS + 1);
}

function short(value: unknown, level = 0): string {
  if (typeof value !== "object" || value === null) return String(value).slice(0, 100);
  if (level > 1) return "…";
  const isList = Array.isArray(value) || value instanceof Set;
  const parts = entriesOf(value)
    .slice(0, 50)
    .map(([key, item]) => (isList ? "" : `${short(key, 1)}: `) + short(item, level + 1));
  return (isList ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`).slice(0, 100);
}

function dataOf(value: unknown): Drawing {
  const entries = entriesOf(value);
  if (entries.length === 0) return undefined;
  const labels = entries.map(([label]) => short(label));
  const values = entries.map(([, item]) => item);
  if (values.every(Number.isFinite)) return { kind: "chart", labels, values };
  const isList = Array.isArray(value);
  const rows = values.map((row) =>
    entriesOf(typeof row === "object" && row ? row : [row]).slice(0, MOST_COLUMNS),
  );
  const named = values.every((row) => typeof row === "object" && row && !Array.isArray(row));
  const head = named
    ? [...new Set(rows.flat().map(([name]) => name))].slice(0, MOST_COLUMNS)
    : undefined;
  const cells = rows.map(
    (row) => head?.map((name) => new Map(row).get(name) ?? "") ?? row.map(([, item]) => item),
  );
  return {
    kind: "table",
    head: head && [...(isList ? [] : [""]), ...head.map((name) => short(name))],
    rows: cells.map((row, i) => [
      ...(isList ? [] : [labels[i]]),
      ...row.map((item) => short(item)),
    ]),
  };
}

/** A sign in the printed text keeps the drawing's place. */
function draw(drawing: Drawing, value: unknown): void {
  if (drawing && drawings.length <= MOST_DRAWINGS) drawings.push(drawing);
  console.log(drawing ? "\x1e" : value);
}

export function show(...values: unknown[]): void {
  for (const value of values) draw(pictureOf(value) ?? dataOf(value), value);
}

export function showLast(value: unknown): void {
  if (value !== undefined) draw(pictureOf(value), value);
}

/** `"meinZug"` stands for the cell's whole text, which then plays as it would in the workshop. */
export function play(player: ((board: number[]) => unknown) | "meinZug"): void {
  if (player === "meinZug") draw({ kind: "play" }, player);
  else if (typeof player === "function")
    draw({ kind: "play", player: players.push(player) - 1 }, player);
  else draw({ kind: "noPlayer" }, player);
}

const spiel = new Spiel();

/** Hands the drawings over, or asks a player for its move. One `Spiel` serves a whole game. */
export function askNotebook(question: { player: number; board: number[] } | null): unknown {
  if (!question) return drawings.splice(0);
  [spiel.spielstand, spiel.aktiverSpieler] = [[...question.board], 2];
  return { value: players[question.player].call(spiel, question.board) };
}

/** What the lines that try out the game loop and a game's parts need. */
export const start = ticTacToe.start;
export const fenster = {
  computer: 0,
  vorbei: false,
  meldeSieg: (spieler: number): void => console.log("meldeSieg", spieler),
  meldeUnentschieden: (): void => console.log("meldeUnentschieden"),
  rufeComputer: (): void => console.log("rufeComputer"),
};
