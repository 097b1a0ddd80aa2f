import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { OPERATOR_FILE, publicAddress, readOperator } from "../../src/site/operator.ts";

const TEXT = '{ "name": " Schule Süd ", "address": ["Weg 1"], "logDays": 7, "email": null }';

test("the settings read alike with a byte order mark and without", () => {
  for (const bytes of [Buffer.from(TEXT), Buffer.from(`\ufeff${TEXT}\r\n`)]) {
    expect(readOperator(bytes)).toMatchObject({
      name: "Schule Süd",
      address: ["Weg 1"],
      logDays: 7,
      email: "",
    });
  }
  expect(Object.keys(readOperator(readFileSync(OPERATOR_FILE)))).toEqual(
    Object.keys(JSON.parse(readFileSync(OPERATOR_FILE, "utf8"))),
  );
});

test.each([
  ["", "/preview/de.png"],
  ["https://example.org", "https://example.org/preview/de.png"],
  [" HTTPS://Example.org/de/ ", "https://example.org/preview/de.png"],
])("with the url %j, a shared link's picture is at %s", (url, picture) => {
  const settings = readOperator(Buffer.from(JSON.stringify({ url })));
  expect(publicAddress("/preview/de.png", settings.url)).toBe(picture);
});

test.each([
  ['{ "url": "example.org" }', '"url" must be the whole address'],
  ['{ "adress": [] }', '"adress" is not a known setting'],
  ['{ "address": "Weg 1" }', '"address" must be a list'],
  ['{ "logDays": -1 }', '"logDays" must be a whole number'],
  ['{ "name": "a", }', "is not JSON"],
  [Buffer.from(TEXT, "latin1"), "UTF-8"],
  [Buffer.from(`\ufeff${TEXT}`, "utf16le"), "UTF-8"],
])("a slip is named: %s", (text, cause) => {
  expect(() => readOperator(Buffer.from(text))).toThrow(cause);
});

test("any JSON gives settings, or an error that names the file", () => {
  const outcome = (json) => {
    try {
      return typeof readOperator(Buffer.from(json)).name;
    } catch (error) {
      return error.message.slice(0, OPERATOR_FILE.length);
    }
  };
  fc.assert(
    fc.property(fc.json(), (json) => ["string", OPERATOR_FILE].includes(outcome(json))),
    { seed: 6, numRuns: 300 },
  );
});
