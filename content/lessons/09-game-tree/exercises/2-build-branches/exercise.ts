import type { SearchCase } from "@src/reader/exercise/given/ask-search.ts";
import {
  ASTRAY,
  nodesIn,
  ranOn,
  type SearchTask,
  searching,
  sonCases,
  WALKS,
} from "@src/reader/exercise/kinds/search.ts";
import { flawIn, sizeOf } from "./flaw.ts";
import type { Built } from "./given.ts";

type BuildTask = SearchTask<{ built: Built[] }>;
type Sons = (node: SearchCase, root: SearchCase) => SearchCase[];

/** Every tree is the one that grows from these sons. At depth 0, faulty code may do anything. */
const builds =
  (...ways: Sons[]): BuildTask["mistakes"][string] =>
  (seen) =>
    seen.wrong.some(({ input }) => input.depth > 0) &&
    ways.some((sons) =>
      seen.always((root, { built = [], lost }) => {
        if (lost) return sons === ASTRAY["no-horizon"];
        return root.depth === 0 || !flawIn(built, root, (node) => sons(node, root));
      }),
    );

const keeps = (some: (sons: SearchCase[]) => SearchCase[]): BuildTask["mistakes"][string] =>
  builds((node) => some(sonCases(node)));

export const task: BuildTask = {
  ...searching("buildBranches", "game, node, depth"),
  given: [],
  entry: "askBuildBranches",
  easier: "gaps",
  board: "XOXXO-O--",
  judge(input, { built = [], lost }) {
    if (lost) return ranOn(input);
    const flaw = flawIn(built, input, sonCases);
    if (!flaw) return undefined;
    const [got, wanted] = [sizeOf(built), nodesIn(input)].map((count) => ({
      key: "nodes",
      facts: { count },
    }));
    return { got, wanted, ...flaw };
  },
  mistakes: {
    "no-links": keeps(() => []),
    "son-overwritten": keeps((sons) => sons.slice(-1)),
    "next-overwritten": keeps((sons) => sons.filter((_, i) => i === 0 || i === sons.length - 1)),
    "one-son": keeps(WALKS["one-son"]),
    "last-son": keeps(WALKS["last-son"]),
    "one-level": builds((node, root) => (node === root ? sonCases(node) : [])),
    ...Object.fromEntries(Object.entries(ASTRAY).map(([name, sons]) => [name, builds(sons)])),
    "second-name": (seen) =>
      seen.failsOnly(({ board }, { built = [] }) => String(built[0]?.[0]) !== String(board)),
    // It names no cause, but it tells where to look.
    "only-deeper": (seen) => seen.rightOn(({ depth }) => depth === 1) === 1,
  },
};
