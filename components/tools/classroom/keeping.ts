import { download } from "@src/reader/saved/download.ts";
import { type KeptClass, keptClasses } from "@src/reader/saved/kept.ts";
import { askToPersist } from "@src/reader/saved/persist.ts";
import { randomId } from "@src/reader/saved/store.ts";
import { writeClassFile } from "@src/teaching/classroom/class-file.ts";
import { delMany, set } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import type { Changes, Held } from "./held.ts";

/** Milliseconds without typing, after which the class is written. */
const LULL = 400;

export const isSafe = ({ record, filed, kept, keeping }: Held): boolean =>
  record === filed || (record === kept && Boolean(keeping));

export function fileName(stem: string, heading: string): string {
  const title = heading.match(/[\p{L}\p{N}]+/gu) ?? [];
  return [stem, ...title, new Date().toLocaleDateString("sv")].join("-");
}

/** False if the class is too large for a file. */
export function saveClass(held: Held, secure: Changes["secure"]): boolean {
  const text = writeClassFile(held.record);
  if (!text) return false;
  download(`${fileName(held.words.grading.save.stem, held.record.grading.title)}.json`, text);
  secure({ filed: held.record });
  return true;
}

/** Keeps the class on the device while the teacher wants that. True if the device has refused it. */
export function useKeeping(held: Held, secure: Changes["secure"]): boolean {
  const { record, keeping, from, handIns } = held;
  // Each opening has a key of its own, so that two tabs cannot undo each other.
  const [key] = useState(randomId);
  const [failed, setFailed] = useState(false);
  const opened = from ? [from] : [];

  async function keep(): Promise<void> {
    const text = writeClassFile(record);
    if (!text) throw new Error("The class is too large.");
    const { title } = record.grading;
    const kept: KeptClass = { title, pupils: handIns.length, at: Date.now(), text };
    await set(key, kept, keptClasses);
    await delMany(opened, keptClasses);
    secure({ kept: record, from: undefined });
    void askToPersist();
  }
  async function forget(): Promise<void> {
    await delMany([key, ...opened], keptClasses);
    secure({ kept: undefined });
  }

  useEffect(() => {
    if (keeping === undefined) return;
    const write = (): Promise<void> =>
      (keeping ? keep() : forget()).then(
        () => setFailed(false),
        () => {
          setFailed(keeping);
          secure({ kept: undefined });
        },
      );
    const timer = setTimeout(write, keeping ? LULL : 0);
    return () => clearTimeout(timer);
  }, [keeping && record]);
  return failed;
}
