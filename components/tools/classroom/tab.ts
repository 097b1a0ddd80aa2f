// The tab's own storage, which outlasts a reload and ends with the tab.
import { jottingsKey } from "@src/reader/saved/kept.ts";
import type { Jottings } from "@src/teaching/classroom/jottings.ts";

export function inTab(): Jottings {
  try {
    const { files, worth } = JSON.parse(sessionStorage.getItem(jottingsKey) ?? "");
    return { files: [...files], worth: [...worth] };
  } catch {
    return { files: [], worth: [] };
  }
}

/** False if the browser refuses them. */
export function putInTab(jottings: Jottings): boolean {
  try {
    if (jottings.files.length > 0) sessionStorage.setItem(jottingsKey, JSON.stringify(jottings));
    else sessionStorage.removeItem(jottingsKey);
    return true;
  } catch {
    return false;
  }
}
