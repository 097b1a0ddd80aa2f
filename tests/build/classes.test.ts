// Every page loads every style sheet, so a class means the same everywhere.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { generate, parse, walk } from "css-tree";
import { expect, test } from "vitest";
import { filesIn } from "../../src/build/files.mjs";

const FILES = ["components", "src/styles", "src/layouts", "src/pages"]
  .flatMap((folder) => filesIn(folder).map((name) => `${folder}/${name}`))
  .map((path) => ({ path, folder: posix.dirname(path), text: readFileSync(path, "utf8") }));

/** These restyle the classes of others on purpose. */
const OVERRIDES = /(tokens|forced-colours|print)\.css$/;
/** Their classes are for anyone. */
const SHARED = /^(src\/styles|components\/views)\/|\/(cell|tool)\.css$/;

/** The classes that a sheet styles wherever they stand: `.a` and `.a > b`, but not `.a.b` or `.a .b`. */
function claimedIn(css) {
  const names = new Set();
  walk(parse(css), function (node) {
    if (node.type !== "Selector" || this.function) return;
    names.add(generate(node).match(/^\.([\w-]+)([ >][^.[]*)?$/)?.[1]);
  });
  return [...names].filter(Boolean);
}

/** The classes that markup spells out. */
function writtenIn(source) {
  return [...source.matchAll(/\bclass=(?:"([^"]*)"|\{`([^`]*)`\}|(\{[^}]*\}))/g)]
    .map(([, text, template, code]) => text ?? template ?? `$${code}`)
    .map((text) =>
      text.replace(/\$\{[^}]*\}/g, (code) => code.match(/(?<=[?:&] ")[^"]+/g)?.join(" ") ?? "$"),
    )
    .flatMap((text) => text.split(/\s+/));
}

const CLAIMS = FILES.filter(({ path }) => path.endsWith(".css") && !OVERRIDES.test(path)).flatMap(
  (sheet) => claimedIn(sheet.text).map((name) => ({ name, ...sheet })),
);
const OWNERS = new Map(CLAIMS.map((claim) => [claim.name, claim]));

test("no two style sheets claim one class", () => {
  const clashes = CLAIMS.filter((claim) => OWNERS.get(claim.name) !== claim).map(
    ({ name, path }) => `.${name} is in ${path} and in ${OWNERS.get(name).path}`,
  );
  expect(OWNERS.get("board").path).toBe("components/views/board/board.css");
  expect(clashes).toEqual([]);
});

test("no component takes on the class of a folder that its own has nothing to do with", () => {
  const imports = new Set(
    FILES.flatMap(({ folder, text }) =>
      [...text.matchAll(/"(@components\/|\.\.?\/)([^"]+)"/g)].map(([, start, rest]) => {
        const from = start.startsWith("@") ? "components" : `${folder}/${start}`;
        return `${folder} ${posix.dirname(posix.join(from, rest))}`;
      }),
    ),
  );
  const strays = FILES.flatMap(({ path, folder, text }) =>
    writtenIn(text)
      .flatMap((name) => OWNERS.get(name) ?? [])
      .filter((owner) => !SHARED.test(owner.path) && owner.folder !== folder)
      .filter((owner) => !imports.has(`${folder} ${owner.folder}`))
      .map((owner) => `${path}: rename .${owner.name}, or import ${owner.path}`),
  );
  expect(writtenIn('class="a b" class={c === "d" ? "e" : "f"}')).toEqual(["a", "b", "e", "f"]);
  expect(strays).toEqual([]);
});
