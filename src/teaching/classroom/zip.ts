// The files in a ZIP. zip.js inflates with the browser's own streams, and stops at the declared size.
import {
  BlobReader,
  BlobWriter,
  configure,
  type FileEntry,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { FILE_BYTES } from "../../reader/saved/file.ts";
import { type Budget, isLitter, TooMuch } from "./limits.ts";

type Contents = { file: Blob } | { cause: "large" | "packed" };
export type Unpacked = { path: string } & Contents;

// Deflate grows at most about a thousandfold, so one chunk gives at most 4 MB.
configure({ useWebWorkers: false, chunkSize: 4096 });

/** Code page 850 from 128 on, in which a Western European Windows writes names. No browser knows it. */
const DOS =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0";
/** The letters that a Turkish Windows has in other places, and how its names look without them. */
const TURKISH: Record<string, string> = { ì: "ı", ÿ: "İ", "×": "Ş", ƒ: "ş", ª: "Ğ", º: "ğ" };
const LOOKS_TURKISH = /ƒ|×\p{Ll}|[aeiìoöuü]º/u;

const fromDos = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => DOS[byte - 128] ?? String.fromCharCode(byte)).join("");

const isLarge = ({ uncompressedSize, compressedSize }: FileEntry): boolean =>
  Math.max(uncompressedSize, compressedSize / 2) > FILE_BYTES;

const pathOf = ({ filename }: { filename: string }): string => filename.replaceAll("\\", "/");

async function contentsOf(entry: FileEntry): Promise<Contents> {
  if (isLarge(entry)) return { cause: "large" };
  return entry.getData<Blob>(new BlobWriter(), { checkCrc32: true }).then(
    (file) => ({ file }),
    () => ({ cause: "packed" }),
  );
}

/** Every file, or why it cannot be had. Nothing, if this is no whole ZIP. */
export async function unpack(zip: Blob, budget: Budget): Promise<Unpacked[] | undefined> {
  const dosNames = new Set<string>();
  function decodeText(bytes: Uint8Array, encoding: string): string | undefined {
    if (encoding !== "cp437") return undefined;
    dosNames.add(fromDos(bytes));
    return fromDos(bytes);
  }
  // Odd paths and untidy headers do no harm: nothing is written, and each checksum is tested.
  const reader = new ZipReader(new BlobReader(zip), { decodeText, strictness: "tolerant" });
  const entries: FileEntry[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory || isLitter(pathOf(entry))) continue;
      budget.spend(1, isLarge(entry) ? 0 : entry.uncompressedSize);
      entries.push(entry);
    }
  } catch (error) {
    if (error instanceof TooMuch) throw error;
    return undefined;
  }
  // A name does not say its code page, but one computer has written them all.
  const isTurkish = LOOKS_TURKISH.test([...dosNames].join("\n"));
  const files: Unpacked[] = [];
  for (const entry of entries) {
    const spelt = (sign: string): string =>
      (isTurkish && dosNames.has(entry.filename) && TURKISH[sign]) || sign;
    files.push({ path: Array.from(pathOf(entry), spelt).join(""), ...(await contentsOf(entry)) });
  }
  return files;
}
