import { forksOn } from "@src/games/tic-tac-toe/forks.ts";
import { type Board, winningFields, withMark } from "@src/games/tic-tac-toe/position.ts";
import type { Finding } from "@src/reader/exercise/exercise.ts";
import { BASICS, freeOn, isQuiet, type MethodTask } from "@src/reader/exercise/kinds/method.ts";
import { ANY_ORDER, asking } from "@src/reader/exercise/kinds/question.ts";

/** X's forks after a 2 on this field. Unless `any` will do, they leave O no win of its own. */
function forksAfter(board: Board, field: number, any = false): number[] {
  const after = withMark(board, field, 2);
  return forksOn(after, 1).filter(
    (fork) => any || winningFields(withMark(after, fork, 1), 2).length === 0,
  );
}

const where =
  (test: (board: Board, field: number) => boolean) =>
  (board: Board): number[] =>
    freeOn(board).filter((field) => test(board, field));

const safe = where((board, field) => forksAfter(board, field).length === 0);

/** Shows a fork after a losing move: if possible after one of the `listed`. */
function explain(board: Board, listed: unknown = []): Pick<Finding, "because" | "drawn"> {
  const losing = freeOn(board).filter((free) => !safe(board).includes(free));
  const field = losing.find((free) => [listed].flat().includes(free)) ?? losing.at(0);
  if (field === undefined) return { because: { key: "allSafe" } };
  const [fork] = forksAfter(board, field);
  return {
    because: { key: "forked", facts: { field, fork } },
    drawn: { here: safe(board), imagined: { [field]: 2, [fork]: 1 } },
  };
}

const question = asking({
  name: "ohneGabel",
  meets: isQuiet,
  right: safe,
  reading: ANY_ORDER,
  explain,
  mistaken: {
    "forks-avoided": where((board, field) => !forksOn(board, 1).includes(field)),
    "own-threat-ignored": where((board, field) => forksAfter(board, field, true).length === 0),
    "any-threat-saves": where(
      (board, field) =>
        winningFields(withMark(board, field, 2), 2).length > 0 ||
        forksAfter(board, field).length === 0,
    ),
    "fork-fields": (board) => forksOn(board, 1),
    "losing-fields": where((board, field) => forksAfter(board, field).length > 0),
  },
});

export const task: MethodTask = {
  ...question,
  judge(input, answer, all) {
    const finding = question.judge(input, answer, all);
    return finding?.wanted ? { ...finding, ...explain(input.board, answer.value) } : finding;
  },
  level: "further",
  given: [...BASICS, "Spiel.probe", "Spiel.gewinnZug", "Spiel.drohungen"],
  easier: "gaps",
  board: "XOX-O--X-",
};
