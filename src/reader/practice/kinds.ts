// What there is to practise, and how far a pupil has come. No generator is imported here.
import type { Entry } from "../saved/store.ts";

/** In the course's order, each with the slug of the chapter that teaches it. */
export const KINDS = [
  { name: "loops", chapter: "free-fields" },
  { name: "copies", chapter: "backup" },
  { name: "rule-move", chapter: "block-check" },
  { name: "fork", chapter: "beat-the-bot" },
  { name: "recursion", chapter: "recursion" },
  { name: "links", chapter: "game-tree" },
  { name: "next-node", chapter: "game-tree" },
  { name: "score", chapter: "scoring" },
  { name: "minimax", chapter: "select-move" },
  { name: "best-move", chapter: "select-move" },
  { name: "cuts", chapter: "pruning" },
  { name: "beads", chapter: "matchboxes" },
  { name: "carry-up", chapter: "playouts" },
  { name: "weights", chapter: "examples" },
  { name: "targets", chapter: "network" },
] as const;

export type KindName = (typeof KINDS)[number]["name"];
export const KIND_NAMES: KindName[] = KINDS.map(({ name }) => name);

export const LARGEST_COUNT = 100;

/** What a link asks for. Without a `count` there is no end. */
export interface PracticeSet {
  seed: number;
  kinds: readonly KindName[];
  count?: number;
}

/** The task with number `n`, from 0, among those of one kind and seed. */
export interface Place {
  kind: KindName;
  n: number;
}

/** What is saved of one kind and seed. It does not grow past `LARGEST_COUNT` marks. */
export interface Practised {
  /** How many tasks have had a first try. */
  done: number;
  /** For the first tasks in turn: 1 if that try was right, else 0. */
  marks: string;
  /** How many more have to be right before the kind comes no oftener than the others. */
  owed: number;
  /** When its last task came, counted in tasks of this seed. */
  turn: number;
  /** The latest answer to its last task, until the reader goes on. */
  open?: { given: number[]; revealed?: boolean };
}

export interface Entries {
  get(name: string): Entry | undefined;
}

/** The id under which `saveAnswer` keeps a `Practised`. */
export function practiceId(seed: number, kind: KindName): string {
  return `practice/${seed}/${kind}`;
}

const counted = (value: unknown): number =>
  Number.isSafeInteger(value) ? Math.max(0, value as number) : 0;

/** The entry may come from a file, so whatever has another shape counts as nothing. */
export function practisedIn(entries: Entries, seed: number, kind: KindName): Practised {
  const entry = entries.get(`answer/${practiceId(seed, kind)}`);
  const { done, marks, owed, turn, open } = Object(entry?.value);
  const marked = Math.min(counted(done), LARGEST_COUNT);
  const isOpen = counted(done) > 0 && Array.isArray(open?.given);
  return {
    done: counted(done),
    marks: (typeof marks === "string" ? marks : "").slice(0, marked).padEnd(marked, "0"),
    owed: counted(owed),
    turn: counted(turn),
    open: isOpen ? { given: open.given, revealed: open.revealed === true } : undefined,
  };
}

/** In the course's order, however the link lists them. */
export function kindsOf({ kinds }: PracticeSet): KindName[] {
  return KIND_NAMES.filter((name) => kinds.includes(name));
}

/** The tasks of a set with an end. The kinds take turns, in the same way for everyone. */
export function placesOf(set: PracticeSet): Place[] {
  const kinds = kindsOf(set);
  return Array.from({ length: set.count ?? 0 }, (_, i) => ({
    kind: kinds[i % kinds.length],
    n: Math.floor(i / kinds.length),
  }));
}

/**
 * How many tasks of a set were done, how many of them right at the first try, and which kinds were
 * missed. Of a set without an end, the first `LARGEST_COUNT` of each kind are counted.
 */
export function tallyOf(
  entries: Entries,
  set: PracticeSet,
): { done: number; right: number; missed: KindName[] } {
  const places = placesOf(set);
  const kinds = kindsOf(set);
  const marks = kinds.map((kind) => {
    const share = set.count && places.filter((place) => place.kind === kind).length;
    return practisedIn(entries, set.seed, kind).marks.slice(0, share);
  });
  const all = [...marks.join("")];
  return {
    done: all.length,
    right: all.filter((mark) => mark === "1").length,
    missed: kinds.filter((_, i) => /[^1]/.test(marks[i])),
  };
}
