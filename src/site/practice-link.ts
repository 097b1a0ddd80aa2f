import { LARGEST_SEED } from "../engine/chance.ts";
import {
  KIND_NAMES,
  type KindName,
  LARGEST_COUNT,
  type PracticeSet,
} from "../reader/practice/kinds.ts";
import type { Query } from "./address.ts";
import { readQuery, wholeNumber } from "./query.ts";

/** Its kinds are written out, so that a link which names none deals the same in every release. */
export const USUAL_SET: PracticeSet = { seed: 1, kinds: ["loops", "copies", "rule-move", "fork"] };

const PARTS = ["seed", "kinds", "count"] as const;

function readKinds(text: string): KindName[] | undefined {
  const typed: string[] = text.toLowerCase().match(/[^\s,;]+/g) ?? [];
  const kinds = KIND_NAMES.filter((name) => typed.includes(name));
  return kinds.length > 0 && kinds.length === new Set(typed).size ? kinds : undefined;
}

/** Reads `?seed=&kinds=&count=`, and names each part for which the usual one has to stand in. */
export function readPracticeLink(search: string): {
  /** There is none where the address asks for nothing, and the page may choose. */
  set?: PracticeSet;
  faults: (keyof PracticeSet)[];
} {
  const { read, text, faults } = readQuery<keyof PracticeSet>(search);
  const set = {
    seed: read("seed", wholeNumber(0, LARGEST_SEED)) ?? USUAL_SET.seed,
    kinds: read("kinds", readKinds) ?? USUAL_SET.kinds,
    count: read("count", wholeNumber(1, LARGEST_COUNT)),
  };
  return { set: PARTS.some(text) ? set : undefined, faults };
}

export function practiceQuery({ seed, kinds, count }: PracticeSet): Query {
  return { seed, kinds: kinds.join(","), count };
}
