import { crc32 } from "node:zlib";
import fc from "fast-check";
import { deflateSync, Zip, ZipDeflate, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { droppedIn } from "../../../src/teaching/classroom/dropped.ts";
import { TooMuch } from "../../../src/teaching/classroom/limits.ts";
import { receive } from "../../../src/teaching/classroom/receive.ts";
import { fileOf } from "./hand-in.ts";

const MB = 1024 * 1024;
const [ANNA, BEN] = ["anna", "ben"].map((id) => fileOf(id, { nickname: id }));

const read = async (files) => {
  const dropped = Object.entries(files).map(([path, bytes]) => ({
    path,
    file: "size" in bytes ? bytes : new Blob([bytes]),
  }));
  return Object.fromEntries(
    (await receive(dropped)).map(({ path, work, cause }) => [path, work?.pupil ?? cause]),
  );
};
const many = (count, bytes) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${i}.json`, bytes]));
/** Its start may be read, which tells a large class file from a film. */
const unopened = (size) =>
  Object.defineProperties(new Blob(["?"]), {
    size: { value: size },
    arrayBuffer: { value: () => expect.unreachable() },
  });

/** Changes each entry of a ZIP's list. */
function relisted(zip, change) {
  const bytes = Buffer.from(zip);
  for (let at = bytes.indexOf("PK\x01\x02"); at >= 0; at = bytes.indexOf("PK\x01\x02", at + 4))
    change(bytes.subarray(at));
  return bytes;
}

/** Files that say they hold 100 bytes, and inflate to 40 MB each. */
const ZEROS = deflateSync(new Uint8Array(40 * MB));
const bombs = (count) =>
  relisted(zipSync({ ...many(count, [ZEROS, { level: 0 }]), "anna.json": ANNA }), (entry) => {
    if (entry.readUInt32LE(24) !== ZEROS.length) return;
    entry.writeUInt16LE(8, 10);
    entry.writeUInt32LE(100, 24);
  });

test("each bad file is reported by name and stops no other", async () => {
  expect(
    await read({
      "anna.json": ANNA,
      "empty.json": Buffer.from(""),
      "essay.docx": zipSync({ "word/document.xml": Buffer.from("<w/>") }),
      "cut.json": BEN.subarray(0, 90),
      "newer.json": Buffer.from(`${BEN}`.replace('"version": 1', '"version": 2')),
      "film.mp4": unopened(500 * MB),
      "huge.zip": unopened(101 * MB),
      "gone.json": Object.assign(new Blob(["?"]), {
        arrayBuffer: () => Promise.reject(new Error("moved")),
      }),
      "half.zip": zipSync({ "ben.json": BEN }).subarray(0, 120),
      "ben/Ben (1).json.txt": BEN,
      "ben/.DS_Store": Buffer.from("x"),
    }),
  ).toEqual({
    "anna.json": "anna",
    "empty.json": "empty",
    "essay.docx": "foreign",
    "cut.json": "cut",
    "newer.json": "newer",
    "film.mp4": "large",
    "huge.zip": "largeZip",
    "gone.json": "unread",
    "half.zip": "zip",
    "ben/Ben (1).json.txt": "ben",
  });
});

test("a folder that cannot be opened is reported as unread", async () => {
  const locked = {
    isDirectory: true,
    fullPath: "/9b",
    createReader: () => ({ readEntries: (_, fail) => fail(new Error("locked")) }),
  };
  const items = [{ kind: "file", getAsFile: () => null, webkitGetAsEntry: () => locked }];
  expect(await receive(await droppedIn({ items }))).toEqual([{ path: "9b", cause: "unread" }]);
});

describe("a ZIP", () => {
  test("written as a stream gives its folders, and a pupil's own ZIP within", async () => {
    const chunks = [];
    const zip = new Zip((_, chunk) => chunks.push(chunk));
    for (const [name, bytes] of Object.entries({
      "Änne/a.json": ANNA,
      "__MACOSX/Änne/._a.json": Buffer.from("x"),
      "Ben/": Buffer.from(""),
      "Ben\\b.ZIP": zipSync({ "b.json": BEN, "again.zip": zipSync({ "c.json": BEN }) }),
    })) {
      const file = new ZipDeflate(name, { level: 0 });
      zip.add(file);
      file.push(bytes, true);
    }
    zip.end();
    expect(await read({ "9b.zip": Buffer.concat(chunks) })).toEqual({
      "9b.zip/Änne/a.json": "anna",
      "9b.zip/Ben/b.ZIP/b.json": "ben",
      "9b.zip/Ben/b.ZIP/again.zip": "nested",
    });
  });

  /** The name's bytes stand in the ZIP as they are, with no flag for Unicode. */
  function zipNaming(name, extra = {}) {
    const blank = "_".repeat(name.length);
    const zip = Buffer.from(zipSync({ [blank]: [ANNA, { extra }] }));
    for (const at of [zip.indexOf(blank), zip.lastIndexOf(blank)]) zip.set(name, at);
    return zip;
  }

  test.each([
    ["Jörg Groß", "J\x94rg Gro\xe1"],
    ["Álvaro João Søren", "\xb5lvaro Jo\xc6o S\x9bren"],
    ["Bình Calì de Croÿ", "B\x8dnh Cal\x8d de Cro\x98"],
    ["Ayşe Yılmaz Doğan", "Ay\x9fe Y\x8dlmaz Do\xa7an"],
    ["Ayşe Łoś", Buffer.from("Ayşe Łoś").toString("latin1")],
  ])("without the Unicode flag keeps the name %s", async (name, bytes) => {
    const zip = zipNaming(Buffer.from(bytes, "latin1"));
    expect(await read({ "z.zip": zip })).toEqual({ [`z.zip/${name}`]: "anna" });
  });

  test("with a Unicode path field is named by it", async () => {
    const poor = Buffer.from("Ayse Los");
    const field = Buffer.concat([Buffer.from([1, 0, 0, 0, 0]), Buffer.from("Ayşe Łoś")]);
    field.writeUInt32LE(crc32(poor), 1);
    const zip = zipNaming(poor, { 28789: field });
    expect(await read({ "z.zip": zip })).toEqual({ "z.zip/Ayşe Łoś": "anna" });
  });

  test("with its sizes in a Zip64 field is read", async () => {
    const wide = Buffer.alloc(8);
    wide.writeUInt32LE(ANNA.length);
    const zip = relisted(zipSync({ "a.json": [ANNA, { extra: { 2: wide } }] }), (entry) => {
      entry.writeUInt32LE(0xffffffff, 24);
      entry.writeUInt16LE(1, 46 + "a.json".length);
    });
    expect(await read({ "z.zip": zip })).toEqual({ "z.zip/a.json": "anna" });
  });

  test("with a changed byte anywhere never gives other work, and never throws", async () => {
    const zip = zipSync({ "a.json": [ANNA, { level: 0 }], "b.json": BEN });
    const whole = (await receive([{ path: "z.zip", file: new Blob([zip]) }])).map(
      ({ work }) => work,
    );
    const changed = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
      const got = await receive([{ path: "z.zip", file: new Blob([zip.with(at, byte)]) }]);
      expect(got.length).toBeGreaterThan(0);
      for (const { work } of got) if (work) expect(whole).toContainEqual(work);
    });
    await fc.assert(changed, { seed: 1, numRuns: 200 });
  });

  test("leaves out a file that is too large, whether it says so or not", async () => {
    const honest = zipSync({ "0.json": new Uint8Array(20 * MB + 1), "anna.json": ANNA });
    for (const [zip, cause] of [
      [honest, "large"],
      [bombs(1), "packed"],
    ]) {
      expect(await read({ "z.zip": zip })).toEqual({
        "z.zip/0.json": cause,
        "z.zip/anna.json": "anna",
      });
    }
  });
});

describe("a drop is refused whole", () => {
  const refusal = (files) =>
    read(files).then(
      () => "taken",
      (error) => error instanceof TooMuch && error.of,
    );

  test("beyond 300 files", async () => {
    expect(await refusal(many(300, ANNA))).toBe("taken");
    expect(await refusal({ "z.zip": zipSync(many(300, ANNA)) })).toBe("taken");
    expect(await refusal(many(301, unopened(1)))).toBe("files");
    expect(await refusal({ "z.zip": zipSync(many(300, ANNA)), "b.json": BEN })).toBe("files");
  });

  test("beyond 100 MB, loose or packed", async () => {
    expect(await refusal(many(51, unopened(2 * MB)))).toBe("bytes");
    const declared = relisted(zipSync(many(51, ANNA)), (entry) => entry.writeUInt32LE(2 * MB, 24));
    expect(await refusal({ "z.zip": declared })).toBe("bytes");
  });
});
