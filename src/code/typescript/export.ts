// Writes the parts of a job out for one file, in which each keeps a scope of its own.
import { full } from "acorn-walk";
import { firstLine, lastLine, treeOf } from "../../trace/syntax.ts";
import type { Exporter } from "../language.ts";
import { ownKind, type Script, withoutModules } from "./compile.ts";
import join from "./join.ts?raw";

/** What a reader's code finds in the sandbox, and not in Node. */
const BROWSER =
  "Object.assign(globalThis, { alert: console.log, window: globalThis, self: globalThis });";

export const exporter: Exporter = {
  preamble: `"use strict";\n${BROWSER}\n${withoutModules(join).code.trim()}`,
  async exported(parts) {
    const known = new Set<string>();
    return parts.map(({ source, provides }) => {
      const script = withoutModules(source);
      const text = provides ? scoped(script, provides, known) : script.code.trim();
      for (const name of provides ?? script.names) known.add(name);
      return text;
    });
  },
};

function scoped(script: Script, provides: string[], known: Set<string>): string {
  const { code, names, methods } = script;
  const joined = provides.flatMap((name) => name.split(".").slice(1));
  const functions = provides.filter((name) => !name.includes("."));
  const kind = joined.length > 0 && !names.includes("Spiel");
  const all = `{ ${[...names, ...(kind ? ["Spiel"] : [])].join(", ")} }`;
  const body = [
    ...(kind ? [ownKind(script)] : []),
    code.trim(),
    ...joined.map((name) => `joinMethod($base, "${name}", ${all}, ${JSON.stringify(methods)});`),
  ];
  if (functions.length === 0) return `(($base) => {\n${indented(body.join("\n"))}\n})(Spiel);`;
  const listed = `{ ${functions.join(", ")} }`;
  const scope = `${listed} = (() => {\n${indented(body.join("\n"))}\n  return ${listed};\n})()`;
  return known.has(functions[0]) ? `(${scope});` : `const ${scope};`;
}

/** A line that begins inside a string stays where it is. */
function indented(code: string): string {
  const inside = new Set<number>();
  full(treeOf(code), (node) => {
    if (node.type !== "TemplateLiteral" && node.type !== "Literal") return;
    for (let line = firstLine(node); line < lastLine(node); line++) inside.add(line + 1);
  });
  const lines = code.split("\n");
  return lines.map((line, i) => (inside.has(i) || !line ? line : `  ${line}`)).join("\n");
}
