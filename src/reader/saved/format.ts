// What the course's files share: JSON that names its format and version. Bytes in, contents or a cause out.
import * as v from "valibot";
import { textOf } from "./text-of.ts";

const NAMES = ["work", "feedback", "class", "assignment"] as const;
export type FormatName = (typeof NAMES)[number];

/** A file of another of our formats is refused with that format's name. */
export type Refusal<Name extends FormatName> =
  | ("empty" | "large" | "foreign" | "cut" | "newer" | "encoding" | "damaged")
  | Exclude<FormatName, Name>;

export interface Format<Name extends FormatName, Contents> {
  name: Name;
  version: number;
  bytes: number;
  Body: v.GenericSchema<unknown, Contents>;
  /** Far deeper JSON can be parsed, but not written again. */
  nesting?: number;
}

export type Read<Name extends FormatName, Contents> =
  | { contents: Contents }
  /** `field` is the first that is wrong, like `own.0.text`. */
  | { cause: Refusal<Name>; field?: string };

export const NESTING = 100;
/** Stands for bytes that were no text. */
const UNDECODED = "\ufffd";
/** A file names its format within so many bytes. */
const HEAD = 4096;

const Versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** What every file begins with. */
export function headOf({ name, version }: Format<FormatName, unknown>): object {
  return { format: `move-by-move-${name}`, version };
}

const packed = (text: string): string => text.replace(/[\s\ufffd]/g, "");
const claimOf = (name: FormatName): string => `"format":"move-by-move-${name}"`;

function claimedIn(text: string): FormatName | undefined {
  const all = packed(text);
  return NAMES.find((name) => all.includes(claimOf(name)));
}

/** The format that a file says it has, without reading it to its end. */
export async function formatOf(file: Blob): Promise<FormatName | undefined> {
  return claimedIn(await textOf(file.slice(0, HEAD)));
}

/** Rejects if the browser cannot read the file. */
export async function readFormat<Name extends FormatName, Contents>(
  content: Blob | Uint8Array,
  format: Format<Name, Contents>,
): Promise<Read<Name, Contents>> {
  const file = content instanceof Blob ? content : new Blob([content as BlobPart]);
  if (file.size <= format.bytes) return parseFormat(await textOf(file), format);
  const claimed = await formatOf(file);
  return { cause: claimed && claimed !== format.name ? (claimed as Refusal<Name>) : "large" };
}

export function parseFormat<Name extends FormatName, Contents>(
  whole: string,
  { name, version, Body, nesting = NESTING }: Format<Name, Contents>,
): Read<Name, Contents> {
  const text = whole.trim();
  if (!text) return { cause: "empty" };
  const { deepest, open } = nestingOf(text);
  const other = (claimed?: FormatName): Read<Name, Contents> => ({
    cause: (claimed ?? "foreign") as Refusal<Name>,
  });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    const start = packed(text);
    const claimed = start && `{${claimOf(name)}`.startsWith(start) ? name : claimedIn(text);
    return claimed === name ? { cause: open ? "cut" : "damaged" } : other(claimed);
  }
  const claimed = NAMES.find((each) => Object(json).format === `move-by-move-${each}`);
  if (claimed !== name) return other(claimed);
  if (!v.is(Versioned, json)) return { cause: "damaged", field: "version" };
  if (json.version > version) return { cause: "newer" };
  if (text.includes(UNDECODED)) return { cause: "encoding" };
  const body = v.safeParse(Body, json);
  if (!body.success) return { cause: "damaged", field: v.getDotPath(body.issues[0]) ?? undefined };
  return deepest <= nesting ? { contents: body.output } : { cause: "damaged" };
}

/** JSON in plain ASCII, which no editor or mail program can spoil. */
export function inAscii(json: string): string {
  return json.replace(
    /[^\n -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** How deep the brackets go, and whether the text ends before its first one has closed. */
function nestingOf(text: string): { deepest: number; open: boolean } {
  let [depth, deepest, quoted, closed] = [0, 0, false, false];
  for (let i = 0; i < text.length; i++) {
    const sign = text[i];
    if (sign === "\\") i++;
    else if (sign === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (sign === "{" || sign === "[") deepest = Math.max(deepest, ++depth);
    else if ((sign === "}" || sign === "]") && --depth === 0) closed = true;
  }
  return { deepest, open: !closed && !/\n\}$/.test(text) };
}
