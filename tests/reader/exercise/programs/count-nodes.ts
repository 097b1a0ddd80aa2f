import { changed, written } from "./program.ts";

export const right = {
  "with the chain's length": changed(
    [/count = 1/, "count = 1 + LENGTH(node.son)"],
    [/\(son\)/, "(son) - 1"],
    [/LENGTH(?=.*;)/, "chainLength"],
    ["LENGTH", "chain_length"],
  ),
  "along both links": written(
    "const countNodes = (n) => (n ? 1 + countNodes(n.son) + countNodes(n.next) : 0);",
    "def count_nodes(n): return 1 + count_nodes(n.son) + count_nodes(n.next) if n else 0",
  ),
  "without recursion": written(
    `function countNodes(root) {
  const all = [root];
  for (const n of all) all.push(...[n.son, n.next].filter(Boolean));
  return all.length;
}`,
    `def count_nodes(root):
    nodes = [root]
    for n in nodes:
        nodes += [m for m in (n.son, n.next) if m]
    return len(nodes)`,
  ),
};

export const wrong = {
  "counted-twice": changed(["+= ", "+= 1 + "]),
  overwritten: [changed(["+= ", "= "]), changed(["+= ", "= 1 + "])],
  "shared-counter": changed(
    [/(let )?count = 1/, "count += 1"],
    [/count \+= (?=count)/, ""],
    [/^function/, "let count = 0\n$&"],
    [/^def.*\n/, "count = 0\n$&    global count\n"],
  ),
  "no-answer": changed([/count \+= .*/, ""], ["return count", "return"]),
  "root-left-out": changed(["count = 1", "count = 0"], ["+= ", "+= 1 + "]),
  "leaves-only": changed(
    ["count = 1;", "count = node.son ? 0 : 1;"],
    ["count = 1\n", "count = 0 if node.son else 1\n"],
  ),
  "one-level": changed([/\+= \w+\(son\)/, "+= 1"]),
  "one-son": changed(["while", "if"]),
  "last-son": changed(["son !== null", "son && son.next"], ["son is not None", "son and son.next"]),
  "first-son": changed(
    ["= node.son;", "= node.son?.next ?? null;"],
    ["= node.son\n", "= node.son and node.son.next\n"],
  ),
};

export const unnamed = { doubled: changed(["+= ", "+= 2 * "]) };
