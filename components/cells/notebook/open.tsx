import { codeLanguage } from "@src/reader/code-language.ts";
import { Book, type NewCell } from "@src/reader/notebook/book.ts";
import { BLANK } from "@src/reader/notebook/cells.ts";
import type { Quoted } from "@src/reader/notebook/listing.ts";
import { onWorkChange, opened } from "@src/reader/saved/store.ts";
import { address } from "@src/site/address.ts";
import { loadWords } from "@src/words/load.ts";
import { render } from "preact";
import { cellOf, type Desk, focusIn, tellRefusal } from "./desk.ts";
import { GapCells } from "./GapCells.tsx";
import { Received } from "./Received.tsx";
import { NOTEBOOK_WORDS } from "./words.ts";

const GAPS = [...document.querySelectorAll<HTMLElement>(".gap")];
const nameOf = (gap: HTMLElement): string => gap.dataset.gap as string;
const TEXT = '[role="textbox"]';

let opening: Promise<Desk> | undefined;

/** A page without gaps keeps its new cells on the blank one. */
async function openDesk(): Promise<Desk> {
  const [words] = await Promise.all([
    loadWords(document.documentElement.lang, ...NOTEBOOK_WORDS),
    opened(),
  ]);
  const page = GAPS[0]?.dataset.page;
  const book = page ? new Book(page, GAPS.map(nameOf)) : new Book(BLANK.page, [BLANK.gap]);
  const desk: Desk = {
    book,
    words,
    undoable: new Set(),
    show(id, focus = TEXT) {
      for (const gap of GAPS)
        render(<GapCells desk={desk} gap={nameOf(gap)} />, gap.lastElementChild as Element);
      if (id) focusIn(id, focus);
    },
  };
  onWorkChange(() => {
    book.read();
    desk.show();
  });
  if (page === BLANK.page) await openBlank(desk);
  for (const gap of GAPS) gap.dataset.ready = "";
  return desk;
}

const lastIn = ({ book }: Desk, gap: string): string | undefined =>
  book.cells.findLast(({ place }) => place.gap === gap)?.id;

function add(desk: Desk, cell: NewCell, gap: string, after?: string, run = false): boolean {
  const added = desk.book.add(cell, gap, after);
  const id = "id" in added ? added.id : undefined;
  desk.refused = "refusal" in added ? { gap, after, ...added } : undefined;
  desk.due = run ? id : undefined;
  desk.show();
  if (id) cellOf(id)?.dispatchEvent(new Event("reveal", { bubbles: true }));
  desk.show(id, run ? '[data-action="run"]' : TEXT);
  return Boolean(id);
}

/** The blank page takes in what a link brings, and the listings that the reader has stored texts for. */
async function openBlank(desk: Desk): Promise<void> {
  const { book } = desk;
  const append = (cell: NewCell, run?: boolean): boolean =>
    add(desk, cell, BLANK.gap, lastIn(desk, BLANK.gap), run);
  const host = document.createElement("div");
  GAPS[0].before(host);
  render(<Received words={desk.words} onTake={append} />, host);

  if (![...book.work.entries.keys()].some((name) => name.includes("/listing/"))) return;
  const { cellTextOf, listingId, storedListings } = await import("@src/reader/notebook/listing.ts");
  for (const quoted of storedListings(book.work.entries)) {
    const id = `stored/${quoted.language}/${listingId(quoted)}`;
    const cell = { id, kind: quoted.language, source: cellTextOf(quoted, book.work.entries) };
    if (!book.cells.some((each) => each.id === id))
      book.add(cell, BLANK.gap, lastIn(desk, BLANK.gap));
  }
}

function deskOnce(): Promise<Desk> {
  opening ??= openDesk();
  return opening;
}

const gapAfter = (element: Element): HTMLElement | undefined =>
  GAPS.find(
    (gap) =>
      gap.contains(element) ||
      element.compareDocumentPosition(gap) & Node.DOCUMENT_POSITION_FOLLOWING,
  ) ?? GAPS.at(-1);

/** Shows the reader's cells, and does what a button in a gap or an experiment asks for. */
export async function openGaps(button?: HTMLElement): Promise<void> {
  const place = button && gapAfter(button);
  const after = button?.parentElement?.dataset.after;
  const desk = await deskOnce();
  if (!place) return;
  const [language, { action, experiment }] = [codeLanguage(), button.dataset];
  if (!experiment)
    add(desk, { kind: action === "add-note" ? "note" : language }, nameOf(place), after);
  else {
    const id = `${desk.book.page}/${language}/${nameOf(place)}`;
    add(
      desk,
      { id, kind: language, starter: JSON.parse(experiment)[language] },
      nameOf(place),
      undefined,
      true,
    );
  }
}

/** Opens a listing as an own cell, below the cell that it stands in. A page without gaps gets back why not. */
export async function openListing(quoted: Quoted, from: Element): Promise<string | undefined> {
  const place = gapAfter(from);
  const [desk, { cellTextOf, listingId }] = await Promise.all([
    deskOnce(),
    import("@src/reader/notebook/listing.ts"),
  ]);
  const { book, words } = desk;
  const cell = {
    id: `${book.page}/${quoted.language}/${listingId(quoted)}`,
    kind: quoted.language,
    starter: cellTextOf(quoted),
    source: cellTextOf(quoted, book.work.entries),
  };
  if (!place) {
    const added = book.add(cell, BLANK.gap);
    if ("refusal" in added) return tellRefusal(added.refusal, words);
    location.assign(address(`${words.lang}/${BLANK.page}`));
    return undefined;
  }
  const dialogs = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
  if (dialogs.length > 0) {
    // Going back closes them, and the browser then puts the page's scrolling back.
    await new Promise((closed) => {
      addEventListener("popstate", () => setTimeout(closed, 50), { once: true });
      history.go(-dialogs.length);
    });
  }
  add(desk, cell, nameOf(place));
  return undefined;
}
