// Each scene begins with empty storage, and ends on something that must have happened. It keeps to one
// page, because Firefox gives each file of the ZIP a storage of its own.
import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { GEWONNEN } from "../browser/programs.mjs";
import { action, cell, exercise } from "./reader.mjs";

const fixture = (path) => readFileSync(`tests/reader/${path}`, "utf8").trim();
const TASK = exercise("gewonnen");

/** Taken in each code language. */
export const withCode = {
  async step({ open, see, click, code }) {
    await open("en/lab/rules?board=X---O-X--");
    await see(`[data-steps="${code}"]`);
    await click(action("step"));
    await click(action("end"));
    await see('[data-result="3"]');
  },
  async exercise({ open, check, code }) {
    await open("en/board");
    await check(TASK, GEWONNEN[code].rows, "fail");
    await check(TASK, GEWONNEN[code].runaway.endless, "stopped");
    await check(TASK, GEWONNEN[code].runaway.recursion, "stopped");
    await check(TASK, GEWONNEN[code].right, "pass");
  },
  async cells({ open, see, look, click, write, insert, press, code }) {
    await open("en/notebook");
    await click(action("add-code"));
    await write(cell("own-code"), "nope");
    await press("Shift+Enter");
    await see(`${cell("own-code")} [role="alert"]`, "Line 1");
    const declare = code === "python" ? "" : "const ";
    await write(cell("own-code"), `${declare}brett = [1,0,0, 0,2,0, 1,0,0]\nshow([2, 5])\nbrett`);
    await press("Shift+Enter");
    await see('[data-output] [data-board="X---O-X--"]');
    await click(action("add-note"));
    await see(`${cell("own-note")} :focus`);
    await insert("**Größe** <b>");
    await press("Shift+Enter");
    await see(`${cell("own-note")} strong`, "Größe");
    await open("en/notebook");
    await see(cell("own-note"), "Größe <b>");
    await click(action("run"));
    await look('[data-output] [data-board="X---O-X--"]');
  },
  async recursion({ open, see, look, click }) {
    await open("en/recursion");
    const steps = `${cell("heap-steps")}:has(${action("deeper")})`;
    await click(`${steps} ${action("deeper")}`);
    await click(`${steps} ${action("end")}`);
    await see(`${steps}[data-result="true" i]`);
    await click(`${cell("heap-steps")} ${action("end")}`);
    await look(".call-stack li", "(-3)");
  },
  async class({ open, see, click, load, code }) {
    const handIn = (pupil, value) => {
      const entries = { [`code/${code}/gewonnen`]: { at: 1798200000000, value } };
      return Buffer.from(
        JSON.stringify({ format: "move-by-move-work", version: 1, pupil, entries }),
      );
    };
    const zip = zipSync({
      "Änne Groß/work.json": handIn("a", GEWONNEN[code].right),
      "Ben Klein/work.json": handIn("b", GEWONNEN[code].rows),
    });
    await open("de/teachers/class");
    await load('input[type="file"][multiple]', "9b.zip", zip);
    await see(`${cell("class")}[data-stage="done"]`, "Änne Groß");
    await see('[data-pupil="a"] [data-standing="pass"]');
    await see('[data-pupil="b"] [data-standing="fail"]');
    await click('[data-pupil="b"] th button');
    await see(cell("pupil"), "LINIEN");
  },
};

