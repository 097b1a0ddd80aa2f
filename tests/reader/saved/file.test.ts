import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FILE_BYTES, readWorkFile, writeWorkFile } from "../../../src/reader/saved/file.ts";

const SEEDED = { seed: 4, numRuns: 200 };
const RELEASED = readFileSync("tests/reader/saved/formats/1.file.txt", "utf8").replaceAll("\r", "");
const read = (text) => readWorkFile(Buffer.from(text));
const changed = (change) => JSON.stringify({ ...JSON.parse(RELEASED), ...change });

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

const text = fc.string({ unit: "binary" });
const json = fc.jsonValue().map((value) => JSON.parse(JSON.stringify(value)));
const works = fc.record({
  pupil: fc.stringMatching(/^[0-9a-f]{16}$/),
  entries: fc
    .array(
      fc.oneof(
        fc.tuple(
          text.map((id) => `code/python/${id}`),
          fc.record({ at: fc.nat(), value: text }),
        ),
        fc.tuple(
          fc.constantFrom("answer/a", "__proto__", "constructor", ""),
          fc.record({ at: fc.nat(), value: json }),
        ),
      ),
    )
    .map((entries) => new Map(entries)),
});

test("the file of format 1 opens whole, unknown entries too, and is written back the same", async () => {
  const { work } = await read(RELEASED);
  expect(work.entries.size).toBe(8);
  expect(work.entries.get("nickname").value).toBe("Jörg");
  expect(work.entries.get("drawing/of-a-later-release").value).toEqual({
    strokes: [[1, 2]],
    note: null,
  });
  expect(writeWorkFile(work)).toEqual({ text: RELEASED });
});

test("any work comes back from its file, in every encoding, with CRLF or reformatted", async () => {
  await fc.assert(
    fc.asyncProperty(works, async (work) => {
      const { text } = writeWorkFile(work);
      for (const form of [text, text.replaceAll("\n", "\r\n"), JSON.stringify(JSON.parse(text))]) {
        for (const encode of ENCODINGS) {
          const back = (await readWorkFile(encode(form))).work;
          expect(back.pupil).toBe(work.pupil);
          expect(JSON.stringify([...back.entries])).toBe(JSON.stringify([...work.entries]));
        }
      }
    }),
    SEEDED,
  );
});

test("a file that is cut off at any byte is known as such", async () => {
  for (const form of [RELEASED.trim(), changed({})]) {
    for (const bytes of ENCODINGS.map((encode) => encode(form))) {
      for (let end = 4; end < bytes.length; end++) {
        expect(await readWorkFile(bytes.subarray(0, end)), `${end}`).toEqual({ cause: "cut" });
      }
    }
  }
});

test.each([
  ["empty", ""],
  ["empty", "\ufeff \r\n"],
  ["large", RELEASED.padEnd(FILE_BYTES + 1)],
  ["foreign", "PK\u0003\u0004"],
  ["foreign", '{"name": "some-package", "version": 1}'],
  ["foreign", '{"name": "some-pack'],
  ["foreign", "null"],
  ["newer", changed({ version: 2, entries: "of another shape" })],
  ["encoding", Buffer.from(RELEASED.replace("\\u00f6", "ö"), "latin1")],
  ["damaged", RELEASED.replace('"nickname"', '"nickname')],
  ["damaged", RELEASED + RELEASED],
  ["damaged", `Here is my file:\n${RELEASED}`],
  ["damaged", changed({ version: "1" })],
  ["damaged", changed({ pupil: "a:b" })],
  ["damaged", changed({ entries: [] })],
  ["damaged", changed({ entries: { "code/python/a": { at: 1, value: 7 } } })],
  ["damaged", changed({ entries: { a: { at: 1e300, value: 7 } } })],
  ["damaged", changed({ entries: { a: null } })],
  ["damaged", RELEASED.replace("[[1,2]]", "[".repeat(50_000) + "]".repeat(50_000))],
])("refusal %#: %s", async (cause, content) => {
  expect(await read(content)).toMatchObject({ cause });
});

test("a file with any byte changed is refused, or gives work that can be saved again", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(RELEASED.length - 1), fc.nat(255), async (at, byte) => {
      const { work, cause } = await readWorkFile(Buffer.from(RELEASED).fill(byte, at, at + 1));
      expect(cause ?? writeWorkFile(work).text).toBeTypeOf("string");
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test("saving stops at the very size at which loading does", async () => {
  const of = (length) =>
    writeWorkFile({ pupil: "a", entries: new Map([["a", { at: 1, value: "x".repeat(length) }]]) });
  const room = FILE_BYTES - of(0).text.length;
  expect((await read(of(room).text)).work.entries.get("a").value).toHaveLength(room);
  expect(of(room + 1)).toEqual({ cause: "large" });
});

test("no history keeps the work from being saved, and its latest versions go along", async () => {
  const entries = new Map([
    ["aside/python/a#old", { at: 1, value: "x".repeat(FILE_BYTES - 1000) }],
    ["aside/python/a#new", { at: 2, value: "x".repeat(1000) }],
    ["code/python/a", { at: 3, value: "mine" }],
  ]);
  const { work } = await read(writeWorkFile({ pupil: "a", entries }).text);
  expect([...work.entries.keys()]).toEqual(["aside/python/a#new", "code/python/a"]);
});
