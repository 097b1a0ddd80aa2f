import engine from "listing:engine";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { deadLinks } from "../../src/build/check-links.ts";
import { filesIn } from "../../src/build/files.mjs";
import { applyEdit } from "../../src/build/listings/edit.ts";
import { readSource } from "../../src/build/listings/source.ts";
import { engineFiles } from "../../src/code/engine-files.ts";
import { liveBoardOf } from "../../src/games/tic-tac-toe/notation.ts";
import { authored } from "../../src/site/authoring.ts";
import { checkTranslations } from "../../src/site/outline.ts";
import { linesOf } from "../../src/trace/listing.ts";

const page = { params: { lang: "de", path: "block-check" } };

test("an impossible board and an unknown region are blamed on the lesson's file", () => {
  expect(() => authored(page, () => liveBoardOf("XXX------"))).toThrow(
    /05-block-check\/de\.mdx \(or its lesson\.ts\): .*"XXX------" is impossible/,
  );
  expect(() => authored(page, () => linesOf(engine.whole, "nope"))).toThrow(
    /de\.mdx.*: There is no region "nope".*gewonnen/,
  );
  const props = { board: undefined };
  expect(() => authored({ ...page, props }, () => liveBoardOf(props.board))).toThrow(
    'The value given for "board" is undefined',
  );
});

test("a missing or uneven translation is named", () => {
  const en = "## A\n<Stepper />\n<Play />";
  const check = (texts) => () => checkTranslations("lesson", texts, ["de", "en"]);
  expect(check({ en })).toThrow("lesson/de.mdx is missing");
  expect(check({ en, de: "## B\n<Play />" })).toThrow("de.mdx has Play where en.mdx has Stepper");
  expect(check({ en, de: `${en}\n<Play />` })).toThrow("has Play where en.mdx has the end");
  expect(check({ en, de: en })).not.toThrow();
});

test("no exercise has another's id or function, which would silently stand in for it", () => {
  const files = filesIn("content/lessons").map((name) => `content/lessons/${name}`);
  const ids = files.flatMap((file) => file.match(/\/(?:\d+-)?([^/]+)\/exercise\.ts$/)?.[1] ?? []);
  const sources = files.filter((file) => /\/(solution|given)\.ts$/.test(file));
  const names = [
    ...engineFiles("typescript"),
    ...sources.map((file) => readFileSync(file, "utf8")),
  ].flatMap((text) => text.match(/(?<=^(?:export )?function )\w+/gm) ?? []);
  for (const all of [ids, names]) {
    expect(all).toContain("triangle");
    expect(all.filter((one, i) => all.indexOf(one) < i)).toEqual([]);
  }
});

test("dead links and dead fragments are found", () => {
  const site = mkdtempSync(join(tmpdir(), "links-"));
  onTestFinished(() => rmSync(site, { recursive: true }));
  mkdirSync(join(site, "en"));
  const links = ["/en/?a=1", "#here", "/en/#gone", "/de/"];
  writeFileSync(
    join(site, "en/index.html"),
    `<p id="here">${links.map((link) => `<a href="${link}">`)}`,
  );
  expect(deadLinks(site).map(({ link }) => link)).toEqual(["/en/#gone", "/de/"]);
});

test("an edit that no longer fits the engine says so", () => {
  const { lines } = readSource("a.ts", "go(); // @go");
  expect(() => applyEdit(lines, { drop: "stop" })).toThrow('No region or tag is called "stop"');
  expect(() => applyEdit(lines, { in: "go", replace: "run", with: "" })).toThrow("holds no run");
  expect(() => readSource("a.ts", "// #region open")).toThrow("never closed");
});

test("a listing is the engine's text, less its tags and marks", () => {
  const shown = linesOf(engine.whole, "computerZug").filter(({ heading }) => !heading);
  const source = readFileSync("src/engine/spiel.ts", "utf8").replace(
    / \/\/ @.*|^ *\/\/ #.*\n/gm,
    "",
  );
  expect(shown.length).toBeGreaterThan(20);
  expect(source).toContain(
    shown.map(({ tokens }) => tokens.map(([text]) => text).join("")).join("\n"),
  );
});
