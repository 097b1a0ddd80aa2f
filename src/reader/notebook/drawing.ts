// What a cell has printed and shown, in order. It comes from the reader's code, so its shape is checked.
import * as v from "valibot";
import type { CellOutcome } from "../../code/job.ts";
import type { GameNode } from "../../engine/game.ts";

/** The most that is drawn of one value, and the most drawings of one cell. */
export const MOST = {
  boards: 60,
  nodes: 200,
  values: 1000,
  rows: 200,
  characters: 200,
  drawings: 50,
};

const marks = v.array(v.picklist([0, 1, 2]));
export const hasMarks = (board: unknown, fields: number): board is number[] =>
  v.is(marks, board) && board.length === fields;

const texts = v.array(v.string());
const node = v.object({
  board: v.custom<unknown>((board) => JSON.stringify(board)?.length <= MOST.characters),
  turn: v.picklist([1, 2]),
  father: v.number(),
});

const Drawing = v.variant("kind", [
  v.object({
    kind: v.literal("boards"),
    boards: v.array(v.union([v.pipe(marks, v.length(9)), v.pipe(marks, v.length(42))])),
  }),
  v.object({ kind: v.literal("tree"), nodes: v.pipe(v.array(node), v.nonEmpty()) }),
  v.object({
    kind: v.literal("chart"),
    labels: texts,
    values: v.pipe(v.array(v.number()), v.nonEmpty()),
  }),
  v.object({ kind: v.literal("table"), head: v.nullish(texts), rows: v.array(texts) }),
  v.object({ kind: v.literal("play"), player: v.optional(v.number()) }),
  v.object({ kind: v.literal("noPlayer") }),
]);

export type Drawing = v.InferOutput<typeof Drawing>;
export type Piece = Drawing | { kind: "text"; text: string } | { kind: "undrawable" | "tooMany" };

/** Stands in the printed text wherever something was drawn. */
const SIGN = "\x1e\n";

export function piecesOf({ output, shown }: CellOutcome): Piece[] {
  const drawings = Array.isArray(shown) ? shown : [];
  const printed = output.split(SIGN);
  const pieces: Piece[] = [];
  for (let i = 0; i < Math.max(printed.length, drawings.length); i++) {
    if (printed[i]) pieces.push({ kind: "text", text: printed[i] });
    if (i >= drawings.length || i > MOST.drawings) continue;
    const read = v.safeParse(Drawing, drawings[i]);
    pieces.push(
      i === MOST.drawings
        ? { kind: "tooMany" }
        : read.success
          ? read.output
          : { kind: "undrawable" },
    );
  }
  return pieces;
}

/** Links the nodes, which come level by level. Past the limit, only the whole levels are kept. */
export function treeOf(nodes: v.InferOutput<typeof node>[]): {
  root: GameNode<unknown>;
  depth?: number;
} {
  const levels: number[] = [];
  for (const { father } of nodes) levels.push((levels[father] ?? -1) + 1);
  const depth = nodes.length > MOST.nodes ? levels[MOST.nodes] - 1 : undefined;
  const linked = nodes.map(
    ({ board, turn }): GameNode<unknown> => ({ board, turn, son: null, next: null }),
  );
  for (let place = Math.min(nodes.length, MOST.nodes) - 1; place > 0; place--) {
    const father = nodes[place].father < place ? linked[nodes[place].father] : undefined;
    if (!father || levels[place] > (depth ?? Infinity)) continue;
    [linked[place].next, father.son] = [father.son, linked[place]];
  }
  return { root: linked[0], depth };
}
