// Reads a sentence back into its template's key and values, so that what it claims can be checked.
import { expect } from "vitest";
import { LINES } from "../reference/facts.ts";

const GAP = /\{([a-z]\w*)(?::\w+)?(\|[^}]*)?\}/g;
const MARKS = ["player", "other", "me", "you", "winner"];

function patternOf(template) {
  const named = new Set();
  const source = template.split(GAP).map((part, i, parts) => {
    if (i % 3 === 0) return part.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
    if (i % 3 === 2) return "";
    if (parts[i + 1]) return `(?:${parts[i + 1].slice(1)})`;
    if (named.has(part)) return `\\k<${part}>`;
    named.add(part);
    return `(?<${part}>${MARKS.includes(part) ? "\\{[XO]\\}" : ".+?"})`;
  });
  return new RegExp(`^${source.join("")}$`, "i");
}

/** A mark becomes 1 or 2, a number a number, "−3 for O" `[-3, 2]`, fields and lines a list. */
function understood(name, text, words) {
  const line = words.board?.lines.indexOf(text) ?? -1;
  if (line >= 0) return LINES[line];
  if (/^\{[XO]\}$/.test(text)) return text === "{X}" ? 1 : 2;
  if (name === "fields" || name === "leer") return text.match(/\d/g).map(Number);
  const [, sign, digits, whose] =
    text.match(/^(?:\D*#)?([+−]?)([\d.,]+|∞)(?: \S+ \{([XO])\})?$/) ?? [];
  if (!digits) return text;
  const size = digits === "∞" ? Infinity : Number(digits.replace(/\D/g, ""));
  const value = sign === "−" ? -size : size;
  return whose ? [value, whose === "X" ? 1 : 2] : value;
}

/**
 * `claims` holds, under a template's key, what must be true when it is said. The result checks one
 * sentence; its `finish` fails on a false one, and on a claim that was never made.
 */
export function checker(templates, words, claims) {
  const patterns = Object.keys(claims).map((key) => [key, patternOf(templates[key])]);
  const [made, untrue] = [new Set(), []];
  function check(sentence, facts) {
    const fitting = patterns.filter(([, pattern]) => pattern.test(sentence));
    for (const [key, pattern] of fitting) {
      const gaps = Object.entries(sentence.match(pattern).groups ?? {});
      const said = gaps.map(([name, text]) => [name, understood(name, text, words)]);
      made.add(key);
      if (!claims[key](Object.fromEntries(said), facts))
        untrue.push(`${facts.board.map((mark) => "-XO"[mark]).join("")}: ${sentence}`);
    }
    return fitting.length > 0;
  }
  check.finish = () => {
    expect(untrue.slice(0, 5), `${untrue.length} untrue`).toEqual([]);
    expect(Object.keys(claims).filter((key) => !made.has(key))).toEqual([]);
  };
  return check;
}

/** The steps of a run at lines with these tags. */
export const stepsAt = (run, tags) =>
  run.places.filter(({ tag }) => tags.includes(tag)).map(({ index }) => run.stepAt(index));

export const same = (a, b) => `${a}` === `${b}`;
