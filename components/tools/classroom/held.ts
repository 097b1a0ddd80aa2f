// The class that the page holds, and the ways to change it.
import type { Assignment } from "@src/reader/assignment/assignment.ts";
import type { Examining } from "@src/teaching/classroom/examining.ts";
import type { Grading } from "@src/teaching/classroom/grading.ts";
import type { ClassRecord } from "@src/teaching/classroom/record.ts";
import type { Corrections, Roll } from "@src/teaching/classroom/roll.ts";
import type { DeskWords } from "./words.ts";

/** Where the class is, besides this tab. */
export interface Safety {
  /** The teacher's answer on whether this device may keep it. */
  keeping?: boolean;
  /** The key of the kept class that this one was opened from. */
  from?: string;
  /** The class as it last went into a file, and into the device's storage. */
  filed?: ClassRecord;
  kept?: ClassRecord;
  /** Its points and comments would outlast a reload. */
  jotted?: boolean;
}

export interface Held extends Roll, Safety {
  words: DeskWords;
  record: ClassRecord;
  examining: Examining;
}

export interface Changes {
  correct(said: Corrections): void;
  grade(change: (grading: Grading) => Grading): void;
  vouch(copy: Assignment): void;
  secure(safety: Safety): void;
}
