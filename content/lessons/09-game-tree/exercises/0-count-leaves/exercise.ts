import { counts, folding, total } from "@src/reader/exercise/kinds/counting.ts";
import {
  nodesIn,
  type SearchTask,
  searching,
  sonCases,
} from "@src/reader/exercise/kinds/search.ts";
import { ANSWERING } from "@src/reader/exercise/kinds/value.ts";
import { gotFrom } from "@src/reader/exercise/spelling.ts";

const leavesIn = folding((sons) => total(sons) || 1);

export const task: SearchTask = {
  ...searching("countLeaves", "node"),
  given: [],
  entry: "askCountLeaves",
  easier: "gaps",
  level: "start",
  puzzle: true,
  board: "XOXXO-O--",
  judge(input, answer) {
    const count = leavesIn(input);
    if (answer.value === count) return undefined;
    const each = sonCases(input).map(leavesIn);
    return {
      got: gotFrom(answer),
      wanted: { anyOf: [count] },
      because: { key: each.length > 0 ? "tree" : "alone", facts: { sons: each.length, each } },
    };
  },
  advice: "sons",
  mistakes: {
    ...ANSWERING,
    "always-zero": counts(() => 0),
    "always-one": counts(() => 1),
    "all-nodes": counts(nodesIn),
    "last-son": counts(function leaves(node): number {
      const sons = sonCases(node);
      return sons.length > 0 ? total(sons.slice(0, -1).map(leaves)) : 1;
    }),
    "one-level": counts((node) => sonCases(node).length || 1),
  },
};
