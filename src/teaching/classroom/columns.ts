// The table's columns: the course's tasks, and what the assignments in the hand-ins add.
import { CODE_LANGUAGES } from "../../code/job.ts";
import type { OwnTask } from "../../reader/assignment/assignment.ts";
import { enlist } from "../../reader/assignment/code-task.ts";
import { idOf, taskIdOf } from "../../reader/assignment/format.ts";
import type { Level } from "../../reader/exercise/exercise.ts";
import type { Outline } from "../../reader/notebook/contents.ts";
import { KIND_NAMES, type PracticeSet } from "../../reader/practice/kinds.ts";
import type { Work } from "../../reader/saved/work.ts";
import { fill, plain } from "../../words/fill.ts";
import type { Words } from "../../words/words.ts";
import type { Assigned } from "./assigned.ts";

export interface Column {
  id: string;
  kind: "exercise" | "player" | "question" | "practice" | "reading";
  /** A teacher's own task has none. */
  chapter?: number;
  /** With the words' markup, so it holds nothing that a teacher wrote freely. */
  title: string;
  /** A short one, such as the function that it asks for. */
  name: string;
  level?: Level;
  /** It opens as its puzzle, so solving that is all it asks. */
  puzzle?: boolean;
  /** Nobody had to do it. */
  extra?: boolean;
  own?: OwnTask;
  /** Its model is known only from pupils' files, so nothing is checked. */
  unvouched?: boolean;
  /** The ids that it has with other models. */
  twins?: string[];
  practice?: PracticeSet;
  /** A chapter's questions. */
  reading?: { slug: string; questions: number };
}

/** What a note is on: a task, or a choice of tasks as a whole. */
export type Subject = Pick<Column, "id" | "twins">;

export type Tabled = Assigned & { columns: Column[] };

/** Of a question's text, on a slip. */
const QUOTED = 200;

type Said = Words<"grading">;

/** Without repeats, chapter by chapter, and then those that have none. */
export const once = (columns: Column[]): Column[] =>
  [...new Map(columns.map((column) => [column.id, column])).values()].sort(
    (a, b) => (a.chapter ?? Number.MAX_VALUE) - (b.chapter ?? Number.MAX_VALUE),
  );

/** The ids of the code tasks that the teacher has a copy of, each with those of its other versions. */
function vouchedIn(assigned: Assigned[]): Map<string, string[]> {
  const twins = new Map<string, string[]>();
  for (const { assignment, versions } of assigned.filter(({ vouched }) => vouched)) {
    for (const [i, task] of assignment.own.entries()) {
      const id = taskIdOf(task);
      twins.set(id, [...(twins.get(id) ?? []), ...versions.map(({ own }) => taskIdOf(own[i]))]);
    }
  }
  return twins;
}

/** Each assignment with its columns. Only the models of the teacher's copies are made known to the check. */
export function withColumns(
  assigned: Assigned[],
  course: Column[],
  outlines: Outline[],
  { grading: { columns: say } }: Said,
): Tabled[] {
  const vouched = vouchedIn(assigned);
  return assigned.map((one) => {
    const { assignment } = one;
    const reading = outlines.flatMap(({ slug, number, stops }): Column | [] => {
      const questions = stops.filter((stop) => typeof stop !== "string").length;
      if (questions === 0 || !assignment.chapters.includes(slug)) return [];
      const [id, name, title] = [`questions/${slug}`, say.questions, say.chapterQuestions];
      return { id, kind: "reading", chapter: number, name, title, reading: { slug, questions } };
    });
    const own = assignment.own.map((task, i): Column => {
      const id = taskIdOf(task);
      if (task.kind === "question") {
        const title = fill(say.question, { number: i + 1 });
        return { id, kind: "question", name: title, title, own: task };
      }
      if (one.vouched) enlist(task);
      const [name, title, twins] = [
        task.name,
        fill(say.code, { name: task.name }),
        vouched.get(id),
      ];
      return { id, kind: "exercise", name, title, own: task, twins, unvouched: !twins };
    });
    const practice = [assignment.practice ?? []].flat().map(({ seed, count, ...set }): Column => {
      const kinds = KIND_NAMES.filter((name) => set.kinds.includes(name));
      const id = `practice/${seed}/${count}/${kinds.join("+")}`;
      const [name, title] = [say.practice, fill(say.practised, { count })];
      return { id, kind: "practice", name, title, practice: { seed, kinds, count } };
    });
    const tasks = course.filter(({ id }) => assignment.tasks.includes(id));
    return { ...one, columns: once([...reading, ...tasks, ...own, ...practice]) };
  });
}

