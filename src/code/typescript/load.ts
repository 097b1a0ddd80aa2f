import type { Fault, Part, Runaway } from "../job.ts";
import type { Loader, Reply } from "../program.ts";
import { type Compiled, compile } from "./compile.ts";
import { drawsOf } from "./draws.ts";
import { faultOf, syntaxFault } from "./faults.ts";
import { globalsOf } from "./globals.ts";
import { type Guard, STINT } from "./guards.ts";
import { type Linked, link } from "./link.ts";
import { Memory } from "./memory.ts";
import { recorder } from "./steps.ts";

/** Work is handed to the watch in lots of this size. */
const LOT = 1024;

const load: Loader["load"] = (job, watch, dice) => {
  const recording = recorder(watch);
  const root: { linked?: object } = {};
  const memory = new Memory(root, watch);
  let blamed: { error: unknown; part?: string; line: number } | undefined;

  const interruption = new Error("The code was stopped.");
  const stop = (cause?: Runaway): never => {
    watch.stop(cause);
    guard.left = 0;
    throw interruption;
  };
  const guard: Guard = {
    left: LOT,
    spend() {
      guard.left = LOT;
      if (watch.spend(LOT)) stop();
    },
    loop(all) {
      if (watch.loop(STINT, all)) stop();
    },
    changing: (thing) => memory.changing(thing),
    blame(error, part, line) {
      if (!blamed || blamed.error !== error) blamed = { error, part: job.parts[part].name, line };
      return error;
    },
  };
  const draws = drawsOf(dice, stop, (values) => memory.numberWith(values));
  const ours = (value: unknown): unknown =>
    Object(value) === value && memory.fixed.add(value as object);
  ours(draws.kind);
  const globals = globalsOf(watch, dice, draws, stop, ours);

  const placeOf = (error: unknown): Partial<Fault> =>
    blamed?.part && blamed.error === error ? { part: blamed.part, line: blamed.line } : {};

  function attempt(work: () => Reply): Reply {
    [blamed, guard.left] = [undefined, LOT];
    try {
      return work();
    } catch (error) {
      return { fault: { ...faultOf(error), ...placeOf(error) } };
    } finally {
      watch.spend(LOT - guard.left);
    }
  }

  const parts: (Part & Compiled)[] = [];
  let linked: Linked;
  function prepare(): Reply {
    for (const [index, part] of job.parts.entries()) {
      if (part.cell) break;
      const own = Boolean(part.name);
      const how = { part: index, own, traced: own && job.trace, followed: Boolean(job.follow) };
      try {
        parts.push({ ...part, ...compile(part.source, how) });
      } catch (error) {
        return { fault: { ...syntaxFault(error, part.source), part: part.name } };
      }
    }
    linked = link(parts, { guard, operators: draws.operators, globals, made: ours });
    root.linked = linked.root;
    return run(0, given);
  }

  const given = [...job.parts, { name: "end" }].findIndex(({ name }) => name);
  function run(from: number, to: number): Reply {
    for (let index = from; index < to; index++) {
      const { name, more } = parts[index];
      const subject = linked.run(index, recording.tracerFor(name ?? "", more));
      if (subject) return { fault: { kind: "missing", part: name, subject } };
    }
    return {};
  }

  function cell(index: number, traced: boolean): Reply {
    const { name = "", source, cell: { shows, title = "" } = {} } = job.parts[index];
    let compiled: Compiled;
    try {
      compiled = compile(source, { part: index, own: true, traced: job.trace, shows });
    } catch (error) {
      return { fault: { ...syntaxFault(error, source), part: name } };
    }
    const tracer = recording.tracerFor(name, compiled.more);
    recording.on = traced;
    tracer.enter(title, 0, () => ({}));
    try {
      linked.runCell(compiled, index, tracer);
    } finally {
      tracer.leave();
    }
    return {};
  }

  const entry = (input: unknown): unknown =>
    (linked.shared[job.entry ?? ""] as typeof entry)(input);

  return {
    fault: attempt(prepare).fault,
    start: () => attempt(() => run(given, parts.length)),
    cell: (index, traced) => attempt(() => cell(index, traced)),
    call: (input = "null") => attempt(() => ({ value: asJson(entry(JSON.parse(input))) })),
    callEach(inputs, begin, traced) {
      recording.on = traced;
      const texts: string[] = [];
      const { fault } = attempt(() => {
        for (const input of JSON.parse(inputs)) {
          watch.spend(LOT - guard.left);
          guard.left = LOT;
          begin(texts.length);
          const answer = asJson(entry(input));
          if (watch.stopped) stop();
          texts.push(answer);
        }
        return {};
      });
      return { value: `[${texts}]`, fault };
    },
    trace: () => recording.trace,
    remember: () => memory.remember(),
    recall: (place) => memory.recall(place),
    forget: (keep) => memory.forget(keep),
  };
};

export const typescriptLoader: Loader = { budget: { call: 300_000_000, job: 4_000_000_000 }, load };

function asJson(value: unknown): string {
  return (isPlain(value, 3) ? JSON.stringify(value) : JSON.stringify(value, withWords)) ?? "null";
}

/** Such a value needs no `withWords`, which makes writing it several times slower. */
function isPlain(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return Object.is(withWords("", value), value);
  if (levels === 0 || !(Array.isArray(value) || value.constructor === Object)) return false;
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    if (!isPlain(item, levels - 1)) return false;
  }
  return true;
}

/** What JSON has no word for goes out as text, and a set as a list. */
function withWords(_key: string, value: unknown): unknown {
  if (value instanceof Set) return [...value];
  const lost = typeof value === "number" ? !Number.isFinite(value) : typeof value === "bigint";
  return lost ? String(value) : value;
}
