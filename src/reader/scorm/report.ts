// One launch's dealings with the platform: what it held, and what it is told.
import { CODE_LANGUAGES } from "../../code/job.ts";
import { entryName } from "../saved/authorship.ts";
import { compare, likelyNewer, merge } from "../saved/merge.ts";
import type { Work } from "../saved/work.ts";
import { lineageOf } from "./lineage.ts";
import { fitted, type Left, parcelsOf } from "./parcels.ts";
import type { Platform } from "./platform.ts";
import { readSuspended, type Suspended } from "./suspended.ts";

/** In characters: Moodle's default, and the least that the standard allows. No call tells which holds. */
const ROOMS = [64_000, 4096];

const DATA = "cmi.suspend_data";
const STATUS = "cmi.core.lesson_status";
const SCORE = "cmi.core.score";

export interface Outcome {
  /** `refused`: it has not confirmed. `held`: its copy cannot be read, and is left as it is. */
  sent: Left | "refused" | "held";
  solved: number;
}

/** With the pupil's own code or as a puzzle, in either code language. A copied solution earns nothing. */
function isSolved({ entries }: Work, id: string): boolean {
  return ["passed", "solved"].some((kind) =>
    CODE_LANGUAGES.some((language) => entries.get(entryName(kind, { language, id }))?.value),
  );
}

export class Report {
  /** As the platform had it at the launch. */
  readonly stored: string;
  readonly found: Suspended;
  /** The last text that the platform has confirmed in this launch. */
  confirmed?: string;
  private after: string[] = [];
  private readonly platform: Platform;
  private readonly core: string[];
  private rooms: number[];

  /** `core` are the ids of the tasks that make the score. */
  constructor(platform: Platform, core: string[]) {
    this.platform = platform;
    this.core = core;
    this.stored = platform.get(DATA);
    this.found = readSuspended(this.stored);
    // A platform that has cut a text unasked will do so again.
    const most =
      this.found.cause === "cut" ? Math.max(this.stored.length, ...ROOMS.slice(-1)) : Infinity;
    this.rooms = ROOMS.filter((room) => room <= most);
    if (["", "not attempted", "browsed"].includes(platform.get(STATUS)))
      platform.set(STATUS, "incomplete");
    // Otherwise a platform may begin the next launch afresh.
    platform.set("cmi.core.exit", "suspend");
  }

  /**
   * The work `here` with the platform's copy, and whether something had to give way. `sent` is the
   * last text that the platform confirmed to this device.
   */
  join(here: Work, sent = ""): { work: Work; differed: boolean } {
    const { after, base } = lineageOf(this.stored, sent);
    const theirs = { ...here, entries: new Map(this.found.parcels.flat()) };
    this.after = after;
    return {
      work: merge(here, theirs, likelyNewer, base),
      differed: compare(here, theirs, base).differences.length > 0,
    };
  }

  /** Reports status and score and, unless told to `hold` the platform's copy, the work. */
  send(work: Work, device: string, hold = false): Outcome {
    const { platform, core, found } = this;
    const solved = [...new Set([...found.solved, ...core.filter((id) => isSolved(work, id))])];
    const count = core.filter((id) => solved.includes(id)).length;
    const score = Math.floor((100 * count) / core.length);
    // Neither a damaged copy nor a release with more tasks takes a mark away.
    if (score >= (Number(platform.get(`${SCORE}.raw`)) || 0)) {
      platform.set(`${SCORE}.min`, 0);
      platform.set(`${SCORE}.max`, 100);
      platform.set(`${SCORE}.raw`, score);
    }
    if (score === 100 && platform.get(STATUS) !== "passed") platform.set(STATUS, "completed");
    const sent = hold || found.cause === "newer" ? "held" : this.carry(work, solved, device);
    if (!platform.commit()) return { sent: "refused", solved: count };
    if (sent !== "held" && sent !== "refused") this.confirmed = platform.get(DATA);
    return { sent, solved: count };
  }

  private carry(work: Work, solved: string[], device: string): Outcome["sent"] {
    const parcels = parcelsOf(work);
    const summary = { solved, holders: this.found.holders, after: this.after };
    for (const [i, room] of this.rooms.entries()) {
      const { text, left } = fitted(summary, parcels, device, room);
      if (!text || !this.platform.set(DATA, text) || this.platform.get(DATA) !== text) continue;
      this.rooms = this.rooms.slice(i);
      return left;
    }
    return "refused";
  }
}
