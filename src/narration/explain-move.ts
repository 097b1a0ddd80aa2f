import type { Picture } from "../games/tic-tac-toe/picture.ts";
import { type Board, linesThrough, turnOf, winningFields } from "../games/tic-tac-toe/position.ts";
import { type RulePlayer, reasonOf, ruleRun } from "../games/tic-tac-toe/rule-run.ts";
import { fill, mark } from "../words/fill.ts";
import type { Words } from "../words/words.ts";
import { lineName } from "./line-check.ts";

/** What a prediction cell says and draws after one answer. */
export interface Verdict {
  right: boolean;
  why: string;
  picture: Picture;
}

/** Judges a tap on a free field. */
export type Explainer = (board: Board, field: number, words: Words<"board" | "explain">) => Verdict;

/** For the question "which field will this player return?". The answer comes from a real run. */
export function explainMove(player: Exclude<RulePlayer, "swapped">): Explainer {
  return (board, field, words) => {
    const run = ruleRun({ player, board, seed: 0 });
    const [answer, reason] = [run.result, reasonOf(run)];
    if (reason === "random") throw new Error("The move is drawn at random: nobody can predict it.");
    const me = turnOf(board);
    const you = 3 - me;
    const [wins, blocks] = [me, you].map((who) => linesThrough(board, field, who));
    const [, second] = winningFields(board, reason === "win" ? me : you);
    const verdict = (key: keyof typeof words.explain.move, drawn: Partial<Picture>): Verdict => ({
      right: field === answer,
      why: fill(words.explain.move[key], {
        me: mark(me),
        you: mark(you),
        field,
        answer,
        second,
        line: drawn.lines?.[0] && lineName(drawn.lines[0], words),
      }),
      picture: { board, imagined: { [field]: me }, ...drawn },
    });

    if (reason === "first") {
      if (field === answer) return verdict("first", { here: [field] });
      if (wins.length > 0) return verdict("winUnseen", { lines: wins });
      return blocks.length > 0
        ? verdict("blockUnseen", { lines: blocks })
        : verdict("notFirst", {});
    }
    if (reason === "win") {
      if (field === answer) return verdict(second ? "firstWin" : "win", { lines: wins });
      if (wins.length > 0) return verdict("laterWin", { lines: wins });
      return blocks.length > 0 ? verdict("blockTooLate", { lines: blocks }) : verdict("noWin", {});
    }
    if (field === answer && second) return verdict("firstBlock", { lines: blocks, here: [second] });
    if (blocks.length > 0)
      return verdict(field === answer ? "block" : "laterBlock", { lines: blocks });
    const imagined = { [field]: me, [answer]: you };
    return verdict("noBlock", { imagined, lines: linesThrough(board, answer, you) });
  };
}
