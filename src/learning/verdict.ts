import type { Examination } from "../analysis/examine.ts";
import type { Standing } from "./training.ts";

/** What the examiner last found, on all sides together. A learner that is not examined has none. */
export function verdictOn({
  examined,
}: Pick<Standing, "examined">): "beaten" | "unbeatable" | undefined {
  if (examined.length === 0) return undefined;
  return examined.some(({ loss }) => loss) ? "beaten" : "unbeatable";
}

/** The shortest of the games that the examiner has won, and the learner's side in it. */
export function shortestLoss(
  examined: Standing["examined"],
): (NonNullable<Examination["loss"]> & { side: number }) | undefined {
  return examined
    .flatMap(({ side, loss }) => (loss ? [{ side, ...loss }] : []))
    .sort((a, b) => a.moves.length - b.moves.length)[0];
}
