import { openLines, WIN } from "@src/engine/games/tic-tac-toe.ts";
import { LINIEN, wonLine } from "@src/engine/lines.ts";
import { statusOf } from "@src/games/tic-tac-toe/position.ts";
import { allPositions } from "@src/games/tic-tac-toe/reachable.ts";
import type { Finding } from "@src/reader/exercise/exercise.ts";
import { gotFrom } from "@src/reader/exercise/spelling.ts";
import type { Survey } from "@src/reader/exercise/survey.ts";
import type { Task } from "@src/reader/exercise/task.ts";
import { scoring } from "../scoring.ts";
import type { ScoreAnswer, ScoreCase } from "./given.ts";

type Seen = Survey<ScoreCase, ScoreAnswer>;

/** 1 if the player has won, −1 if the other has, else 0. */
const outcomeOf = ({ board, player }: ScoreCase): number =>
  wonLine(board, player) ? 1 : wonLine(board, 3 - player) ? -1 : 0;

const leadOf = ({ board, player }: ScoreCase): number =>
  openLines(board, player) - openLines(board, 3 - player);

/** Any score for a win will do that no count of open lines can reach. */
function fits(input: ScoreCase, value: unknown): boolean {
  const outcome = outcomeOf(input);
  if (typeof value !== "number") return false;
  return outcome ? outcome * value > LINIEN.length : value === leadOf(input);
}

function wrongScore(input: ScoreCase): Omit<Finding, "got"> {
  const { board, player } = input;
  const outcome = outcomeOf(input);
  if (outcome) {
    const line = wonLine(board, outcome > 0 ? player : 3 - player) as number[];
    const key = outcome > 0 ? "won" : "lost";
    return {
      wanted: { key: `${key}Score`, facts: { most: LINIEN.length } },
      because: { key, facts: { player, line } },
      drawn: { lines: [line] },
    };
  }
  const [mine, theirs] = [player, 3 - player].map((side) => openLines(board, side));
  return {
    wanted: { anyOf: [mine - theirs] },
    because: { key: "lines", facts: { player, mine, theirs, value: mine - theirs } },
  };
}

const estimates = (seen: Seen, estimate: (input: ScoreCase) => number): boolean =>
  seen.always((input, { value }) => outcomeOf(input) !== 0 || value === estimate(input));

export const task: Task<ScoreCase, ScoreAnswer> = {
  ...scoring("testBoard", allPositions),
  given: ["LINIEN", "WIN", "wonLine", "openLines", "countOpen"],
  entry: "askTestBoard",
  easier: "gaps",
  board: "-O--X----",
  // The point for each free field comes later in the chapter.
  solution: (engine) => engine.replace(/^.* @(free|win-score)\n/gm, "").replace(/\bwin\b/g, "WIN"),
  judge(input, answer) {
    const { value, left } = answer;
    const got = gotFrom(answer);
    if (!fits(input, value)) return { got, ...wrongScore(input), left };
    return left === undefined ? undefined : { got, because: { key: "boardChanged" }, left };
  },
  mistakes: {
    "no-answer": (seen) => seen.always((_, { value }) => (value ?? null) === null),
    "full-before-win": (seen) =>
      seen.failsExactly((input) => outcomeOf(input) !== 0 && !input.board.includes(0)),
    "draw-not-zero": (seen) => seen.failsExactly(({ board }) => statusOf(board) === "draw"),
    "lines-alone": (seen) => seen.always((input, { value }) => value === leadOf(input)),
    "no-loss": (seen) => seen.failsExactly((input) => outcomeOf(input) < 0),
    "win-too-small": (seen) =>
      seen.failsOnly(
        (input, { value, left }) =>
          !left && typeof value === "number" && outcomeOf(input) * value > 0,
      ),
    "no-estimate": (seen) => estimates(seen, () => 0),
    "loss-for-all": (seen) =>
      seen.failsOnly((input, { value }) => outcomeOf(input) === 0 && value === -WIN),
    "lines-reversed": (seen) => estimates(seen, (input) => 0 - leadOf(input)),
    "own-lines-only": (seen) => estimates(seen, ({ board, player }) => openLines(board, player)),
    "player-ignored": (seen) =>
      [1, 2].some((player) =>
        seen.always(({ board }, { value }) => fits({ board, player }, value)),
      ),
  },
  remark({ answered }) {
    const wins = answered.filter(({ input }) => outcomeOf(input) > 0);
    return new Set(wins.map(({ answer }) => answer.value)).size === 1
      ? { key: "alike" }
      : undefined;
  },
};
