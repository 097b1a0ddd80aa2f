// Puts a feedback file into a pupil's work on this device. It adds one entry, and touches no other.
import { loadWork, pupils, workOf } from "../saved/device.ts";
import { learner } from "../saved/journal.ts";
import { pupilId } from "../saved/store.ts";
import { isBlank } from "../saved/work.ts";
import { type Feedback, withFeedback } from "./feedback.ts";

/**
 * Whose it is, if that is beyond doubt. On an empty device it takes the id of the work that was handed
 * in, so that this joins it when it is loaded.
 */
export function ownerOf(feedback: Feedback): string | undefined {
  const known = pupils().find((id) => feedback.pupils.includes(id));
  // A platform's login opens no pupil but its own.
  const isFree = !learner() && isBlank(workOf(pupilId()));
  return known ?? (isFree ? (feedback.pupils[0] ?? pupilId()) : undefined);
}

/** Resolves to the cause, if it was not loaded. */
export async function loadFeedback(feedback: Feedback, pupil: string): Promise<"full" | undefined> {
  const work = withFeedback(workOf(pupil), feedback);
  return (await loadWork(work)) ? undefined : "full";
}
