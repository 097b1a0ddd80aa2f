import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { CODE_LANGUAGES, Unchecked } from "../../../src/code/job.ts";
import { boardOf as parse } from "../../../src/games/tic-tac-toe/notation.ts";
import { wholeLines } from "../../../src/games/tic-tac-toe/position.ts";
import { tellOwn } from "../../../src/narration/own-code.ts";
import { ownRun } from "../../../src/narration/own-run.ts";
import { boardOf, caseJob, firstInput } from "../../../src/reader/exercise/case.ts";
import { exerciseIn } from "../../../src/reader/exercise/catalogue.ts";
import { check } from "../../../src/reader/exercise/check.ts";
import { REPORT_WORDS, report } from "../../../src/reader/exercise/report.ts";
import { TASKS, taskOf } from "../../../src/reader/exercise/tasks.ts";
import { runHere } from "../../../src/sandbox/here.ts";
import { LANGUAGES, wordsIn } from "../../../src/words/languages.ts";
import { positions } from "../../reference/positions.ts";
import * as gewonnen from "./programs/gewonnen.ts";
import { changed } from "./programs/program.ts";
import { sample } from "./programs/sample.ts";

const PROGRAMS = import.meta.glob("./programs/*.ts", { eager: true });

/** Checks, and makes sure that the verdict can be told in every language, with no gap left open. */
async function judged(attempt) {
  const verdict = await check(attempt, runHere);
  for (const lang of LANGUAGES) {
    const { example, ...told } = report(attempt, verdict, wordsIn(lang, ...REPORT_WORDS));
    const texts = [...Object.values(told), example?.because, example?.wanted];
    expect(texts.join(" ")).not.toMatch(/\{[a-z]|undefined/);
    expect(example?.got ?? "").not.toMatch(/\{[a-z]/);
    expect(Boolean(example)).toBe(verdict.verdict !== "pass");
  }
  return verdict;
}

describe.each(TASKS.map((task) => [task.id, task]))("%s", (id, task) => {
  const { right = {}, wrong = {}, unnamed = {}, rare = [] } = PROGRAMS[`./programs/${id}.ts`] ?? {};
  const exercise = exerciseIn(id, "en");

  test("has several right programs, and a wrong one for each mistake that it names", () => {
    expect(Object.keys(right).length).toBeGreaterThan(1);
    expect(Object.keys(wrong).sort()).toEqual(Object.keys(task.mistakes).sort());
  });

  describe.each(CODE_LANGUAGES)("in %s", (language) => {
    const { starter, solution, hints } = exercise.code[language];
    const tried = (program, mistake) => {
      if (!rare.includes(mistake)) sample(task);
      return judged({ id, language, source: program(solution, language) });
    };

    test("the starter runs and fails", async () => {
      // A start task's starter is nearly right, and may fail on a few cases only.
      if (task.level !== "start") sample(task);
      const { verdict, fault } = await judged({ id, language, source: starter });
      // The bug that a start task asks for may be a missing base case.
      expect(verdict).toBe(
        task.level === "start" && fault?.kind === "recursion" ? "stopped" : "fail",
      );
    });

    test("the solution passes and fits a phone", async () => {
      const verdict = await judged({ id, language, source: solution });
      expect(verdict).toMatchObject({ verdict: "pass", failing: 0 });
      expect(`${solution}${starter}`.split("\n").filter(({ length }) => length > 50)).toEqual([]);
      expect(hints).toHaveLength(3);
    });

    test("each step of the solution is told in whole sentences", async () => {
      const input = firstInput(id);
      if (task.board) expect(boardOf(id, input)).toEqual(parse(task.board));
      const job = caseJob({ id, language, source: solution }, input);
      const own = ownRun(job, await runHere(job));
      expect([own.fault, own.cut]).toEqual([undefined, undefined]);
      expect(own.steps.length).toBeGreaterThan(3);
      for (const words of LANGUAGES.map((lang) => wordsIn(lang, "own", "runner"))) {
        for (const index of own.steps.keys()) {
          const { sentence } = tellOwn(own, own.run.stepAt(index), language, words);
          expect(sentence).toMatch(/^[`\p{Lu}].*\.$/u);
          expect(sentence).not.toMatch(/\{[a-z]|undefined|NaN|\[object|`…`|``/);
        }
      }
    });

    test.each(Object.entries(right))("passes: %s", async (_, program) => {
      expect(await tried(program)).toMatchObject({ verdict: "pass" });
    });

    const named = Object.entries(wrong).flatMap(([name, some]) =>
      [some].flat().map((p) => [name, p]),
    );
    test.each(named)("names %s", async (mistake, program) => {
      const verdict = await tried(program, mistake);
      expect(verdict.mistake, JSON.stringify(verdict)).toBe(mistake);
    });

    test.each(Object.entries(unnamed))("fails without a name: %s", async (_, program) => {
      const { verdict, mistake } = await tried(program);
      expect({ verdict, mistake }).toEqual({ verdict: "fail", mistake: undefined });
    });
  });
});

describe.each(CODE_LANGUAGES)("what pupils bring along from the chapters, in %s", (language) => {
  const tried = (id, edit) => {
    sample(taskOf(id));
    return check(
      { id, language, source: edit(exerciseIn(id, "en").code[language].solution) },
      runHere,
    );
  };

  test("the listings' guard is there", async () => {
    const guarded = changed(
      ["const leer", "checkNotOver(this.spielstand); $&"],
      ["leer = self", "check_not_over(self.spielstand); $&"],
    );
    expect(await tried("win-check", guarded)).toMatchObject({ verdict: "pass" });
  });

  test("another task's method is not called misspelt, but a misspelt one is", async () => {
    const calling = (name) => tried("win-check", changed(["freieFelder", name]));
    expect(await calling("nachbarn")).toMatchObject({
      mistake: "not-given",
      subject: "nachbarn",
      line: 2,
    });
    expect(await calling("freiFelder")).toMatchObject({ fault: { kind: "attribute" } });
  });
});

describe("a verdict", () => {
  const inBoth = (id, program) =>
    Promise.all(
      CODE_LANGUAGES.map((language) => {
        const source = program(exerciseIn(id, "en").code[language].solution, language);
        return judged({ id, language, source });
      }),
    );

  test("counts the failing positions and shows one with the fewest marks", async () => {
    // Those on which a player holds the diagonal from 2 to 6 and no other line.
    const missed = positions
      .map(({ board }) => board)
      .filter((board) => String(wholeLines(board)) === "2,4,6");
    const [verdict, twin] = await inBoth("gewonnen", gewonnen.wrong["missing-line"][0]);
    expect(twin).toEqual(verdict);
    expect(verdict).toMatchObject({ positions: 5478, failing: missed.length });
    expect(verdict.example.input.board.filter(Boolean)).toHaveLength(5);

    const attempt = { id: "gewonnen", language: "python", source: "" };
    const told = report(attempt, verdict, wordsIn("en", ...REPORT_WORDS));
    expect(told.example).toMatchObject({ call: "spiel.gewonnen(1)", got: "False", wanted: "True" });
  });

  test("shows a case that fails again in the stepper, chance and all", async () => {
    const program = PROGRAMS["./programs/computer-zug.ts"].wrong["random-taken"];
    for (const [i, { example }] of (await inBoth("computer-zug", program)).entries()) {
      const language = CODE_LANGUAGES[i];
      const job = caseJob(
        { id: "computer-zug", language, source: program("", language) },
        example.input,
      );
      expect((await runHere(job)).answers[0].value.value).toBe(example.got);
    }
  });

  test("points at the reader's line when the code throws", async () => {
    const verdicts = await inBoth("win-check", changed(["return feld", "return fled"]));
    for (const verdict of verdicts)
      expect(verdict).toMatchObject({
        verdict: "error",
        fault: { kind: "name", subject: "fled", line: 5 },
      });
  });

  test.each([
    ["count-games", changed([/.*== 2.*\n(?: +return 2\n)?/, ""]), "jump past a base case"],
    ["count-nodes", changed(["(son)", "(node)"]), "Call the function with the son"],
  ])("adds the advice of %s to an error that has no name", async (id, program, advice) => {
    sample(taskOf(id));
    for (const verdict of await inBoth(id, program)) {
      const attempt = { id, language: "python", source: "" };
      expect(report(attempt, verdict, wordsIn("en", ...REPORT_WORDS)).mistake).toContain(advice);
    }
  });

  test("takes the rules' limit and the flat score for remarks, not for faults", async () => {
    sample(taskOf("test-board"));
    const remark = async (id, program) =>
      (
        await judged({
          id,
          language: "typescript",
          source: program(exerciseIn(id, "en").code.typescript.solution),
        })
      ).remark?.key;
    expect(await remark("computer-zug", String)).toBe("forks");
    expect(await remark("test-board", String)).toBe("alike");
    expect(
      await remark(
        "test-board",
        PROGRAMS["./programs/test-board.ts"].right["with more for a sooner win"],
      ),
    ).toBeUndefined();
  });
});

const SOURCE = "../shared/sources/double-check.de.txt";

test.skipIf(!existsSync(SOURCE))(
  `the source's computerZug passes as printed (needs ${SOURCE})`,
  async () => {
    const text = readFileSync(SOURCE, "utf8");
    const printed = text.slice(text.indexOf("def computerZug"), text.indexOf("def mausKlick"));
    const source = printed
      .split("\n")
      .filter((line) => /^(def | {4})/.test(line))
      .join("\n");
    expect(source).toMatch(/gewonnen\(2\).*gewonnen\(1\).*zufallsZug/s);
    expect(await judged({ id: "computer-zug", language: "python", source })).toMatchObject({
      verdict: "pass",
      positions: 4520,
    });
  },
);

test("a run that a clock has ended gives no verdict", async () => {
  const attempt = { id: "gewonnen", language: "typescript", source: "gewonnen(s) { return s; }" };
  const run = vi.fn(() => Promise.reject(new Unchecked()));
  await expect(check(attempt, run)).rejects.toThrow(Unchecked);
  expect(run).toHaveBeenCalledOnce();
});
