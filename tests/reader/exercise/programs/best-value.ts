import { changed, written } from "./program.ts";

export const right = {
  "by sorting": written(
    `function bestValue(werte, dran) {
  werte.sort((a, b) => a - b)
  if (dran == 2) return werte[0]
  else return werte.pop()
}`,
    `def best_value(werte, dran):
    werte.sort()
    if dran == 2: return werte[0]
    else: return werte.pop()`,
  ),
  "with the whole list at once": written(
    "const bestValue = (values, turn) => (turn === 1 ? Math.max : Math.min)(...values);",
    "def best_value(values, turn): return max(values) if turn == 1 else min(values)",
  ),
};

export const wrong = {
  "always-zero": changed(["return best", "return 0"]),
  "no-answer": changed(["return best", "return"]),
  "sides-swapped": changed([/(turn =+) 1/, "$1 2"]),
  "always-max": changed(["min(", "max("]),
  "always-min": changed(["max(", "min("]),
  "starts-at-zero": [changed(["values[0]", "0"]), changed(["values[0]", "200 * turn - 300"])],
  "first-value": changed(["return best", "return values[0]"]),
  "keeps-last": changed([/(Math\.)?m..\(best, value\)/g, "value"]),
};

export const unnamed = { "one too many": changed(["return best", "return best + 1"]) };
