// An entry of a pupil's work, as the reader knows it.
import { codeLanguageOf, LIMITS } from "@src/code/job.ts";
import { cellsIn } from "@src/reader/notebook/cells.ts";
import type { Chapter } from "@src/reader/saved/progress.ts";
import { chapterAsking } from "@src/reader/saved/questions.ts";
import type { Work } from "@src/reader/saved/work.ts";
import { fill, number, plain } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";

/** What names are looked up in. */
export interface Setting {
  work: Work;
  chapters: Chapter[];
  words: Words<"work">;
}

type Say = Words<"work">["work"]["entries"];
/** Of a saved value. It may come from a file, so any of them may be missing. */
type Fields = Record<string, string | number | undefined>;

interface Kind {
  name: RegExp;
  /** `parts` are the whole name, and what the pattern has caught. */
  label(say: Say, parts: string[], setting: Setting): string | undefined;
  text?(say: Say, fields: Fields, parts: string[], lang: string): string | undefined;
}

const counted = (sentence: string | undefined, count: unknown, lang: string): string | undefined =>
  sentence && typeof count === "number"
    ? fill(sentence, { count: number(count, lang) })
    : undefined;

function cellLabel(say: Say, [, id]: string[], { work, chapters, words }: Setting): string {
  const place = cellsIn(work.entries).find((cell) => cell.id === id)?.place;
  const chapter = chapters.find(({ slug }) => slug === place?.page);
  const where = chapter
    ? fill(say.inChapter, { number: chapter.number, title: chapter.title })
    : say.onBlank;
  return !place || place.kind === "note"
    ? fill(say.note, { where })
    : fill(say.cell, { where, language: words.work.languages[place.kind] });
}

function taskLabel(say: Say, [, kind, code, id]: string[], setting: Setting): string | undefined {
  const { chapters, words } = setting;
  const language = codeLanguageOf(code);
  const task = chapters.flatMap(({ exercises }) => exercises).find((one) => one.id === id);
  const title = plain((task ?? chapters.find(({ slug }) => slug === id))?.title ?? id);
  const sentence = say[kind as "code" | "passed" | "easier"];
  return language && fill(sentence, { title, language: words.work.languages[language] });
}

/** The first that fits counts. */
const KINDS: Kind[] = [
  { name: /^nickname$/, label: (say) => say.nickname },
  {
    name: /^assignment\//,
    label: (say) => say.assignment,
    text: (_, { title }) => title?.toString(),
  },
  { name: /^\w+\/\w+\/set-/, label: (say) => say.set },
  { name: /^code\/\w+\/cell\/(.+)/, label: cellLabel },
  { name: /^(code|passed)\/(\w+)\/(.+)/, label: taskLabel },
  { name: /^(easier)\/(\w+)\/(.+)/, label: taskLabel, text: (say) => say.puzzle },
  {
    name: /^answer\/question\/.*/,
    label(say, [name], { chapters }) {
      const chapter = chapters.find(({ slug }) => slug === chapterAsking(name));
      return chapter
        ? fill(say.question, { number: chapter.number, title: chapter.title })
        : say.anyQuestion;
    },
    text: (say, { given, filled }, _, lang) =>
      given === undefined ? counted(say.filled, filled, lang) : fill(say.given, { given }),
  },
  {
    name: /^answer\/practice\/(\w+)\/(.+)/,
    label: (say, [, ...set]) => fill(say.practice, { set: set.join(", ") }),
    text: (say, { done, marks }) =>
      fill(say.practised, { done: done ?? 0, right: String(marks).split("1").length - 1 }),
  },
  {
    name: /^answer\/(by-hand|trained)\/([^/]+)/,
    label: (say, [, how, learner], { words }) =>
      how === "trained"
        ? fill(say.trained, { name: Reflect.get(words.work.learners, learner) ?? learner })
        : say.byHand,
    text: (say, { rounds }, [, , learner], lang) =>
      counted(Reflect.get(say.trainedOn, learner) ?? say.games, rounds, lang),
  },
];

function kindOf(name: string): [Kind | undefined, string[]] {
  const kind = KINDS.find((each) => each.name.test(name));
  return [kind, kind?.name.exec(name) ?? []];
}

export function entryLabel(name: string, setting: Setting): string {
  const [kind, parts] = kindOf(name);
  return kind?.label(setting.words.work.entries, parts, setting) ?? name;
}

export function entryText(name: string, value: unknown, words: Words<"work">): string {
  const say = words.work.entries;
  if (value === null || value === "") return say.nothing;
  const [kind, parts] = kindOf(name);
  const told = kind?.text?.(say, Object(value), parts, words.lang);
  return (told ?? (typeof value === "string" ? value : JSON.stringify(value))).slice(
    0,
    LIMITS.source,
  );
}
