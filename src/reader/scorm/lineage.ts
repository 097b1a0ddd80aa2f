// A platform keeps one text and forgets the rest. So each text names those that went into it, and a
// device that finds its own among them can tell work that was continued from work that was done twice.
import { fingerprint } from "../saved/fingerprint.ts";
import type { Base } from "../saved/merge.ts";
import { readSuspended } from "./suspended.ts";

/** More devices than a pupil has. Of one that is forgotten, more is kept than needs to be. */
const MOST = 6;

/** For the platform's text `stored` and the text that this device `sent` last, which may be none. */
export function lineageOf(stored: string, sent: string): { after: string[]; base?: Base } {
  const found = readSuspended(stored);
  const known = [fingerprint(stored), ...(found.after ?? [])];
  const ours = fingerprint(sent);
  return {
    after: found.parcels.length > 0 ? known.filter((one) => one !== ours).slice(0, MOST) : [],
    base: known.includes(ours) ? new Map(readSuspended(sent).parcels.flat()) : undefined,
  };
}
