// The lessons' questions among the saved answers.

/** A question that has moved to another chapter stays saved under its first. */
const MOVED = [{ board: "--O--XOXX", from: "select-move", to: "scoring" }];

/**
 * Another question stands in their place. Each asked for the field that `player` takes. Their answers
 * show in "My notebook", and do not count as the new question's.
 */
export const REPLACED = [
  { slug: "free-fields", board: "X-O-X----", player: "first-free" },
  { slug: "win-check", board: "XXO-OX---", player: "probing" },
] as const;

/**
 * A question is named by its chapter, its board and what it asks, never by its place or wording.
 * So it keeps its answer in every language, and when a lesson is rearranged.
 */
export function questionId(slug: string, board: string, asks: string | number | boolean): string {
  const moved = MOVED.find((one) => one.to === slug && one.board === board);
  return `question/${moved?.from ?? slug}/${board}/${asks}`;
}

/** The chapter that asks the question which a saved entry answers. */
export function chapterAsking(entry: string): string | undefined {
  if (REPLACED.some(({ slug, board }) => entry === `answer/${questionId(slug, board, "tap")}`))
    return undefined;
  const [, slug, board] = entry.match(/^answer\/question\/([^/]+)\/([^/]*)/) ?? [];
  return MOVED.find((one) => one.from === slug && one.board === board)?.to ?? slug;
}

/** How many questions a lesson's text asks. */
export function countQuestions(mdx: string): number {
  return mdx.match(/^<(Predict|FillIn)\b/gm)?.length ?? 0;
}

/** What a `Predict` stores: the tapped field or the chosen value. */
export interface Predicted {
  given?: unknown;
  revealed?: boolean;
  done?: boolean;
}

/** What a `FillIn` stores: how many of its steps are done, and the wrong answer just given. */
export interface FilledIn {
  filled?: unknown;
  wrong?: unknown;
  done?: boolean;
}
