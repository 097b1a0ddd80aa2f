// The work file: bytes in, work or a cause out, and back. It touches neither storage nor page.
import * as v from "valibot";
import { type Format, inAscii, parseFormat, type Refusal, readFormat } from "./format.ts";
import { type Entry, fits, isEntry, OPEN } from "./store.ts";
import { isEarlier, type Work } from "./work.ts";

/** A thousand programs of the greatest length that an editor checks. */
export const FILE_BYTES = 20 * 1024 * 1024;

export type Cause = Refusal<"work">;

export const PupilId = v.custom<string>((id) => fits(OPEN, id));

export const WorkBody = v.object({
  pupil: PupilId,
  // Not `v.record`, which drops an entry named `constructor`.
  entries: v.pipe(
    v.custom<object>((all) => typeof all === "object" && all !== null && !Array.isArray(all)),
    v.transform((all) => Object.entries(all) as [string, Entry][]),
    v.everyItem(([name, entry]) => isEntry(name, entry)),
    v.transform((all) => new Map(all)),
  ),
});

const WORK: Format<"work", Work> = { name: "work", version: 1, bytes: FILE_BYTES, Body: WorkBody };

/** Rejects if the browser cannot read the file. */
export async function readWorkFile(
  content: Blob | Uint8Array,
): Promise<{ work: Work } | { cause: Cause }> {
  const read = await readFormat(content, WORK);
  return "cause" in read ? read : { work: read.contents };
}

/**
 * One entry a line. The history is never cut, so it must not keep the work from being saved: earlier
 * versions for which there is no room, the oldest first, stay on the device.
 */
export function writeWorkFile({ pupil, entries }: Work): { text: string } | { cause: Cause } {
  const all = [...entries].map(([name, entry]) => ({
    at: entry.at,
    earlier: isEarlier(name),
    line: inAscii(`    ${JSON.stringify(name)}: ${JSON.stringify(entry)}`),
  }));
  const textOf = (lines: typeof all): string => `{
  "format": "move-by-move-work",
  "version": ${WORK.version},
  "pupil": ${JSON.stringify(pupil)},
  "entries": {
${lines.map(({ line }) => line).join(",\n")}
  }
}
`;
  const taken = new Set(all.filter(({ earlier }) => !earlier));
  let room = FILE_BYTES - textOf([...taken]).length;
  if (room < 0) return { cause: "large" };
  for (const one of all.filter(({ earlier }) => earlier).sort((a, b) => b.at - a.at)) {
    const size = one.line.length + ",\n".length;
    if (size > room) continue;
    room -= size;
    taken.add(one);
  }
  const text = textOf(all.filter((one) => taken.has(one)));
  const again = parseFormat(text, WORK);
  return "cause" in again ? again : { text };
}
