import type { PyodideAPI } from "pyodide";
import { LIMITS } from "../job.ts";
import type { Loader, Reply } from "../program.ts";
import { tidy } from "../tidy.ts";
import adopt from "./adopt.py?raw";
import borrowed from "./borrowed.py?raw";
import cells from "./cells.py?raw";
import chance from "./chance.py?raw";
import draws from "./draws.py?raw";
import faults from "./faults.py?raw";
import guards from "./guards.py?raw";
import host from "./host.py?raw";
import instrument from "./instrument.py?raw";
import join from "./join.py?raw";
import link from "./link.py?raw";
import memory from "./memory.py?raw";
import program from "./program.py?raw";
import standIns from "./stand_ins.py?raw";
import steps from "./steps.py?raw";

const MODULES = {
  adopt,
  borrowed,
  cells,
  chance,
  draws,
  faults,
  guards,
  host,
  instrument,
  join,
  link,
  memory,
  program,
  stand_ins: standIns,
  steps,
};

/** Else the order of a set of strings, and so a verdict, would differ from one start to the next. */
export const PYTHON_ENV = { PYTHONHASHSEED: "0" };

/** Sets a started Pyodide up to run jobs. */
export function pythonLoader(pyodide: PyodideAPI): Loader {
  pyodide.FS.mkdir("_runner");
  for (const [name, source] of Object.entries(MODULES)) {
    pyodide.FS.writeFile(`_runner/${name}.py`, source);
  }
  const { Program } = pyodide.pyimport("_runner.program");
  // A file would carry memory from one game to the next, and from one job to another.
  for (const folder of ["/", "/home", "/tmp", ".", "_runner"]) pyodide.FS.chmod(folder, 0o555);

  let latest: { destroy(): void } | undefined;
  const load: Loader["load"] = (job, watch, dice) => {
    const parts = job.parts.map((part) => ({
      ...part,
      tidied: part.name && tidy(part.source, "python"),
    }));
    const told = { parts, entry: job.entry, trace: job.trace };
    latest?.destroy();
    const running = Program(JSON.stringify(told), Boolean(job.follow), watch, dice, LIMITS.steps);
    const { call, memory } = running;
    const { remember, recall, forget } = memory;
    latest = running;

    const read = (text: string): Reply =>
      text[0] === "=" ? { value: text.slice(1) } : JSON.parse(text);
    return {
      fault: read(running.prepare()).fault,
      start: () => read(running.start(Boolean(dice.forks))),
      cell: (index, traced) => read(running.cell(index, traced)),
      call: (input) => read(call(Boolean(dice.forks), input)),
      callEach(...given) {
        const text: string = running.call_each(...given);
        const end = text.indexOf("\n");
        return { ...read(text.slice(0, end)), value: text.slice(end + 1) };
      },
      trace: () => JSON.parse(running.trace()),
      remember: () => JSON.parse(remember()) ?? undefined,
      recall,
      forget,
    };
  };
  return { budget: { call: 60_000_000, job: 600_000_000 }, load };
}

/** Past this, Python gets a `MemoryError` that it can recover from. */
export function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * 2 ** 16 > LIMITS.memory * 2 ** 20)
      throw new RangeError("Python may not take more memory.");
    return grow.call(this, pages);
  };
}
