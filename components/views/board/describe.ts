import { markOf } from "@src/games/match.ts";
import type { Picture } from "@src/games/tic-tac-toe/picture.ts";
import { fill } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";

function contentOf(picture: Picture, field: number, { board: say }: Words<"board">): string {
  const [real, thought] = [picture.board[field], picture.imagined?.[field]];
  return real ? markOf(real) : thought ? fill(say.imagined, { mark: markOf(thought) }) : say.free;
}

/** A field, for a screen reader. What can be read on it comes in one piece, so that voice control finds it. */
export function describeField(picture: Picture, field: number, words: Words<"board">): string {
  const note = picture.notes?.[field];
  return fill(words.board.field, {
    field: note ? `${field}, ${note}` : field,
    content: contentOf(picture, field, words),
  });
}

/** A whole board, row by row, for a screen reader. */
export function describeBoard(picture: Picture, words: Words<"board">): string {
  const contents = picture.board.map((_, field) => {
    const [content, note] = [contentOf(picture, field, words), picture.notes?.[field]];
    return note ? `${content} (${note})` : content;
  });
  const rows = [0, 3, 6].map((first) => contents.slice(first, first + 3).join(", "));
  return fill(words.board.described, { rows: rows.join("; ") });
}
