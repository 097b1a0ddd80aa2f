import { expect, test } from "vitest";
import { jottingsOf, rejoined } from "../../../src/teaching/classroom/jottings.ts";
import { NO_CLASS } from "../../../src/teaching/classroom/record.ts";
import { record } from "./samples.ts";

const NONE = { files: [], worth: [] };
const [anne, ben] = record.received;
const stored = (one, waiting = NONE) => JSON.parse(JSON.stringify(jottingsOf(one, waiting)));
const dropped = (...received) => ({ ...NO_CLASS, received });

test("the tab holds no name and no code, and the same file gets its notes back under any path", () => {
  expect(JSON.stringify(stored(record))).not.toMatch(/Gro|Ben|Cem|def /);
  const file = { ...anne, path: "download (1).json" };
  const [{ grading }, rest] = rejoined(dropped(ben, file), stored(record));
  expect(grading.notes).toEqual(record.grading.notes.map((note) => ({ ...note, file })));
  expect([grading.worth, rest]).toEqual([record.grading.worth, NONE]);
});

test("notes wait while another class is marked, and do not double those of a class file", () => {
  const [other, waiting] = rejoined(dropped(ben), stored(record));
  expect(other.grading).toEqual(NO_CLASS.grading);
  expect(stored(other, waiting)).toEqual(stored(record));
  expect(rejoined(record, waiting)[0]).toBe(record);
});

test("of a pair with one file, neither gets the other's notes", () => {
  const partner = { ...anne, path: "9b.zip/Dora_14_assignsubmission_file/work.json" };
  const waiting = stored({ ...record, received: [anne, partner] });
  expect(rejoined(dropped(partner), waiting)[0].grading.notes).toEqual([]);
  expect(rejoined(dropped(partner, anne), waiting)[0].grading.notes).toEqual(record.grading.notes);
});
