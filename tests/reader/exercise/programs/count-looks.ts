import { changed, written } from "./program.ts";

export const right = {
  "with places": written(
    `function countLooks(werte, grenze) {
  for (let i = 0; i < werte.length; i++) if (!(werte[i] < grenze)) return i + 1
  return werte.length
}`,
    `def count_looks(werte, grenze):
    for i in range(len(werte)):
        if not werte[i] < grenze: return i+1
    return len(werte)`,
  ),
  "with a return for the break": changed(["break", "return looks"]),
};

export const wrong = {
  "uncut-uncounted": changed(["return looks", "return 0"], ["break", "return looks"]),
  "always-zero": changed(["return looks", "return 0"]),
  "no-answer": changed(["return looks", "return"]),
  "never-cuts": changed(["break", "continue"]),
  "always-cuts": changed(["looks + 1", "1"]),
  "counted-late": changed(["break", "return looks - 1"]),
  "tie-goes-on": changed([">=", ">"]),
  "cut-reversed": changed([">=", "<="]),
};

export const unnamed = { "beginning at 1": changed(["looks = 0", "looks = 1"]) };
