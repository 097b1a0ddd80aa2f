import type { Intake } from "@src/teaching/classroom/intake.ts";
import type { Jottings } from "@src/teaching/classroom/jottings.ts";
import { MOST_FILES, TooMuch } from "@src/teaching/classroom/limits.ts";
import type { Dropped } from "@src/teaching/classroom/receive.ts";
import type { Corrections } from "@src/teaching/classroom/roll.ts";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Changes, Held, Safety } from "./held.ts";
import { inTab, putInTab } from "./tab.ts";
import type { ClassroomWords } from "./words.ts";

type AtDesk = Held & { desk: typeof import("./desk.ts") };

interface State {
  held?: AtDesk;
  reading?: boolean;
  /** Why the last drop was not taken. */
  refused?: TooMuch["of"] | Extract<Intake, { refused: string }>["refused"] | "unloaded";
  field?: string;
}

type Files = Dropped[] | Promise<Dropped[]>;

/** The class so far. Each drop adds to it, after the drops before it; one that is refused changes nothing. */
export function useRoll(
  words: ClassroomWords,
): State & Changes & { waiting: number; add(files: Files, safety?: Safety): void; clear(): void } {
  const [state, setState] = useState<State>({});
  const latest = useRef<AtDesk>();
  const queue = useRef(Promise.resolve());
  // What was typed before a reload, until its files are back.
  const waiting = useRef<Jottings>({ files: [], worth: [] });
  useEffect(() => {
    waiting.current = inTab();
    setState((now) => ({ ...now }));
  }, []);

  function jot(held?: AtDesk): AtDesk | undefined {
    const jotted = putInTab(held?.desk.jottingsOf(held.record, waiting.current) ?? waiting.current);
    latest.current = held && { ...held, jotted };
    return latest.current;
  }
  const hold = (held?: AtDesk): void => setState({ held: jot(held) });

  function change(changes: (held: AtDesk) => Partial<Held>): void {
    const held = jot(latest.current && { ...latest.current, ...changes(latest.current) });
    setState((now) => ({ ...now, held }));
  }

  async function take(files: Files, safety?: Safety): Promise<void> {
    setState(({ held }) => ({ held, reading: true }));
    const refuse = (refused: State["refused"], field?: string): void =>
      setState(({ held }) => ({ held, refused, field }));
    try {
      const desk = await import("./desk.ts");
      const all = await desk.withDeskWords(words);
      const taken = await desk.takeIn(await files);
      if ("refused" in taken) return refuse(taken.refused, taken.field);
      await desk.opened();
      // Only now, as the teacher may have gone on typing.
      const before = latest.current;
      const grown = taken.addTo(before?.record ?? desk.NO_CLASS);
      const roll = desk.rollOf(grown.received, words.lang, grown.corrections);
      if (roll.handIns.length > MOST_FILES) return refuse("files");
      const whole = desk.withCopies(grown, desk.draftedCopies(roll.handIns, grown.copies));
      const [record, rest] = desk.rejoined(whole, waiting.current);
      waiting.current = rest;
      const first = { examining: new desk.Examining(), filed: taken.saved ? whole : undefined };
      hold({ ...(before ?? { ...first, ...safety }), ...roll, desk, words: all, record });
    } catch (error) {
      refuse(error instanceof TooMuch ? error.of : "unloaded");
    }
  }

  const correct = (said: Corrections): void =>
    change(({ desk, record, handIns }) => {
      const corrections = desk.corrected(record.corrections, said, handIns);
      const roll = desk.rollOf(record.received, words.lang, corrections);
      return { ...roll, record: { ...record, corrections } };
    });

  const next = (work: () => void | Promise<void>): void => {
    queue.current = queue.current.then(work);
  };
  return {
    ...state,
    waiting: waiting.current.files.filter(({ notes }) => notes.length > 0).length,
    add: (files, safety) => next(() => take(files, safety)),
    correct: (said) => next(() => correct(said)),
    grade: (to) => change(({ record }) => ({ record: { ...record, grading: to(record.grading) } })),
    vouch: (copy) => change(({ desk, record }) => ({ record: desk.withCopies(record, [copy]) })),
    secure: (safety) => change(() => safety),
    clear: () => next(() => hold()),
  };
}
