// The reader's own cells in their saved work. A cell's text is an editor's entry, and so has a history.
import * as v from "valibot";
import { CODE_LANGUAGES, type CodeLanguage } from "../../code/job.ts";
import type { Entry } from "../saved/store.ts";

/** Cells on one page, and characters that all of a reader's cells take in their file, which keeps it loadable. */
export const MOST_CELLS = 200;
export const MOST_TEXT = 500_000;

/** The page that has nothing but the reader's cells, and its one gap. */
export const BLANK = { page: "notebook", gap: "start" };

export const KINDS = [...CODE_LANGUAGES, "note"] as const;
export type Kind = CodeLanguage | "note";

/** What an edited file has spoilt is made up, so that the cell's text is still seen. */
const Place = v.looseObject({
  kind: v.picklist(KINDS),
  page: v.fallback(v.string(), BLANK.page),
  /** It names the course's cell that this one follows. */
  gap: v.fallback(v.string(), BLANK.gap),
  order: v.fallback(v.number(), 0),
  /** The text that it was made with, if that was ours. */
  starter: v.fallback(v.optional(v.string()), undefined),
  /** It was deleted. Its text stays, so that nothing is ever gone. */
  removed: v.fallback(v.optional(v.boolean()), undefined),
});

export type Place = v.InferOutput<typeof Place>;

export interface OwnCell {
  id: string;
  place: Place;
  source: string;
}

/** The gaps below cells that have gone to another chapter. The reader's cells go with them. */
const MOVED = new Map([
  ["board/Listing-2", { page: "free-fields", gap: "Listing-1" }],
  ["board/TwoGames-1", { page: "free-fields", gap: "TwoGames-1" }],
  ["win-check/CheckOrder-1", { page: "block-check", gap: "CheckOrder-1" }],
  ["select-move/Predict-2", { page: "scoring", gap: "Predict-2" }],
  ["select-move/Scoring-1", { page: "scoring", gap: "Scoring-2" }],
]);

const PLACED = "answer/cell/";

export const isPlaceName = (name: string): boolean => name.startsWith(PLACED);
export const placeName = (id: string): string => `${PLACED}${id}`;
export const editorId = (id: string): string => `cell/${id}`;
export const textName = (id: string, kind: Kind): string => `code/${kind}/${editorId(id)}`;

/** The name of the entry that holds the text of the cell whose place has this name and value. */
export function textNameOf(name: string, place: unknown): string {
  return textName(name.slice(PLACED.length), Object(place).kind);
}

/** All of them, deleted ones too, in each gap's order. */
export function cellsIn(entries: Map<string, Entry>): OwnCell[] {
  const cells = [...entries].flatMap(([name, { value }]): OwnCell[] => {
    if (!isPlaceName(name)) return [];
    const id = name.slice(PLACED.length);
    const kind = KINDS.find((each) => entries.has(textName(id, each))) ?? Object(value).kind;
    const { success, output: place } = v.safeParse(Place, { ...Object(value), kind });
    if (!success) return [];
    const text = entries.get(textName(id, place.kind))?.value as string | undefined;
    const moved = MOVED.get(`${place.page}/${place.gap}`);
    return [{ id, place: { ...place, ...moved }, source: text ?? place.starter ?? "" }];
  });
  return cells.sort((a, b) => a.place.order - b.place.order || (a.id < b.id ? -1 : 1));
}

/** One page's cells from top to bottom. One whose gap has gone stands at the end of the last. */
export function arranged(cells: OwnCell[], page: string, gaps: string[]): OwnCell[] {
  const here = cells.filter(({ place }) => place.page === page);
  const placed = gaps.flatMap((gap) => here.filter(({ place }) => place.gap === gap));
  const gap = gaps[gaps.length - 1];
  let order = Math.max(0, ...placed.map(({ place }) => place.order));
  const homeless = here
    .filter((cell) => !placed.includes(cell))
    .map((cell) => ({ ...cell, place: { ...cell.place, gap, order: ++order } }));
  return [...placed, ...homeless];
}

/** `cells` with this one in `gap`, right after the cell `after` or else first. Only the places that change. */
export function inserted(cells: OwnCell[], cell: OwnCell, gap: string, after?: string): OwnCell[] {
  const others = cells.filter(({ id, place }) => place.gap === gap && id !== cell.id);
  const at = others.findIndex(({ id }) => id === after) + 1;
  const [low, high] = [others[at - 1]?.place.order, others[at]?.place.order];
  const order =
    low === undefined ? (high ?? 1) - 1 : high === undefined ? low + 1 : (low + high) / 2;
  const moved = { ...cell, place: { ...cell.place, gap, order } };
  if (order !== low && order !== high) return [moved];
  // No number lies between the neighbours, so the whole gap is counted anew.
  return others
    .toSpliced(at, 0, moved)
    .map((each, place) => ({ ...each, place: { ...each.place, order: place } }));
}

/** Where a cell lands one step up (-1) or down (1): past its neighbour, or else past the course's cell. */
export function stepFrom(
  cells: OwnCell[],
  { id, place }: OwnCell,
  gaps: string[],
  way: -1 | 1,
): { gap: string; after?: string } | undefined {
  const shownIn = (gap: string): string[] =>
    cells.filter((cell) => cell.place.gap === gap && !cell.place.removed).map((cell) => cell.id);
  const ids = shownIn(place.gap);
  const at = ids.indexOf(id);
  if (ids[at + way]) return { gap: place.gap, after: ids[way > 0 ? at + 1 : at - 2] };
  const gap = gaps[gaps.indexOf(place.gap) + way];
  return gap ? { gap, after: way > 0 ? undefined : shownIn(gap).at(-1) } : undefined;
}

/** The names and times of a cell's two entries, beside its id. */
const FRAME = 100;

/** A file spells an umlaut with six characters, and holds the text that a cell was made with too. */
function sizeInFile({ id, place, source }: OwnCell): number {
  const json = JSON.stringify([id, id, place, source]);
  return FRAME + json.length + 5 * (json.match(/[^ -~]/g)?.length ?? 0);
}

export function isOverfull(all: OwnCell[]): boolean {
  return all.reduce((sum, cell) => sum + sizeInFile(cell), 0) > MOST_TEXT;
}

/** Why this cell cannot be added to its page. */
export function refusalOf(all: OwnCell[], cell: OwnCell): "cells" | "text" | undefined {
  const shown = all.filter(({ place }) => place.page === cell.place.page && !place.removed);
  if (shown.length >= MOST_CELLS) return "cells";
  return isOverfull([...all.filter(({ id }) => id !== cell.id), cell]) ? "text" : undefined;
}
