// The pupil whom the platform has logged in, and their work on this device.
import { digest } from "ohash/crypto";
import { CODE_LANGUAGE_KEY } from "../../reader/code-language.ts";
import { loadWork, workOf } from "../../reader/saved/device.ts";
import { fingerprint } from "../../reader/saved/fingerprint.ts";
import { note } from "../../reader/saved/journal.ts";
import { flush, put, reread } from "../../reader/saved/shelf.ts";
import {
  OPEN,
  opened,
  randomId,
  read,
  save,
  saved,
  UNREADABLE,
  write,
} from "../../reader/saved/store.ts";
import { CODE_LANGUAGE, NICKNAME_LENGTH } from "../../reader/saved/work.ts";
import type { Platform } from "../../reader/scorm/platform.ts";
import type { Report } from "../../reader/scorm/report.ts";

const DEVICE = "move-by-move:device:id";
const SENT = "move-by-move:device:sent";

export interface Learner {
  /** The same on every device. It is the id of their work, and names their storage. */
  pupil: string;
  name: string;
}

/** The name counts too, because two schools on one server may both have a pupil with the login `7`. */
export function learnerOn(platform: Platform): Learner {
  const [id, name] = ["id", "name"].map((part) => platform.get(`cmi.core.student_${part}`));
  const hash = digest(JSON.stringify([location.host, id, name])).replace(/[-_]/g, "");
  return {
    pupil: id || name ? hash.slice(0, 16) : randomId(),
    // The standard has "Last, First".
    name: name.split(",").reverse().join(" ").replace(/\s+/g, " ").trim(),
  };
}

/** Joins the platform's copy to this device's, and opens the result. Nothing, if the storage is full. */
export async function openLearner(
  { pupil, name }: Learner,
  report: Report,
): Promise<{ differed: boolean } | undefined> {
  // However long it takes: the platform's older entries must not be written over newer ones unseen.
  await Promise.all([opened(), reread()]);
  const { stored, found } = report;
  if (found.cause && found.cause !== "newer")
    put([`${UNREADABLE}suspend_data:${fingerprint(stored)}`, stored]);
  const { work, differed } = report.join(workOf(pupil), read(SENT)?.value?.toString());
  if (!(await loadWork(work))) return undefined;
  if (name && saved("nickname") === undefined) save("nickname", name.slice(0, NICKNAME_LENGTH));
  if (saved(CODE_LANGUAGE)) note(CODE_LANGUAGE_KEY, String(saved(CODE_LANGUAGE)));
  await flush();
  return { differed };
}

/** The next launch tells by it what has changed on which side. A device that was cleared stays empty. */
export function recordSent({ confirmed }: Report): void {
  if (read(OPEN) && confirmed && confirmed !== read(SENT)?.value) write(SENT, confirmed);
}

/** A random name, by which the platform's copy can say that more of the work is here. */
export function deviceId(): string {
  if (!read(DEVICE)) write(DEVICE, randomId().slice(0, 8));
  return String(read(DEVICE)?.value);
}
