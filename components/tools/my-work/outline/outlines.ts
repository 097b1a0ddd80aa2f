import { boardOf } from "@src/games/tic-tac-toe/notation.ts";
import { fieldsOf } from "@src/games/tic-tac-toe/position.ts";
import { type Explainer, explainMove } from "@src/narration/explain-move.ts";
import type { Asked, Outline } from "@src/reader/notebook/contents.ts";
import { questionId, REPLACED } from "@src/reader/saved/questions.ts";
import { chaptersIn } from "@src/site/chapters.ts";
import { wordsIn } from "@src/words/languages.ts";

/** Every free field, and whether it is the one to tap. */
export function tappable(board: number[], tap: Explainer, lang: string): Asked["choices"] {
  const words = wordsIn(lang, "board", "explain");
  return fieldsOf(board, 0).map((value) => ({ value, right: tap(board, value, words).right }));
}

/** The questions that an earlier release asked in a chapter. */
function replacedIn(chapter: string, lang: string): Asked[] {
  return REPLACED.filter(({ slug }) => slug === chapter).map(({ slug, board, player }) => ({
    id: questionId(slug, board, "tap"),
    text: wordsIn(lang, "myNotebook").myNotebook.replaced[slug],
    board: boardOf(board),
    choices: tappable(boardOf(board), explainMove(player), lang),
  }));
}

/** A stop, after its drawing if it has one. */
const STOP = /(<svg class="miniature"(?:(?!<\/svg>).)*<\/svg>)?\s*<hr data-stop="([^"]*)"/gs;

/** Reads the stops out of what `Lessons.astro` renders. */
export async function outlinesIn(html: string, lang: string): Promise<Outline[]> {
  const lessons = html.split("data-lesson-ends");
  return (await chaptersIn(lang)).map(({ number, slug, title, exercises }, i) => {
    const stops = [...lessons[i].matchAll(STOP)].map(([, drawing, text]) => {
      const stop = JSON.parse(decodeURIComponent(text));
      if (typeof stop === "string") return stop;
      const { named, ...asked } = stop;
      return { id: questionId(slug, named[0], named[1]), drawing, ...asked };
    });
    return {
      number,
      slug,
      title,
      exercises: exercises.map(({ id, title }) => ({ id, title })),
      stops: [...stops, ...replacedIn(slug, lang)],
    };
  });
}
