import { type Count, counts, type Fold, folding } from "@src/reader/exercise/kinds/counting.ts";
import { type SearchTask, searching, sonCases } from "@src/reader/exercise/kinds/search.ts";
import { ANSWERING } from "@src/reader/exercise/kinds/value.ts";
import { gotFrom } from "@src/reader/exercise/spelling.ts";

const levelsBy = (pick: Fold): Count => folding((sons) => (sons.length > 0 ? 1 + pick(sons) : 0));
const nearest = levelsBy((sons) => Math.min(...sons));

export const task: SearchTask = {
  ...searching("nearestLeaf", "node"),
  given: [],
  entry: "askNearestLeaf",
  easier: "gaps",
  level: "further",
  board: "XOXXO-O--",
  judge(input, answer) {
    const moves = nearest(input);
    if (answer.value === moves) return undefined;
    const each = sonCases(input).map(nearest);
    return {
      got: gotFrom(answer),
      wanted: { anyOf: [moves] },
      because: { key: moves > 0 ? "tree" : "alone", facts: { each } },
    };
  },
  advice: "sons",
  mistakes: {
    ...ANSWERING,
    "always-zero": counts(() => 0),
    "starts-at-zero": counts(levelsBy(() => 0)),
    "counts-nodes": counts((node) => nearest(node) + 1),
    farthest: counts(levelsBy((sons) => Math.max(...sons))),
    "one-son": counts(levelsBy(([first]) => first)),
    "last-counts": counts(levelsBy((sons) => sons[sons.length - 1])),
  },
};