/** Answers, notes and its worth may stand under any of these, so that a mended model hides none. */
export const idsOf = ({ id, twins = [] }: Subject): string[] => [...new Set([id, ...twins])];

/** The id under which this pupil has saved the task. */
export function savedAs(column: Column, works: Work[]): string {
  if (!column.twins) return column.id;
  const has = (one: string): boolean =>
    works.some(({ entries }) =>
      CODE_LANGUAGES.some((language) => entries.has(`code/${language}/${one}`)),
    );
  return idsOf(column).find(has) ?? column.id;
}

/** Some columns to look at, mark and hand back together. */
export interface Choice {
  id: string;
  label: string;
  /** An assignment's. */
  title?: string;
  columns: Column[];
  /** Each assignment and each chapter has its own overall comment. */
  whole: Subject;
}

const overall = (of: string): string => `overall/${of}`;

/** The first is the one to begin with: the class's latest assignment, else all that was worked on. */
export function choicesOf(
  course: Column[],
  assigned: Tabled[],
  isUsed: (column: Column) => boolean,
  { grading }: Said,
): Choice[] {
  const say = grading.choices;
  const set = assigned.filter(({ common }) => common).flatMap(({ columns }) => columns);
  const isSet = ({ id }: Column): boolean => set.some((other) => other.id === id);
  const all = once([...set.filter(({ reading }) => reading), ...course, ...set]).map((column) => ({
    ...column,
    extra: (column.level ?? "core") !== "core" && !isSet(column),
  }));
  const whole = { id: "overall" };
  const used = all.filter((column) => isUsed(column) || isSet(column));
  const assignments = (common: boolean): Choice[] =>
    assigned
      .filter((one) => one.common === common && one.columns.length > 0)
      .map(({ id, assignment: { title }, pupils, replaced, columns, versions }) => ({
        id,
        title,
        label: fill(replaced ? say.replaced : say.assignment, {
          title: title || say.untitled,
          count: pupils,
        }),
        columns,
        whole: { id: overall(id), twins: versions.map(idOf).map(overall) },
      }));
  const chapters = [...new Set(used.flatMap(({ chapter }) => chapter ?? []))].map((chapter) => ({
    id: `chapter-${chapter}`,
    label: fill(say.chapter, { chapter }),
    columns: all.filter((column) => column.chapter === chapter),
    whole: { id: overall(`chapter-${chapter}`) },
  }));
  return [
    ...assignments(true),
    { id: "used", label: say.used, columns: used, whole },
    ...assignments(false),
    ...chapters,
    { id: "all", label: say.all, columns: all, whole },
  ];
}

/** With the words' markup. */
export function headingOf({ chapter, title }: Column, { grading }: Said): string {
  return chapter ? fill(grading.columns.inChapter, { chapter, title }) : title;
}

/** Plain text, by which a pupil knows the task. */
export function labelOf(column: Column, words: Said): string {
  const heading = plain(headingOf(column, words));
  if (column.own?.kind !== "question") return heading;
  const letters = [
    ...column.own.text
      .replace(/`([^`\n]+)`/g, "$1")
      .replace(/\s+/g, " ")
      .trim(),
  ];
  return `${heading}: ${letters.slice(0, QUOTED).join("")}${letters.length > QUOTED ? " …" : ""}`;
}
