import { changed, written } from "./program.ts";

const counts = (typescript, python) =>
  changed(["!marks.includes(other)", typescript], ["other not in marks", python]);

export const right = {
  "counting down": written(
    `function countOpen(brett, s) {
  let n = 8
  for (let i = 0; i < 8; i++) {
    let zu = false
    for (const f of LINIEN[i]) if (brett[f] != 0 && brett[f] != s) zu = true
    if (zu == true) n--
  }
  return n
}`,
    `def count_open(brett, s):
  n=8
  for linie in LINIEN:
    for f in linie:
      if brett[f]!=0 and brett[f]!=s:
        n-=1
        break
  return(n)`,
  ),
  "in one line": written(
    "const countOpen = (b, p) => LINIEN.filter((l) => l.every((f) => b[f] !== 3 - p)).length;",
    "def count_open(b, p): return sum(all(b[f] != 3 - p for f in l) for l in LINIEN)",
  ),
};

export const wrong = {
  "fields-for-marks": changed([/board\[(.)\]/g, "$1"]),
  "always-zero": changed(["return count", "return 0"]),
  "no-answer": changed([/return count/, "return"]),
  "other-side": changed(["3 - player", "player"]),
  "blocked-lines": counts("marks.includes(other)", "other in marks"),
  "empty-missed": counts("$& && marks.includes(player)", "$& and player in marks"),
  "every-line": counts("marks", "marks"),
  "one-line": changed(["of LINIEN", "of [LINIEN[0]]"], ["in LINIEN", "in LINIEN[:1]"]),
};

export const unnamed = { "two for each": changed(["count + 1", "count + 2"]) };
