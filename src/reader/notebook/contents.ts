// All that a reader has made, page by page, in the order in which it stands in the course.
import { CODE_LANGUAGES, type CodeLanguage } from "../../code/job.ts";
import { fill } from "../../words/fill.ts";
import type { Words } from "../../words/words.ts";
import { posedIn } from "../exercise/posed.ts";
import { attemptsIn } from "../player/attempts.ts";
import { PLAYER_ID } from "../player/player.ts";
import { textsIn } from "../saved/authorship.ts";
import type { Chapter } from "../saved/progress.ts";
import type { FilledIn, Predicted } from "../saved/questions.ts";
import type { Work } from "../saved/work.ts";
import { arranged, BLANK, cellsIn, type OwnCell } from "./cells.ts";

export interface Asked {
  id: string;
  /** With the words' markup. A tree to fill in has none. */
  text?: string;
  /** If it is one of tic-tac-toe. */
  board?: number[];
  /** Any other game's board, as SVG. */
  drawing?: string;
  /** One without a label is a field to tap. */
  choices: { value: unknown; label?: string; right: boolean }[];
}

/** A chapter's questions, and the names of its gaps, from top to bottom. */
export interface Outline extends Pick<Chapter, "number" | "slug" | "title"> {
  exercises: { id: string; title: string }[];
  stops: (string | Asked)[];
}

export type Item =
  | { kind: "question"; text: string; board?: number[]; drawing?: string; answer: string }
  | { kind: "answer" | "player"; id: string; title: string; language: CodeLanguage; source: string }
  | { kind: "cell"; cell: OwnCell; number: number };

export interface Page {
  slug: string;
  title: string;
  gaps: string[];
  items: Item[];
}

type Said = Words<"myNotebook" | "work">;

/** Only the pages with something on them. Cells from a chapter that the course lacks come last. */
export function contentsOf(work: Work, outlines: Outline[], words: Said): Page[] {
  const say = words.myNotebook;
  const cells = cellsIn(work.entries);
  const others = [...new Set([BLANK.page, ...cells.map(({ place }) => place.page)])]
    .filter((slug) => !outlines.some((outline) => outline.slug === slug))
    .map((slug) => {
      const title = slug === BLANK.page ? say.blank : slug;
      return { slug, title, exercises: [], stops: [BLANK.gap] };
    });
  const chapters = outlines.map((outline) => {
    const { number, title } = outline;
    return { ...outline, title: fill(say.chapter, { number, title }) };
  });
  return [...chapters, ...others]
    .map((outline) => pageOf(outline, cells, work, words))
    .filter(({ items }) => items.length > 0);
}

function pageOf(outline: Omit<Outline, "number">, all: OwnCell[], work: Work, words: Said): Page {
  const { slug, title, stops, exercises } = outline;
  const gaps = stops.filter((stop) => typeof stop === "string");
  const cells = arranged(all, slug, gaps)
    .filter(({ place }) => !place.removed)
    .map((cell, i) => ({ kind: "cell" as const, cell, number: i + 1 }))
    .filter(({ cell }) => cell.source.trim());
  const items = stops.flatMap((stop): Item[] => {
    if (typeof stop !== "string") return answerTo(stop, work, words);
    const exercise = exercises.find(({ id }) => stop === `Exercise-${id}`);
    const below = cells.filter(({ cell }) => cell.place.gap === stop);
    return [...(exercise ? passedIn(exercise, work, words) : []), ...below];
  });
  const players = slug === PLAYER_ID ? playersIn(work, words) : [];
  return { slug, title, gaps, items: [...items, ...players] };
}

function answerTo(
  { id, text, board, drawing, choices }: Asked,
  { entries }: Work,
  words: Said,
): Item[] {
  const say = words.myNotebook;
  const { given, revealed, filled }: Predicted & FilledIn = Object(
    entries.get(`answer/${id}`)?.value,
  );
  const asked = { kind: "question" as const, text: text ?? say.fillIn, board, drawing };
  if (typeof filled === "number" && filled > 0)
    return [{ ...asked, answer: fill(say.filled, { filled }) }];
  const chosen = choices.find(({ value }) => value === given);
  if (!chosen) return [];
  const label = chosen.label ?? fill(say.field, { field: String(given) });
  const verdict = say.verdicts[revealed ? "revealed" : chosen.right ? "right" : "wrong"];
  return [{ ...asked, answer: `${fill(say.answer, { given: `**${label}**` })} · ${verdict}` }];
}

function passedIn({ id, title }: Outline["exercises"][0], { entries }: Work, words: Said): Item[] {
  return CODE_LANGUAGES.flatMap((language): Item[] => {
    const source = textsIn(entries, posedIn(id, language)).passed?.source;
    const names = { title, language: words.work.languages[language] };
    const heading = fill(words.myNotebook.passed, names);
    return source ? [{ kind: "answer", id, title: heading, language, source }] : [];
  });
}

/** The last that was proved unbeatable, or else the last that the examiner saw play. */
export function playerIn({ entries }: Work, language: CodeLanguage): string | undefined {
  const attempts = attemptsIn(entries.get(`answer/${PLAYER_ID}`)?.value);
  const passed = entries.get(`passed/${language}/${PLAYER_ID}`)?.value as string | undefined;
  return passed || attempts.findLast((one) => one.language === language)?.source;
}

/** One that was never examined counts too. */
function playersIn(work: Work, words: Said): Item[] {
  return CODE_LANGUAGES.flatMap((language): Item[] => {
    const typed = work.entries.get(`code/${language}/${PLAYER_ID}`)?.value as string | undefined;
    const source = playerIn(work, language) ?? typed;
    const title = fill(words.myNotebook.player, { language: words.work.languages[language] });
    return source?.trim() ? [{ kind: "player", id: PLAYER_ID, title, language, source }] : [];
  });
}
