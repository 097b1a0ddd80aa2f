// What links and saved work of earlier releases refer to is still there, and still means the same.
import { readdirSync, readFileSync } from "node:fs";
import { cellsIn } from "../../src/reader/notebook/cells.ts";
import { chapterAsking } from "../../src/reader/saved/questions.ts";
import { cell, expect, htmlOf, LANGUAGES, open, PAGES, test } from "./site.ts";

const released = JSON.parse(readFileSync("tests/reader/saved/formats/1.places.json", "utf8"));
const chapters = Object.entries(released.chapters);
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);

/** The opening tag of the cell above a gap, up to what a question asks. */
function cellAbove({ page, gap }) {
  const folder = readdirSync("content/lessons").find((name) => name.replace(/^\d+-/, "") === page);
  const mdx = readFileSync(`content/lessons/${folder}/en.mdx`, "utf8");
  const [tag] = gap.split("-");
  const gaps = found(htmlOf(`/en/${page}/`), RegExp(`data-gap="(${tag}-[^"]*)"`, "g"));
  const line = found(mdx, RegExp(`^<(${tag}\\b.*)`, "gm"))[gaps.indexOf(gap)];
  return line?.replace(/( (show|answer|tap)=.*| ?\/?>)$/, "").replaceAll('"', "'");
}

test("released pages, terms, tasks and questions keep their names", () => {
  const replaced = [];
  for (const lang of LANGUAGES) {
    expect(PAGES).toEqual(expect.arrayContaining(released.pages.map((page) => `/${lang}/${page}`)));
    const terms = found(htmlOf(`/${lang}/glossary/`), /<dt[^>]* id="([^"]*)"/g);
    expect(terms).toEqual(expect.arrayContaining(released.terms));
    for (const [slug, { tasks, questions }] of chapters) {
      const posed = found(htmlOf(`/${lang}/${slug}/`), /data-exercise="([^"]*)"/g);
      expect(posed).toEqual(expect.arrayContaining(tasks));
      for (const id of questions) {
        const asking = chapterAsking(`answer/${id}`);
        if (asking) expect(htmlOf(`/${lang}/${asking}/`).includes(`${id}&quot;`), id).toBe(true);
        else if (lang === "en") replaced.push(id);
      }
    }
  }
  expect(replaced).toHaveLength(2);
});

test("a released link to a section leads to it, or to a link to its new chapter", () => {
  const titleAt = (path, id) => {
    const [, tag, inner] = htmlOf(path).match(RegExp(`<(h2|span) id="${id}">(.*?)</\\1>`)) ?? [];
    return tag === "span" ? titleAt(...inner.match(/href="([^"]*)"/)[1].split("#")) : inner;
  };
  const merged = (title) =>
    title === "Nothing may come before it" ? "Why it comes second" : title;
  for (const [slug, { sections }] of chapters)
    expect(sections.map((_, i) => titleAt(`/en/${slug}/`, `part-${i + 1}`))).toEqual(
      sections.map(merged),
    );
  expect([1, 4, 5, 6].map((part) => titleAt("/en/teachers/", `part-${part}`))).toEqual([
    "The evening before",
    "Projecting",
    "Collecting files",
    "The tournament",
  ]);
  expect(titleAt("/en/teachers/lesson-8/", "part-6")).toBe("Shorter or longer");
  expect(titleAt("/en/privacy/", "part-2")).toBe("What the server sees");
});

test("an own cell in any released gap still follows the same cell of the course", () => {
  const changed = chapters.flatMap(([page, { gaps }]) =>
    Object.entries(gaps).flatMap(([gap, above]) => {
      const entries = new Map([["answer/cell/1", { value: { kind: "note", page, gap } }]]);
      const now = cellAbove(cellsIn(entries)[0].place);
      return now === above.replace(/ cost=.*/, "") ? [] : [`${page}/${gap}: ${now}`];
    }),
  );
  // That question was replaced by one on another board.
  expect(changed).toEqual(["free-fields/Predict-3: Predict board='---------'"]);
});

test("an answer and a note follow their question into its new chapter", async ({ page }) => {
  const entries = {
    "answer/question/select-move/--O--XOXX/0": { given: 0, done: true },
    "answer/cell/1a": { kind: "note", page: "select-move", gap: "Predict-2", order: 0 },
    "code/note/cell/1a": "Why does it wait?",
  };
  const work = {
    format: "move-by-move-work",
    version: 1,
    pupil: "7d41c0b29e85a3f6",
    entries: Object.fromEntries(
      Object.entries(entries).map(([name, value]) => [name, { at: 1798200000000, value }]),
    ),
  };
  await open(page, "/en/my-work/");
  await page.locator('input[type="file"]').setInputFiles({
    name: "work.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(JSON.stringify(work)),
  });
  await expect(page.getByText("Why does it wait?")).toBeVisible();

  await open(page, "/en/select-move/#part-3");
  await expect(page.locator("#part-3")).toBeInViewport();
  await page.locator("#part-3 a").click();
  await expect(page.getByRole("heading", { name: "The computer that dawdles" })).toBeInViewport();
  await expect(cell(page, "predict").last()).toHaveAttribute("data-answer", "right");
  await expect(page.locator('[data-gap="Predict-2"]')).toContainText("Why does it wait?");
});
