// What a program hangs on the language's own objects and on our functions. The twin of python/borrowed.py.
type Properties = Map<PropertyKey, PropertyDescriptor>;

/** How each such thing was before the code first wrote to it. Many of them outlast the job. */
const untouched = new Map<object, Properties>();

function propertiesOf(thing: object): Properties {
  const keys = Reflect.ownKeys(thing);
  return new Map(keys.map((key) => [key, Reflect.getOwnPropertyDescriptor(thing, key) ?? {}]));
}

function alike(a: PropertyDescriptor, b?: PropertyDescriptor): boolean {
  return b !== undefined && Object.is(a.value, b.value) && a.get === b.get && a.set === b.set;
}

function put(thing: object, wanted: Properties): void {
  const now = propertiesOf(thing);
  for (const key of now.keys()) if (!wanted.has(key)) Reflect.deleteProperty(thing, key);
  for (const [key, property] of wanted) {
    if (!alike(property, now.get(key))) Reflect.defineProperty(thing, key, property);
  }
}

/** Looking through all of them after each move would take too long, so the code says which it writes to. */
export class Borrowed {
  /** Stands for the changed things in the program's memory. */
  readonly changed = new Map<object, Properties>();

  /** Undoes what the last program has done. */
  constructor() {
    this.write();
    untouched.clear();
  }

  add(thing: object): void {
    if (!untouched.has(thing)) untouched.set(thing, propertiesOf(thing));
  }

  /** Makes `changed` say how the things are. */
  read(): void {
    for (const [thing, first] of untouched) {
      const [now, last] = [propertiesOf(thing), this.changed.get(thing) ?? first];
      const same =
        now.size === last.size && [...now].every(([key, one]) => alike(one, last.get(key)));
      if (!same) this.changed.set(thing, now);
    }
  }

  /** Makes the things be as `changed` says. */
  write(): void {
    for (const [thing, first] of untouched) put(thing, this.changed.get(thing) ?? first);
  }
}
