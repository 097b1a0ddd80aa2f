// How games end for one player, whichever mark it has.
import { number } from "@src/words/fill.ts";
import type { VNode } from "preact";
import "./ends.css";

export const ENDS = ["win", "draw", "loss"] as const;

export type Results = Record<(typeof ENDS)[number], number>;

/** In per cent. Only never is 0, and only always is 100. */
export function share(chance: number, lang: string): string {
  if (chance === 0 || chance > 1 - 1e-9) return String(Math.round(chance * 100));
  if (chance < 0.001) return `<${number(0.1, lang, 1)}`;
  return number(Math.min(Number(chance.toFixed(9)) * 100, 99.9), lang, 1);
}

/** The parts of a `.bar`. */
export const bar = (results: Results): VNode[] =>
  ENDS.map((end) => (
    <span key={end} class={`odds-${end}`} style={{ width: `${100 * results[end]}%` }} />
  ));
