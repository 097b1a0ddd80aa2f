import type { Tracer } from "../../trace/tracer.ts";
import type { Part } from "../job.ts";
import { type Compiled, ownKind } from "./compile.ts";
import { blame, type Guard, OPEN } from "./guards.ts";
import { joinMethod } from "./join.ts";
import { Scope } from "./memory.ts";

type Names = Record<string, unknown>;
type Body = (tracer: Tracer, base: unknown) => PropertyDescriptorMap;

export interface Linked {
  /** What the parts that have run so far share. */
  shared: Names;
  /** All that the program can remember something in. */
  root: object;
  /** Runs a part and shares what it provides. Returns the first such name that it lacks. */
  run(index: number, tracer: Tracer): string | undefined;
  /** Runs a cell inside the scope of the one before. `index` is its place among the job's parts. */
  runCell(cell: Compiled, index: number, tracer: Tracer): void;
}

/** Evaluates code in a scope. */
type Within = (code: string) => unknown;

interface Around {
  guard: Guard;
  operators: object;
  /** What stands in for the language's own names. */
  globals: Names;
  /** Hears of the functions that linking makes. */
  made(value: object): void;
}

/** Gives each part a scope of its own, inside one that holds what they share and the `globals`. */
export function link(
  parts: (Part & Compiled)[],
  { guard, operators, globals, made }: Around,
): Linked {
  const offered = ({ provides, names }: Part & Compiled): string[] =>
    provides?.filter((name) => !name.includes(".")) ?? names;
  const methodsOf = ({ provides = [] }: Part): string[] =>
    provides.flatMap((name) => name.split(".").slice(1));
  const all = [...new Set([...Object.keys(globals), ...parts.flatMap(offered)])];
  const variables = (names: string[]): string =>
    `{${names.map((name) => `${name}:{enumerable:true,get:()=>${name},set($v){${name}=$v}}`)}}`;
  const bodies = parts.map((part, index) => {
    const joins = methodsOf(part).length > 0 && !part.names.includes("Spiel");
    const own = joins ? ownKind(part, OPEN) : "";
    const names = variables(joins ? [...part.names, "Spiel"] : part.names);
    return `function($t,$base){let $l;try{${own}${part.code}\n;return ${names}}${blame(index)}}`;
  });
  const [outer, scopes, outermost]: [PropertyDescriptorMap, Body[], Within] = new Function(
    "$g,$o",
    `"use strict";let ${all};return[${variables(all)},[${bodies}],$c=>eval($c)]`,
  )(guard, operators);

  const shared = Object.assign(new Scope(outer), globals);
  const own: Scope[] = [];
  const given: Names[] = [];

  function replace(name: string, value: unknown): void {
    shared[name] = value;
    // A given function calls its neighbours by its part's own names, so those are set too.
    for (const [i, scope] of given.entries()) {
      if (scope && parts[i].functions.includes(name)) scope[name] = value;
    }
  }

  function run(index: number, tracer: Tracer): string | undefined {
    const part = parts[index];
    const values = new Scope(scopes[index](tracer, shared.Spiel)) as Names;
    if (part.name) own[index] = values;
    for (const name of offered(part)) {
      if (!Object.hasOwn(values, name)) return name;
      if (part.provides) replace(name, values[name]);
      else shared[name] = values[name];
    }
    if (!part.provides) given[index] = values;

    for (const name of methodsOf(part)) {
      const method = joinMethod(shared.Spiel as never, name, values, part.methods);
      if (!method) return name;
      made(method);
    }
    return undefined;
  }

  let within = outermost;
  function runCell(
    { code, names, functions, methods }: Compiled,
    index: number,
    tracer: Tracer,
  ): void {
    const adopt = (name: string): void => {
      const value = within(name);
      const alike = typeof value === "function" && typeof shared[name] === "function";
      // A class that takes the place of ours keeps the methods that it lacks.
      const [mine, ours] = [value, shared[name]].map((kind) => Object(kind).prototype);
      if (
        !functions.includes(name) &&
        alike &&
        mine &&
        ours &&
        mine !== ours &&
        Object.getPrototypeOf(mine) === Object.prototype
      )
        Object.setPrototypeOf(mine, ours);
      if (methods.includes(name)) Reflect.set(Object(shared.Spiel).prototype, name, value);
      else if (all.includes(name) && (alike || name === name.toUpperCase())) replace(name, value);
    };
    // The scope is taken first, so that the next cell has it even if this one fails.
    const begin = (inner: Within): void => {
      within = inner;
      functions.forEach(adopt);
    };
    const body = `(function($t,$b){let $l;try{$b($c=>eval($c));${code}\n}${blame(index)}})`;
    (within(body) as (tracer: Tracer, first: typeof begin) => void)(tracer, begin);
    names.forEach(adopt);
  }
  return { shared, root: { shared, own }, run, runCell };
}
