import type { Line } from "@src/teaching/classroom/boxes.ts";
import type { Column, Subject } from "@src/teaching/classroom/columns.ts";
import type { Grading } from "@src/teaching/classroom/grading.ts";
import type { HandIn } from "@src/teaching/classroom/roll.ts";
import type { DeskWords } from "./words.ts";

/** What all parts of the overview get. */
export interface TableProps {
  lines: Line[];
  /** Those that are shown. */
  columns: Column[];
  /** All of them together. */
  whole: Subject;
  grading: Grading;
  words: DeskWords;
  /** Opens a pupil at a column's id. Without one, at their notebook and the overall comment. */
  onOpen(handIn: HandIn, task?: string): void;
}
