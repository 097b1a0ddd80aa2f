import { describe, expect, test } from "vitest";
import { ADAPTERS } from "../../src/code/adapter.ts";
import { engineFiles } from "../../src/code/engine-files.ts";
import { CODE_LANGUAGES } from "../../src/code/job.ts";
import { exerciseIn } from "../../src/reader/exercise/catalogue.ts";
import { TASKS } from "../../src/reader/exercise/tasks.ts";
import { runHere } from "../../src/sandbox/here.ts";

const PROGRAMS = import.meta.glob("../reader/exercise/programs/*.ts", { eager: true });

const VALID = {
  typescript: ["", "private n = 0;\nget x() { return 1 }", "  console.log(“a”)", "while (true) {}"],
  python: [
    "",
    "    x = 1\n    print(“a”)",
    "while True: pass",
    "type T = int\nprint(f'{1!r:>{2}}')",
  ],
};

const BROKEN = {
  typescript: [
    ["probe(feld) {\n  if (feld === 1 {\n    return 1;\n  }\n}", 2, "other"],
    ["probe(feld) {\n  return 1;\n\n\n", 2, "other"],
    ['let a = 1;\nlet b = "x;\nlet c;', 2, "quote"],
    ["let a = 1;\nlet a = 2;", 2, "twice"],
    ["f() {\n}\nreturn 1;", 3, "outside"],
  ],
  python: [
    ["def f(self):\n    if 1\n        pass", 2, "colon"],
    ["if a = 1:\n    pass", 1, "equals"],
    ["a = 1\nb = f(1\nc = 2", 2, "unclosed"],
    ["a = [1)", 1, "unopened"],
    ['a = "x', 1, "quote"],
    ["if a:\n    \n", 1, "deeper"],
    ["a = 1\n  b = 2", 2, "indent"],
    ["a = 1\nreturn a", 2, "outside"],
    ["a = 1 +", 1, "other"],
  ],
};

describe.each(CODE_LANGUAGES)("in %s", (language) => {
  const checked = async (source) =>
    (await ADAPTERS[language].syntax()).checkSyntax(source, runHere);

  test("no starter, solution, right program or engine file is objected to, and none is run", async () => {
    const programs = TASKS.flatMap(({ id }) => {
      const { starter, solution } = exerciseIn(id, "en").code[language];
      const { right } = PROGRAMS[`../reader/exercise/programs/${id}.ts`];
      return [starter, solution, ...Object.values(right).map((make) => make(solution, language))];
    });
    expect(programs.length).toBeGreaterThan(4 * TASKS.length);
    for (const source of [...programs, ...engineFiles(language), ...VALID[language]])
      expect(await checked(source), source).toBeUndefined();
  });

  test.each(BROKEN[language])("%j fails on line %i: %s", async (source, line, cause) => {
    expect(await checked(source)).toEqual({ line, cause });
  });
});
