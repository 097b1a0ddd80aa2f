// Copies, compares and restores all that a program can reach. The twin of python/memory.py.
import type { Program } from "../program.ts";
import type { Watch } from "../watch.ts";
import { Borrowed } from "./borrowed.ts";
import { OPEN } from "./guards.ts";

/** Longer contents are only compared with the latest few, since keeping them all would fill the memory. */
const [LONG, FEW] = [400, 8];

/** A thing's contents, one level deep. `shape` numbers them, with a gap for each of the `inner` things. */
interface Entry {
  contents: unknown[];
  inner: object[];
  shape: number;
}

interface Copy {
  entries: Map<object, Entry>;
  memory: number;
}

/** Thrown at what cannot be read: a closure, an iterator, a promise. */
const HIDDEN = new Error("Some of the memory is hidden.");

const isThing = (value: unknown): value is object => Object(value) === value;
const same = (a: unknown[], b: unknown[]): boolean =>
  a.length === b.length && a.every((value, i) => Object.is(value, b[i]));

/** The variables of a scope, as an object whose properties read and set them. */
export class Scope {
  constructor(variables: PropertyDescriptorMap) {
    Object.defineProperties(this, variables);
  }
}

const [ACCESSOR, GAP] = [Symbol(), Symbol()];

/** Its prototype, how many items it has, those items, and then three places for each property. */
function contentsOf(thing: object): unknown[] {
  if (thing instanceof Scope) return Object.values(thing);
  const list = Array.isArray(thing) || ArrayBuffer.isView(thing) ? (thing as unknown[]) : undefined;
  // A list with holes or with further properties is read as an object.
  const plain = list && Object.keys(list).length === list.length;
  const items = plain ? list : itemsOf(thing);
  const contents: unknown[] = [Object.getPrototypeOf(thing), items.length];
  for (const item of items) contents.push(item);
  if (plain) return contents;
  for (const key of Reflect.ownKeys(thing)) {
    const { value, get, set } = Object.getOwnPropertyDescriptor(thing, key) as PropertyDescriptor;
    if (get || set) contents.push(key, get ?? ACCESSOR, set ?? ACCESSOR);
    else contents.push(key, value, undefined);
  }
  return contents;
}

function itemsOf(thing: object): unknown[] {
  if (thing instanceof Set) return [...thing];
  if (thing instanceof Map) return [...thing.keys(), ...thing.values()];
  if (thing instanceof Date) return [thing.getTime()];
  const tag = Object.prototype.toString.call(thing).slice(8, -1);
  if (["Object", "Array", "Error", "RegExp"].includes(tag) || typeof thing === "function")
    return [];
  throw HIDDEN;
}

function restore(thing: object, contents: unknown[]): void {
  if (thing instanceof Scope) {
    for (const [i, key] of Object.keys(thing).entries()) {
      if (!Object.is(Reflect.get(thing, key), contents[i])) Reflect.set(thing, key, contents[i]);
    }
    return;
  }
  const [prototype, count] = contents as [object, number];
  const items = contents.slice(2, 2 + count);
  Reflect.setPrototypeOf(thing, prototype);
  // The order of properties is remembered too, so they are made anew from the first that
  // differs. Not sooner: each change to `Spiel.prototype` costs as much as it has had subclasses.
  const old = Object.getOwnPropertyDescriptors(thing) as Record<PropertyKey, PropertyDescriptor>;
  const keys = Reflect.ownKeys(thing);
  let kept = 0;
  const stands = (key: PropertyKey, at: number): boolean =>
    same([key, old[key].value, undefined], contents.slice(at, at + 3)) && "value" in old[key];
  while (kept < keys.length && stands(keys[kept], 2 + count + 3 * kept)) kept++;
  for (const key of keys.slice(kept)) Reflect.deleteProperty(thing, key);
  if (thing instanceof Map || thing instanceof Set) thing.clear();
  if (thing instanceof Date) thing.setTime(items[0] as number);
  else if (thing instanceof Set) for (const item of items) thing.add(item);
  else if (thing instanceof Map)
    for (let i = 0; i < count / 2; i++) thing.set(items[i], items[count / 2 + i]);
  else Object.assign(thing, items, Array.isArray(thing) && { length: count });

  for (let i = 2 + count + 3 * kept; i < contents.length; i += 3) {
    const [key, first, second] = contents.slice(i, i + 3) as [PropertyKey, never, never];
    const { enumerable = true, configurable = true, writable = true } = old[key] ?? {};
    const [get, set] = [first, second].map((part) => (part === ACCESSOR ? undefined : part));
    const holds = second ? { get, set } : { value: first, writable };
    Reflect.defineProperty(thing, key, { enumerable, configurable, ...holds });
  }
}

export class Memory implements Pick<Program, "remember" | "recall" | "forget"> {
  /** Not the program's own, and so only looked into once it writes to them. */
  readonly fixed = new WeakSet<object>([globalThis, JSON, Reflect, Intl]);
  private readonly borrowed = new Borrowed();
  private readonly copies: Copy[] = [];
  /** The place of the copy that the program was last like. */
  private latest = 0;
  private readonly numbers = new Map<unknown, number>();
  /** Weak, or it would keep each loading of a program that is replayed. */
  private readonly numbersOfThings = new WeakMap<object, number>();
  private count = 0;
  private readonly texts = new WeakMap<object, string>();
  private readonly root: object;
  private readonly watch: Watch;
  private long: { contents: unknown[]; number: number }[] = [];

