/**
 * Links name a section by its number, so it keeps that when others are added or moved. These
 * pages' numbers, from top to bottom, are no longer 1, 2, 3… One that is missing has gone to
 * another page, and is now the id of a sentence that links there.
 */
const NUMBERS: Record<string, number[]> = {
  board: [2, 5, 1, 4, 6],
  "free-fields": [1, 2, 5, 3, 4],
  "win-check": [1, 2, 4, 5],
  "game-tree": [6, 1, 2, 3, 4, 5],
  scoring: [1, 2, 3, 4, 5, 7, 6],
  "select-move": [1, 6, 7, 2, 4, 5],
  pruning: [1, 2, 6, 3, 4, 5],
  home: [2, 1],
  "my-work": [1, 4, 2, 3, 5],
  privacy: [1, 4, 2, 3],
  teachers: [2, 7, 3, 8, 1],
  ...Object.fromEntries(
    [1, 2, 3, 4, 5, 6, 7, 8].map((lesson) => [`teachers/lesson-${lesson}`, [1, 2, 3, 4, 5, 7, 6]]),
  ),
};

/** The number in `#part-3` for each of a page's sections. */
export function sectionNumbers(slug: string, count: number): number[] {
  const numbers = NUMBERS[slug] ?? Array.from({ length: count }, (_, i) => i + 1);
  if (numbers.length === count) return numbers;
  throw new Error(`"${slug}" has ${count} sections. Give each a number in src/site/sections.ts.`);
}
