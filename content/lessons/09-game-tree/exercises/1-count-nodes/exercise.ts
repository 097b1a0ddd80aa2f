import { counts, folding, missingSons, total } from "@src/reader/exercise/kinds/counting.ts";
import {
  nodesIn,
  type SearchTask,
  searching,
  sonCases,
} from "@src/reader/exercise/kinds/search.ts";
import { ANSWERING } from "@src/reader/exercise/kinds/value.ts";
import { gotFrom } from "@src/reader/exercise/spelling.ts";

export const task: SearchTask = {
  ...searching("countNodes", "node"),
  given: ["chainLength"],
  entry: "askCountNodes",
  easier: "order",
  board: "XOXXO-O--",
  judge(input, answer) {
    const count = nodesIn(input);
    if (answer.value === count) return undefined;
    const sons = sonCases(input).length;
    return {
      got: gotFrom(answer),
      wanted: { anyOf: [count] },
      because: { key: sons > 0 ? "tree" : "alone", facts: { sons, below: count - 1 - sons } },
    };
  },
  advice: "sons",
  mistakes: {
    ...ANSWERING,
    "root-left-out": counts((node) => nodesIn(node) - 1),
    "leaves-only": counts(folding((sons) => total(sons) || 1)),
    "counted-twice": counts((node) => 2 * nodesIn(node) - 1),
    overwritten: counts(
      () => 1,
      folding((sons) => 1 + (sons.at(-1) ?? 0)),
    ),
    "one-level": counts(
      (node) => 1 + sonCases(node).length,
      (node) => sonCases(node).length,
    ),
    ...missingSons((sons) => 1 + total(sons)),
    "shared-counter": ({ answered: all }) =>
      all.length > 1 &&
      all.every(
        ({ input, answer }, i) =>
          answer.value === nodesIn(input) + Number(all[i - 1]?.answer.value ?? 0),
      ),
  },
};
