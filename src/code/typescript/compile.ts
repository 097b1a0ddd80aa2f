import type { AnyNode } from "acorn";
import { full, simple } from "acorn-walk";
import MagicString from "magic-string";
import { withTracer } from "../../trace/instrument.ts";
import {
  contains,
  declared,
  firstLine,
  hoisted,
  treeOf,
  withoutTypes,
} from "../../trace/syntax.ts";
import { tidy } from "../tidy.ts";
import { Waiting } from "./faults.ts";
import { withGuards } from "./guards.ts";
import { withoutMembers } from "./members.ts";
import { withOperators } from "./operators.ts";

export interface Script {
  code: string;
  /** What the part defines at its left margin, and which of that are functions, and methods. */
  names: string[];
  functions: string[];
  methods: string[];
}

/** Its statements use `$g`, a `Guard`; if traced `$t`, a `Tracer`; if followed `$o`, `Operators`. */
export interface Compiled extends Script {
  /** For each statement that takes several lines: its first line and how many more. */
  more: Map<number, number>;
}

export interface How {
  /** Its place among the job's parts, and whether it is the reader's. */
  part: number;
  own: boolean;
  traced?: boolean;
  followed?: boolean;
  /** For a cell: the function that gets the value of its last line. */
  shows?: string;
}

/** Turns a part into JavaScript, line for line. Throws a `SyntaxError` that has a `loc`. */
export function compile(source: string, how: How): Compiled {
  if (how.own) return compiled(source, how);
  const key = `${how.part} ${how.followed} ${source}`;
  if (!given.has(key)) given.set(key, compiled(source, how));
  return given.get(key) as Compiled;
}

/** One worker serves many jobs, and their given parts are few. */
const given = new Map<string, Compiled>();

function compiled(source: string, how: How): Compiled {
  const script = how.own ? withoutModules(source) : scriptOf({ code: source, methods: [] });
  if (how.own) refuseWaiting(script.code);
  if (how.shows) script.code = withLastShown(script.code, how.shows);
  const { code, more } = how.traced
    ? withTracer(script.code, Boolean(how.shows))
    : { ...script, more: new Map() };
  return { ...script, code: withGuards(how.followed ? withOperators(code, how) : code, how), more };
}

/** The kind of game that a piece of code finds as `Spiel`. It has the piece's methods at once, so that its lines can try them out. */
export function ownKind({ methods }: Script, mark = ""): string {
  const joined = methods.map((name) => ` Spiel.prototype.${name} = ${name};`);
  return `let Spiel = class extends $base {${mark}};${joined.join("")}`;
}

const LATER = ["Promise", "setTimeout", "setInterval", "queueMicrotask", "fetch"];

/** A job ends with its last line, so what is put off until later would be lost without a word. */
function refuseWaiting(code: string): void {
  const [lines, tree, own] = [[] as number[], treeOf(code), new Set<string>()];
  simple(tree, { Pattern: (node) => node.type === "Identifier" && own.add(node.name) });
  full(tree, (node) => {
    const waits = Reflect.get(node, "async") || Reflect.get(node, "await");
    const later = node.type === "Identifier" && LATER.includes(node.name) && !own.has(node.name);
    if (waits || later || node.type === "AwaitExpression") lines.push(firstLine(node) + 1);
  });
  if (lines.length > 0) throw new Waiting(Math.min(...lines));
}

function withLastShown(code: string, shows: string): string {
  const last = treeOf(code).body.findLast(({ type }) => type !== "EmptyStatement");
  if (last?.type !== "ExpressionStatement") return code;
  const { type, start, end } = last.expression;
  if (type === "AssignmentExpression" || type === "UpdateExpression") return code;
  return `${code.slice(0, start)}${shows}((${code.slice(start, end)}))${code.slice(end)}`;
}

/** A reader's text as plain statements, without types, imports and exports. Valid code is not tidied. */
export function withoutModules(source: string): Script {
  try {
    return scriptOf(withoutMembers(source));
  } catch {
    return scriptOf(withoutMembers(tidy(source, "typescript")));
  }
}

function scriptOf({ code, methods }: Pick<Script, "code" | "methods">): Script {
  const plain = withoutTypes(code);
  const out = new MagicString(plain);
  const tree = treeOf(plain);
  const statements = tree.body.flatMap((node): AnyNode[] => {
    if (!["Import", "Export"].some((start) => node.type.startsWith(start))) return [node];
    const inner = "declaration" in node ? node.declaration : undefined;
    const end = inner?.start ?? node.end;
    out.overwrite(
      node.start,
      end,
      "\n".repeat(plain.slice(node.start, end).split("\n").length - 1),
    );
    return inner ? [inner as AnyNode] : [];
  });
  const functions = statements.filter(({ type }) => type === "FunctionDeclaration");
  const usingThis = functions.filter((node) => contains(node, "ThisExpression"));
  return {
    code: `${out}`,
    names: [...new Set([...statements.flatMap(declared), ...hoisted(tree)])],
    functions: functions.flatMap(declared),
    methods: [...methods, ...usingThis.flatMap(declared)],
  };
}
