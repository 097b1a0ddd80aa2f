import { expect, test } from "vitest";
import { checkPlan, sectionOf } from "../../src/site/plan.ts";

const plan = (...phases) => phases.map((minutes) => `<li data-minutes="${minutes}">`).join("");

test("a plan must fill 45 minutes with no gap and no overlap", () => {
  expect(checkPlan(plan("0-7", "7-45"))).toBe(2);
  expect(() => checkPlan(plan("0-7", "7-50"))).toThrow("takes 50 minutes");
  expect(() => checkPlan(plan("0-7", "8-45"))).toThrow("must start at minute 7");
  expect(() => checkPlan(plan("0-50", "50-45"))).toThrow("end later");
  expect(() => checkPlan("")).toThrow("takes 0 minutes");
});

test("a section is found by its heading, and a lost one lists those there are", () => {
  const mdx = "Text\n\n## Forks\n\n### Aside\n\n## Now beat it\n";
  expect(sectionOf(mdx, "Now beat it", "bot")).toBe(2);
  expect(() => sectionOf(mdx, "Spoons", "bot")).toThrow("It has: Forks; Now beat it.");
});

test("no text links to a section by its number, which shifts when one is added", () => {
  const texts = Object.entries(
    import.meta.glob("../../content/**/*.mdx", { eager: true, query: "?raw", import: "default" }),
  );
  expect(texts.length).toBeGreaterThan(0);
  expect(texts.filter(([, text]) => text.includes("#part-")).map(([file]) => file)).toEqual([]);
});
