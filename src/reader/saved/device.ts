// Everything on this device: its pupils, their whole work, and what cannot be read.
import { clear, delMany, setMany } from "idb-keyval";
import { filedKey } from "./filed.ts";
import { note, notedKeys } from "./journal.ts";
import { jottingsKey, keptClasses } from "./kept.ts";
import { RUNNING } from "./runs.ts";
import { DROPPED, database, flush, forget, get, isFull, keys, put, reread } from "./shelf.ts";
import {
  catchUp,
  type Entry,
  OPEN,
  PREFIX,
  pupilId,
  randomId,
  read,
  UNREADABLE,
  write,
} from "./store.ts";
import { isBlank, type Work } from "./work.ts";

export function workOf(pupil: string): Work {
  const prefix = `${PREFIX}${pupil}:`;
  const entries = new Map<string, Entry>();
  for (const key of keys(prefix)) {
    const entry = read(key);
    if (entry) entries.set(key.slice(prefix.length), entry);
  }
  return { pupil, entries };
}

/** The open pupil, and all others who have a name or some work. */
export function pupils(): string[] {
  const owners = keys(PREFIX).flatMap(
    (key) => key.slice(PREFIX.length).match(/^[\w-]+(?=:)/) ?? [],
  );
  const others = [...new Set(owners)].filter((id) => id !== pupilId() && !isBlank(workOf(id)));
  return [pupilId(), ...others];
}

export function openPupil(pupil: string): void {
  const left = workOf(pupilId());
  write(OPEN, pupil);
  if (left.pupil !== pupil && isBlank(left) && left.entries.size > 0)
    void drop([...left.entries.keys()].map((name) => `${PREFIX}${left.pupil}:${name}`));
  catchUp();
}

/** Stores a pupil's work and opens it: all of that, or, if the storage is full, nothing. */
export async function loadWork({ pupil, entries }: Work): Promise<boolean> {
  const texts: [string, string][] = [];
  for (const [name, { at, ...rest }] of entries) {
    const [key, text] = [`${PREFIX}${pupil}:${name}`, JSON.stringify({ at, ...rest })];
    const old = get(key);
    if (old && !read(key)) texts.push([`${UNREADABLE}${randomId()}:${key}`, old]);
    if (text !== old) texts.push([key, text]);
  }
  try {
    if (!noteAll(texts)) await setMany(texts, database);
  } catch (error) {
    if (isFull(error)) return false;
  }
  put(...texts);
  openPupil(pupil);
  return true;
}

export function removePupil(pupil: string): Promise<void> {
  const theirs = (key: string): boolean =>
    key.includes(`${PREFIX}${pupil}:`) ||
    key.startsWith(`${RUNNING}${pupil}:`) ||
    key === filedKey(pupil);
  return drop([...(pupil === pupilId() ? [OPEN] : []), ...ourKeys().filter(theirs)]);
}

export async function clearDevice(): Promise<void> {
  await drop(ourKeys());
  try {
    await clear(keptClasses).finally(() => sessionStorage.removeItem(jottingsKey));
  } catch {
    // Without a database, no class was kept.
  }
}

/** What is damaged, was set aside as damaged, or belongs to a later format: key and text. */
export function unreadable(): [string, string][] {
  const isLost = (key: string): boolean =>
    key.startsWith(PREFIX) ? !read(key) : /^move-by-move:(unreadable|\d+):/.test(key);
  return keys("move-by-move:")
    .filter(isLost)
    .map((key) => [key, get(key) ?? ""]);
}

function ourKeys(): string[] {
  try {
    return [...keys(""), ...notedKeys().filter((key) => key.startsWith("move-by-move:"))];
  } catch {
    return keys("");
  }
}

/** Whether the journal took all of it. If not, it is as before. */
function noteAll(texts: [string, string][]): boolean {
  const before = texts.map(([key]) => [key, note(key)] as const);
  if (texts.every(([key, text]) => note(key, text) === text)) return true;
  for (const [key, text] of before.reverse()) note(key, text);
  return false;
}

async function drop(all: string[]): Promise<void> {
  forget(all);
  for (const key of all) note(key, null);
  note(DROPPED, JSON.stringify(all));
  note(DROPPED, null);
  try {
    await delMany(all, database);
  } catch {
    // Without a database, the journal and memory held it all.
  }
  await flush();
  await reread();
}
