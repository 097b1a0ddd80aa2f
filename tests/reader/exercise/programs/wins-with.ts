import { changed, from, written } from "./program.ts";

const guarded = written(
  `function winsWith(m, takes) {
  if (m <= 0) return false
  let gut = false
  for (let i = 0; i < takes.length; i++) {
    if (takes[i] > m) continue
    if (winsWith(m - takes[i], takes) == false) gut = true
  }
  return gut
}`,
  `def wins_with(m, takes):
  if m <= 0: return False
  gut = False
  for i in range(len(takes)):
    if takes[i] > m: continue
    if wins_with(m - takes[i], takes) == False: gut = True
  return gut`,
);

export const right = {
  "sorting the moves": from(
    guarded,
    ["continue", "break"],
    [/( +)(let )?gut = .alse/, "$1takes.sort()\n$&"],
  ),
  "with a flag": guarded,
  "where taking too many loses": written(
    "const winsWith = (m, t) => m < 0 || t.some((x) => !winsWith(m - x, t))",
    "def wins_with(m, t): return m < 0 or not all([wins_with(m - x, t) for x in t])",
  ),
};

export const wrong = {
  "no-answer": written("function winsWith(m, t) { m - 1 }", "def wins_with(m, t): pass"),
  "never-wins": changed([/!(?=wins)|not /, ""]),
  "takes-too-many": from(guarded, [/.*continue\n/, ""]),
  "never-the-last": changed([">= 0", "> 0"]),
  "first-move": from(guarded, [/if \(?(wins.*\)) == (.alse).*/, "return $1 == $2"]),
  "last-move": from(guarded, [/if \(?(wins.*\)) == (.alse).*/, "gut = $1 == $2"]),
  "stops-at-misfit": from(guarded, ["continue", "break"]),
  "old-rules": changed([/(of|in) takes/, "$1 [1, 2]"]),
};
