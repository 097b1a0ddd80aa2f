import { LIMITS } from "../job.ts";
import type { Watch } from "../watch.ts";

/** How many items of a list, and how many levels, are written out. */
const MOST = 100;
const LEVELS = 4;

/** A value as `console.log` writes it. */
export function printed(value: unknown, level = 0): string {
  if (typeof value === "string") return level > 0 ? JSON.stringify(value) : value;
  if (typeof value === "function") return `[function ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (value instanceof Date || value instanceof RegExp || "toFixed" in value) return String(value);
  if (level >= LEVELS) return "…";
  const list = Symbol.iterator in value && ("length" in value || "size" in value);
  const items: unknown[] = list ? [...(value as Iterable<unknown>)] : Object.entries(value);
  const parts = items.slice(0, MOST).map((item) => {
    if (list) return printed(item, level + 1);
    const [key, part] = item as [string, unknown];
    // members.ts has made a plain name of a private one.
    return `${key.replace("$$", "#")}: ${printed(part, level + 1)}`;
  });
  if (items.length > MOST) parts.push("…");
  return list ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
}

type Print = (...values: unknown[]) => void;

const PRINTING = "log info warn error debug trace dir dirxml table group groupCollapsed";
const SILENT = "clear groupEnd time timeLog timeEnd timeStamp profile profileEnd";

/** All of `console`. Once the output is full, printing costs nothing. */
export function consoleOf(watch: Watch): Record<string, Print> {
  const log: Print = (...values) => {
    if (watch.output.length < LIMITS.output)
      watch.print(`${values.map((value) => printed(value)).join(" ")}\n`);
  };
  const counts = new Map<unknown, number>();
  const each = (names: string, print: Print): Record<string, Print> =>
    Object.fromEntries(names.split(" ").map((name) => [name, print]));
  return {
    ...each(PRINTING, log),
    ...each(SILENT, () => {}),
    assert(holds, ...values) {
      if (!holds) log("Assertion failed", ...values);
    },
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${printed(label)}:`, counts.get(label));
    },
    countReset(label = "default") {
      counts.delete(label);
    },
  };
}
