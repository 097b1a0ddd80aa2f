import type { Book } from "@src/reader/notebook/book.ts";
import { MOST_CELLS, MOST_TEXT, type OwnCell } from "@src/reader/notebook/cells.ts";
import { fill, number } from "@src/words/fill.ts";
import type { NotebookWords } from "./words.ts";

/** What the own cells of a page share, beside what is saved. */
export interface Desk {
  book: Book;
  words: NotebookWords;
  /** Deleted during this visit. A way back stands in their place. */
  undoable: Set<string>;
  /** To be run as soon as it appears. */
  due?: string;
  /** Why no cell was added in a gap. */
  refused?: { gap: string; after?: string; refusal: "cells" | "text" };
  /** Draws the cells again, and then gives the focus to something in one of them. */
  show(id?: string, focus?: string): void;
}

export function tellRefusal(refusal: "cells" | "text", words: NotebookWords): string {
  const limits = { cells: MOST_CELLS, text: number(MOST_TEXT, words.lang) };
  return fill(words.notebook.full[refusal], limits);
}

export interface CellProps {
  desk: Desk;
  cell: OwnCell;
  /** Its place among the page's own cells, from 1. */
  number: number;
}

/** Brings a deleted cell back. */
export function restore(desk: Desk, cell: OwnCell): void {
  desk.book.change(cell, { removed: undefined });
  desk.show(cell.id, '[data-action="delete"]');
}

export function cellOf(id: string): Element | null {
  return document.querySelector(`[data-own-cell="${CSS.escape(id)}"]`);
}

export function focusIn(id: string, selector: string): void {
  const cell = cellOf(id);
  cell?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  cell?.scrollIntoView({ block: "nearest" });
}