  constructor(root: object, watch: Watch) {
    [this.root, this.watch] = [root, watch];
  }

  /** The code is about to write to this. Lists come first, because a search does so all the time. */
  changing(thing: unknown): unknown {
    if (Array.isArray(thing) && thing !== Array.prototype) return thing;
    if (isThing(thing) && this.isFixed(thing)) this.borrowed.add(thing);
    return thing;
  }

  remember(): [number, number] | undefined {
    this.borrowed.read();
    const last = this.copies[this.latest];
    const changed = last && this.changedSince(last);
    if (changed?.length !== 0) {
      const copy = this.copyOf([this.root, this.borrowed.changed], changed);
      if (!copy) return undefined;
      this.latest = this.copies.push(copy) - 1;
    }
    return [this.latest, this.copies[this.latest].memory];
  }

  recall(place: number): boolean {
    const copy = this.copies[place];
    for (const [thing, { contents }] of this.changedSince(copy)) {
      // What has been frozen since cannot be put back.
      if (!Object.isExtensible(thing)) return false;
      restore(thing, contents);
    }
    this.borrowed.write();
    this.latest = place;
    return true;
  }

  forget(keep: number): void {
    this.copies.length = keep;
    this.latest = Math.min(this.latest, keep - 1);
  }

  /** A number for these values and all that has changed. It holds within one call. */
  numberWith(values: unknown[]): number | undefined {
    this.borrowed.read();
    const changed = this.changedSince(this.copies[this.latest]);
    return this.copyOf([values, ...changed.map(([thing]) => thing)], changed, false)?.memory;
  }

  private changedSince({ entries }: Copy): [object, Entry][] {
    this.watch.spend(entries.size);
    const changed: [object, Entry][] = [];
    entries.forEach((entry, thing) => {
      if (!same(contentsOf(thing), entry.contents)) changed.push([thing, entry]);
    });
    return changed;
  }

  private numberOf(value: unknown): number {
    const numbers = isThing(value) ? this.numbersOfThings : this.numbers;
    if (!numbers.has(value as object)) numbers.set(value as object, this.count++);
    return numbers.get(value as object) as number;
  }

  private numberOfLong(contents: unknown[]): number {
    const found = this.long.find((other) => same(other.contents, contents));
    if (found) return found.number;
    this.long = [{ contents, number: this.count++ }, ...this.long].slice(0, FEW);
    return this.long[0].number;
  }

  private textOf(thing: object): string {
    if (typeof thing !== "function") return "";
    if (!this.texts.has(thing)) this.texts.set(thing, Function.prototype.toString.call(thing));
    return this.texts.get(thing) as string;
  }

  /** One of ours, or a function or prototype of the language's own. */
  private isFixed(thing: object): boolean {
    const maker = Object.getOwnPropertyDescriptor(thing, "constructor")?.value;
    const owner = maker?.prototype === thing ? maker : thing;
    const text = this.textOf(owner);
    const native = text.includes("[native code]") && !owner.name.startsWith("bound ");
    return native || this.fixed.has(owner);
  }

  private entryOf(thing: object): Entry {
    const contents = contentsOf(thing);
    const text = this.textOf(thing);
    if (text && !text.includes(OPEN)) throw HIDDEN;
    // The first copy is made before the reader's code has run, so its functions are ours.
    for (const value of this.copies.length === 0 ? contents : []) {
      if (typeof value === "function" && !this.textOf(value).includes(OPEN)) this.fixed.add(value);
    }
    const isInner = (value: unknown): value is object => isThing(value) && !this.isFixed(value);
    const inner = contents.filter(isInner);
    if (contents.length > LONG && !text) {
      const shape = this.numberOfLong(contents.map((value) => (isInner(value) ? GAP : value)));
      return { contents, inner, shape };
    }
    const parts = contents.map((value) => (isInner(value) ? "" : this.numberOf(value)));
    const pattern = thing instanceof RegExp ? String(thing) : text;
    return { contents, inner, shape: this.numberOf(`${this.numberOf(pattern)}:${parts}`) };
  }

  /** What has not `changed` since the latest copy is shared with that. */
  private copyOf(roots: object[], changed: [object, Entry][] = [], whole = true): Copy | undefined {
    const [known, stale] = [this.copies[this.latest]?.entries, new Map(changed)];
    const entries = new Map<object, Entry>();
    const places = new Map(roots.map((root, place) => [root, place]));
    const outline: number[] = [];
    try {
      for (const thing of places.keys()) {
        if (!whole && known.has(thing)) {
          outline.push(~this.numberOf(thing));
          if (!stale.has(thing)) continue;
        }
        const entry = (!stale.has(thing) && known?.get(thing)) || this.entryOf(thing);
        entries.set(thing, entry);
        outline.push(entry.shape);
        for (const inner of entry.inner) {
          if (!places.has(inner)) places.set(inner, places.size);
          outline.push(places.get(inner) as number);
        }
        if (entries.size % 1000 === 0) this.watch.spend(1000);
      }
    } catch (error) {
      if (error === HIDDEN) return undefined;
      throw error;
    }
    const long = outline.length > 10 * LONG;
    return { entries, memory: long ? this.numberOfLong(outline) : this.numberOf(`=${outline}`) };
  }
}
