import type { AnyNode } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { firstLine, isLoop, labelled, treeOf, wrapperOf } from "../../trace/syntax.ts";

/** What guarded code calls as it runs. The first two throw if it has to stop. */
export interface Guard {
  /** Counted down by each call and each start of a loop. At 0, `spend` is due. */
  left: number;
  spend(): void;
  /** A loop has done another `STINT` rounds, and `all` since its start. */
  loop(all: number): void;
  /** The code is about to write to this. Returns it. */
  changing(thing: unknown): unknown;
  /** An error passes through this line on its way out. */
  blame(error: unknown, part: number, line: number): unknown;
}

export const STINT = 256;

/** Stands in the text of each function and class that can hide no variables of its own making. */
export const OPEN = "/*$open*/";

const TICK = "--$g.left<0&&$g.spend()";
const HIDING = ["BlockStatement", "PropertyDefinition", "StaticBlock", "SwitchStatement"];

const WRITERS = /^(Object|Reflect)\.(assign|set|(define|delete)Propert(y|ies))$/;

/** The thing whose properties this node writes to, if it does. */
function writtenBy(node: AnyNode, parent: AnyNode, code: string): AnyNode | undefined {
  if (node.type === "CallExpression")
    return WRITERS.test(code.slice(node.callee.start, node.callee.end))
      ? node.arguments[0]
      : undefined;
  if (node.type !== "MemberExpression") return undefined;
  const assigned = /^(Assignment|For)/.test(parent.type) && Reflect.get(parent, "left") === node;
  const deleted = Reflect.get(parent, "operator") === "delete";
  return assigned || deleted || /Pattern|Rest|Update/.test(parent.type) ? node.object : undefined;
}

/** Ends the `try` that stands around a function's body, or around a whole part. */
export function blame(part: number): string {
  return `catch($e){throw $g.blame($e,${part},$l)}`;
}

/**
 * Makes every call and loop count its work. The reader's `own` code also keeps its current line in
 * `$l`, which holds in every browser as stack traces do not, and says what it writes to.
 */
export function withGuards(code: string, { part, own }: { part: number; own: boolean }): string {
  const out = new MagicString(code);
  const wrap = wrapperOf(out);
  const at = (node: AnyNode): string => (own ? `$l=${firstLine(node) + 1}` : "0");
  const mark = (statements: AnyNode[]): void => {
    for (const node of own ? statements : []) {
      // The tracer's `finally` runs after the line that is to blame.
      if (!code.startsWith("$t.leave", node.start)) wrap(node, `${at(node)};`, "");
    }
  };

  // Inner nodes come first, so each wrapping lies around those before it.
  fullAncestor(treeOf(code), (node, _state, ancestors) => {
    if (node.type === "Program" || node.type === "BlockStatement") mark(node.body);
    const written = own && writtenBy(node, ancestors[ancestors.length - 2], code);
    if (written && !["ThisExpression", "Super", "SpreadElement"].includes(written.type))
      wrap(written, " $g.changing((", "))");
    if (node.type === "SwitchCase") mark(node.consequent);
    for (const key of own && node.type.endsWith("Statement") ? ["test", "update"] : []) {
      const head: AnyNode | undefined = Reflect.get(node, key);
      if (head) wrap(head, `(${at(head)},`, ")");
    }
    if (isLoop(node)) {
      const round = `if(++$n%${STINT}===0){${at(node)};$g.loop($n)}`;
      wrap(node.body, `{${round}${at(node.body)};`, "}");
    }
    // A label has to stay right in front of its loop.
    if (isLoop(labelled(node)) && ancestors.at(-2)?.type !== "LabeledStatement")
      wrap(node, `{let $n=0;${TICK};`, "}");

    const hides = (outer: AnyNode): boolean =>
      HIDING.includes(outer.type) || isLoop(outer) || "params" in outer;
    // A field's function hides nothing but its object, so that is hung on it.
    const field = own && "params" in node && ancestors.at(-2)?.type === "PropertyDefinition";
    const around = (): AnyNode[] => ancestors.slice(0, field ? -2 : -1);
    const open = (): string => (!own || around().some(hides) ? "" : OPEN);
    if (node.type === "ClassBody") out.appendLeft(node.start + 1, own ? open() : OPEN);
    if (!("params" in node)) return;
    if (node.body.type !== "BlockStatement") wrap(node.body, `(${open()}${TICK},`, ")");
    else if (own) wrap(node.body, `{${open()}let ${at(node)};try{${TICK};`, `}${blame(part)}}`);
    else out.prependLeft(node.body.start + 1, `${TICK};`);
    if (field) wrap(node, "Object.defineProperty(", ',"$this",{value:this})');
  });
  return out.toString();
}
