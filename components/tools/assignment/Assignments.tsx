import { useWork } from "@components/cells/editor/useWork.ts";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { checklistOf, isDone } from "@src/reader/assignment/checklist.ts";
import { idOf, readAssignmentFile, readFragment } from "@src/reader/assignment/format.ts";
import { assignmentsIn, keep } from "@src/reader/assignment/kept.ts";
import { ASSIGNMENT } from "@src/reader/assignment/withheld.ts";
import { setCodeLanguage } from "@src/reader/code-language.ts";
import { workOf } from "@src/reader/saved/device.ts";
import { opened, pupilId, saved } from "@src/reader/saved/store.ts";
import { address } from "@src/site/address.ts";
import { readQuery } from "@src/site/query.ts";
import { dayOf } from "@src/words/day.ts";
import { fill } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Checklist } from "./Checklist.tsx";
import { HandIn } from "./HandIn.tsx";
import { OwnTaskCell } from "./OwnTaskCell.tsx";
import { Refused, type Refusing } from "./Refused.tsx";
import type { AssignmentWords, Course } from "./words.ts";

interface Props {
  /** A file, or a link's fragment. */
  brought?: File | string;
  course: Course;
  words: AssignmentWords;
}

/** Takes in what a link or a file brings. Shows that assignment, else the one asked for or the latest. */
export function Assignments({ brought, course, words }: Props): VNode | null {
  const work = useWork(() => workOf(pupilId()));
  const [wanted, setWanted] = useState(() => readQuery(location.search).text("id"));
  const [dealt, setDealt] = useState<{ brought: unknown; refusing?: Refusing }>();

  async function take(from: File | string): Promise<Refusing | undefined> {
    const isLink = typeof from === "string";
    const read = await (isLink ? readFragment(from) : readAssignmentFile(from)).catch(() => {});
    if (!read || "cause" in read)
      return { ...(read ?? { cause: "unread" }), name: isLink ? undefined : from.name };
    await opened();
    const { assignment } = read;
    const id = idOf(assignment);
    if (assignment.code && !saved(ASSIGNMENT + id)) setCodeLanguage(assignment.code);
    keep(assignment);
    setWanted(id);
    // The link to the other language takes the query along, but no fragment.
    history.replaceState(history.state, "", `?id=${id}${isLink ? from : ""}`);
    return undefined;
  }
  // On a shared tablet, the next pupil finds the link still open.
  useEffect(() => {
    if (brought && work) void take(brought).then((refusing) => setDealt({ brought, refusing }));
  }, [brought, work?.pupil]);

  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (dealt?.brought instanceof File) top.current?.focus();
  }, [dealt]);

  // Reading them is too much for every key that is typed.
  const stamp = [...(work?.entries ?? [])].filter(([name]) => name.startsWith(ASSIGNMENT));
  const all = useMemo(
    () => assignmentsIn({ entries: new Map(stamp) }),
    [stamp.map(([name, { at }]) => name + at).join()],
  );
  if (!work || brought !== dealt?.brought) return null;
  // Beside a broken link, last week's assignment would be taken for the new one.
  const shown = dealt?.refusing ? undefined : all.find(({ id }) => id === (wanted ?? id));
  const others = all.filter((one) => one !== shown);
  const say = words.assignment;

  return (
    <div ref={top} class="assignments" tabIndex={-1}>
      {dealt?.refusing && <Refused {...dealt.refusing} words={words} />}
      {shown && (
        <div key={`${shown.id} ${work.pupil}`} data-assignment={shown.id}>
          <Checklist kept={shown} work={work} course={course} words={words} />
          {shown.assignment.own.map((task, place) => (
            <OwnTaskCell key={place} task={task} place={place} work={work} words={words} />
          ))}
          <HandIn kept={shown} work={work} course={course} words={words} />
        </div>
      )}
      {others.length > 0 && (
        <Cell kind="assignments" title={say.others}>
          <ul class="checklist">
            {others.map(({ id, opened, assignment }) => {
              const { items } = checklistOf(assignment, work, course.chapters);
              return (
                <li key={id}>
                  <a href={address(`${words.lang}/assignment`, { id })}>
                    <span>
                      <b>{assignment.title}</b>
                      <span class="small">
                        {fill(say.since, { day: dayOf(opened, words.lang) })}
                      </span>
                    </span>
                    <span class="small">
                      {fill(say.share, { done: items.filter(isDone).length, all: items.length })}
                    </span>
                  </a>
                </li>
              );
            })}
          </ul>
        </Cell>
      )}
    </div>
  );
}
