// Classes that a teacher has asked this device to keep. They are large, so no other page reads them.
import { createStore } from "idb-keyval";
import { learner } from "./journal.ts";

export const keptClasses = createStore(`${learner()}move-by-move-classes`, "classes");

/** In `sessionStorage`: points and comments, without names. */
export const jottingsKey = `${learner()}move-by-move:marks`;

export interface KeptClass {
  title: string;
  pupils: number;
  at: number;
  /** The class file. */
  text: string;
}
