/** What gives an answer away. A cell can add to it with `data-spoiler`. */
const SPOILERS = [
  "[data-spoiler]",
  "[aria-live]",
  '[role="status"]',
  ".code-badge",
  ".field-note",
  ".board-line",
  ".board-thread",
  ".split .imagined",
  ".node-value",
  ".node-kept",
  ".node-hidden > rect",
  ".overview text",
  ".overview-key",
  ".bars",
  ".bar",
  ".bar-shares",
  ".thumbnails",
  ".editor",
  ".easier",
  ".solution",
  "tbody td",
  // A mistake is guessed from its case.
  "dd:not([data-common] *)",
].join();

/** A question keeps its answer to itself, and gives it to the clicker. */
export function isQuestion(cell: Element): boolean {
  return cell.matches("[data-question]");
}

/** Whether there is something to cover. In a game there is not. */
export function hasAnswer(cell: Element): boolean {
  return (
    !isQuestion(cell) &&
    !cell.matches('[data-cell="play"]') &&
    cell.querySelector(SPOILERS) !== null
  );
}

/** The rule that hides them. It is made here so that there is one list, and it follows new elements. */
export function coverRule(): HTMLStyleElement {
  const style = document.createElement("style");
  style.textContent = `[data-covered] .cell:not(dialog *) :is(${SPOILERS}) { visibility: hidden }`;
  return style;
}
