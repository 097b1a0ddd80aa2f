// All of the page that is fetched only once there are files.
import type { Assignment } from "@src/reader/assignment/assignment.ts";
import { storedDraft } from "@src/teaching/assign/draft.ts";
import { codeTaskOf } from "@src/teaching/assign/finish.ts";
import { copiesFrom } from "@src/teaching/classroom/assigned.ts";
import type { HandIn } from "@src/teaching/classroom/roll.ts";
import { loadWords } from "@src/words/load.ts";
import { type ClassroomWords, DESK_WORDS, type DeskWords } from "./words.ts";

export { opened } from "@src/reader/saved/store.ts";
export { Examining } from "@src/teaching/classroom/examining.ts";
export { takeIn } from "@src/teaching/classroom/intake.ts";
export { jottingsOf, rejoined } from "@src/teaching/classroom/jottings.ts";
export { NO_CLASS, withCopies } from "@src/teaching/classroom/record.ts";
export { corrected, rollOf } from "@src/teaching/classroom/roll.ts";
export { playersIn } from "@src/teaching/classroom/texts.ts";
export { Discard } from "./Discard.tsx";
export { Overview } from "./Overview.tsx";

/** The teacher's copy, if the assignment is still the draft in this browser. */
export function draftedCopies(handIns: HandIn[], copies: Assignment[]): Assignment[] {
  const tasks = storedDraft().own.flatMap((task) => (task.kind === "code" ? codeTaskOf(task) : []));
  return copiesFrom(tasks, handIns, copies);
}

export async function withDeskWords(words: ClassroomWords): Promise<DeskWords> {
  return { ...words, ...(await loadWords(words.lang, ...DESK_WORDS)) };
}