export const plain = {
  async play({ open, has, read, see, click }) {
    await open("de/block-check");
    const game = cell("play");
    while (await has(`${game}[data-status="live"]`)) {
      const board = await read(`${game} [data-board]`, "data-board");
      await click(`${game} [data-field="${board.indexOf("-")}"]`);
      await see(`${game}:not([data-thinking]) [data-board]:not([data-board="${board}"])`);
    }
    await click(action("why"));
    await see(`dialog ${cell("stepper")}[data-ready]`);
  },
  async tree({ open, see, click }) {
    await open("en/lab/tree");
    await see('[data-nodes="549946"] .explorer:not([inert])');
    await click(action("step"));
    await click(action("end"));
    await see('[data-result="0"]');
  },
  async puzzle({ open, look, click, press, run }) {
    const task = exercise("has-corner");
    await open("en/board");
    await click(`${task} ${action("fold")}`);
    for (const text of ["return false", "return true", "if (", "for (", "const ecken"]) {
      await look(`${task} .pieces button`, text);
      await run(() => document.querySelector("[data-aim]").focus());
      for (let i = 0; i < 4; i++) await press("ArrowUp");
    }
    await click(`${task} ${action("check")}`);
    await look(`${task}:has([data-standing="passed"])`);
  },
  async practice({ open, see, click, insert, press }) {
    const set = "de/practice?seed=3&kinds=recursion,minimax&count=2";
    await open(set);
    await click(`${cell("practice")} input`);
    await insert("999");
    await press("Enter");
    await see('[data-answer="wrong"]');
    await open(set);
    await see(cell("practice"), "999");
    await click(action("reveal"));
    await click(action("next"));
    await see('[data-question="3/minimax/0"]');
    await click(action("reveal"));
    await see('[data-answer="revealed"]');
  },
  async hexapawn({ open, see, look, click }) {
    const boxes = cell("hand-boxes");
    await open("de/matchboxes");
    await click(`${boxes} [data-field="3"]`);
    await see(`${boxes} .open-box[data-box="1"]`);
    await see(`${boxes}[data-stage="yours"]`);
    await click(`${boxes} ${action("spar")}`);
    await click(`${boxes} ${action("take-out")}`);
    await see(`${boxes}[data-out="1"]`);
    await open("de/matchboxes");
    await look(`${boxes}[data-out="1"]`);
  },
  async storage({ open, look, write, stored, run }) {
    await open("en/board");
    await write(TASK, "// meins");
    // Left at once, the text may be in the journal alone.
    await open("en/board");
    await look(TASK, "// meins");
    await stored("code/typescript/gewonnen", "meins");
    await run(() => localStorage.clear());
    await open("en/board");
    await look(TASK, "// meins");
  },
  async released({ open, see, look, click, stored, run }) {
    await open("de/board");
    const work = JSON.parse(fixture("saved/formats/1.storage.json"));
    await run((all) => void Object.assign(localStorage, all), work);
    await open("de/board");
    await stored("code/python/gewonnen");
    await run(() => localStorage.clear());
    await open("de/board");
    await see("[data-nickname]", "Jörg");
    await click(action("code-language"));
    await look(TASK, "„Größe“");
  },
  async assignment({ open, see, check }) {
    await open(`de/assignment${fixture("assignment/formats/1.link.txt")}`);
    await see("main h2", "Übung für die 9b 🎲");
    const source =
      "def siegFeld(self):\n    for f in self.freieFelder():\n        if self.probe(f, 2): return f";
    await check("[data-exercise]", source, "pass");
    await see(`${cell("checklist")}[data-done="1"]`);
  },
  async assign({ open, see, look, click, insert }) {
    await open("de/teachers/assign");
    await click('[name="title"]');
    await insert("Woche 1");
    await click('[name="chapter-win-check"]');
    await click(action("make"));
    await see('input[name="link"]');
    await look('img[alt*="QR"]');
  },
};

/** Trains for some stretches, and gives the examiner's verdict with all that was saved. */
async function trained({ click, look, read, stored }, learner, stretches) {
  const train = `${cell("train")}[data-learner="${learner}"]`;
  let rounds = "0";
  for (let i = 0; i < stretches; i++) {
    await click(`${train} ${action("train-step")}`);
    const further = `${train}[data-rounds]:not([data-rounds="${rounds}"], [data-running])`;
    rounds = await read(further, "data-rounds");
  }
  await look(train);
  const verdict = await read(`${train}[data-verdict]`, "data-verdict");
  return verdict + (await stored(`answer/trained/${learner}`, `"rounds":${rounds}`));
}

/** What these return has to be the same as in Chromium. */
export const seeded = {
  async matchboxes(reader) {
    await reader.open("en/matchboxes");
    return trained(reader, "matchboxes", 3);
  },
  async playouts(reader) {
    const { open, see, click, read } = reader;
    await open("en/playouts");
    await click(`${cell("rounds")} ${action("end")}`);
    await see(`${cell("rounds")} .sentence`, "most visits");
    await click(`${cell("visits")} button`, "300");
    const visits = await read(`${cell("visits")}[data-result="6"]`);
    return visits + (await trained(reader, await read(cell("train"), "data-learner"), 2));
  },
  async perceptron(reader) {
    await reader.open("en/examples");
    return trained(reader, "perceptron", 3);
  },
  async network({ open, click, look, read, stored }) {
    const net = '[data-learner="network"]';
    await open("en/network");
    await click(`${net} ${action("train")}`);
    const rounds = await read(
      `${net}[data-verdict="unbeatable"]:not([data-running])`,
      "data-rounds",
    );
    await look(net);
    return stored("answer/trained/network", `"rounds":${rounds}`);
  },
};

/** Taken on a platform's page, which has the course in a frame. */
export const onPlatform = {
  async scorm({ open, run, until }) {
    async function launch(cmi) {
      await open("platform");
      await run((known) => {
        localStorage.clear();
        window.API = new Scorm12API({ logLevel: 5 });
        API.loadFromJSON({ cmi: known });
        const frame = Object.assign(document.createElement("iframe"), { src: "scorm.html" });
        frame.style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
        document.body.append(frame);
        window.task = () =>
          frames[0][0]?.document.querySelector('[data-exercise="gewonnen"][data-ready]');
      }, cmi);
      await until("The course", () => Boolean(task()));
    }
    const core = {
      student_id: "a",
      student_name: "Groß, Anna",
      lesson_location: "en/board/index.html",
    };
    await launch({ core });
    await run((value) => {
      const field = Object.assign(task().querySelector("textarea"), { value });
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }, GEWONNEN.typescript.right);
    await run(() => task().querySelector('[data-action="check"]').click());
    const suspend_data = await until(
      "A score",
      () => API.cmi.core.score.raw > 0 && API.cmi.suspend_data,
    );
    // The device knows nothing of this account, so the text can only come from the platform.
    await launch({ core: { ...core, student_id: "b" }, suspend_data });
    await until("The work", () => task().textContent.includes("LINIEN.some"));
  },
};
