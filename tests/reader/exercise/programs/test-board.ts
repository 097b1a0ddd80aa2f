import { changed, written } from "./program.ts";

const first = (typescript, python) =>
  changed(
    ["3 - player;", `3 - player; ${typescript}`],
    ["3 - player\n", `3 - player\n    ${python}\n`],
  );

export const right = {
  "with the start task's count": changed(
    [/openLines/g, "countOpen"],
    [/open_lines/g, "count_open"],
  ),
  "with more for a sooner win": changed(
    [/WIN;/g, "WIN * (1 + board.filter((m) => !m).length);"],
    [/WIN\n/g, "WIN * (1 + board.count(0))\n"],
  ),
  "line by line": written(
    `function testBoard(b, p) {
  let sum = 0;
  for (const marks of LINIEN.map((line) => line.map((f) => b[f]))) {
    if (marks[0] && new Set(marks).size === 1) return marks[0] === p ? 9 : -9;
    sum += marks.includes(p) - marks.includes(3 - p);
  }
  return sum;
}`,
    `def test_board(b, p):
    total = 0
    for marks in ({b[f] for f in line} for line in LINIEN):
        if marks in ({1}, {2}): return 9 if p in marks else -9
        total += (p in marks) - (3 - p in marks)
    return total`,
  ),
};

export const wrong = {
  "no-estimate": changed(["mine - theirs", "0"]),
  "loss-for-all": changed(["mine - theirs", "-WIN"]),
  "no-answer": changed([/return .*/g, "return;"]),
  "full-before-win": first("if (!board.includes(0)) return 0;", "if 0 not in board: return 0"),
  "draw-not-zero": changed(
    ["return mine - theirs;", "return board.includes(0) ? mine - theirs : -1;"],
    ["return mine - theirs\n", "return mine - theirs if 0 in board else -1\n"],
  ),
  "lines-alone": changed([/.*WIN.*\n/g, ""]),
  "no-loss": changed([/.*-WIN.*\n/, ""]),
  "win-too-small": changed([/WIN/g, "1"]),
  "lines-reversed": changed(["mine - theirs", "theirs - mine"]),
  "own-lines-only": changed(["mine - theirs", "mine"]),
  "player-ignored": first(
    "return wonLine(board, 1) ? WIN : wonLine(board, 2) ? -WIN : openLines(board, 1) - openLines(board, 2);",
    "player, other = 1, 2",
  ),
};

export const unnamed = { "a sum": changed(["mine - theirs", "mine + theirs"]) };
