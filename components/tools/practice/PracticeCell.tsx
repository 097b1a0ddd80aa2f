import { useWork } from "@components/cells/editor/useWork.ts";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { useAddress } from "@components/views/hooks/useAddress.ts";
import { Alert } from "@components/views/text/Alert.tsx";
import { LARGEST_SEED } from "@src/engine/chance.ts";
import { dealTask } from "@src/reader/practice/deal.ts";
import {
  KIND_NAMES,
  kindsOf,
  LARGEST_COUNT,
  type Place,
  type PracticeSet,
  type Practised,
  practiceId,
  practisedIn,
  tallyOf,
} from "@src/reader/practice/kinds.ts";
import { kindsMet } from "@src/reader/practice/met.ts";
import { afterAnswer, placeNow } from "@src/reader/practice/sequence.ts";
import { isAnswer, type Question, type Task } from "@src/reader/practice/task.ts";
import { workOf } from "@src/reader/saved/device.ts";
import { pupilId } from "@src/reader/saved/store.ts";
import { practiceQuery, readPracticeLink, USUAL_SET } from "@src/site/practice-link.ts";
import { fill, number } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Choices } from "./Choices.tsx";
import { End } from "./End.tsx";
import { ChapterLink, type Kind, type PageWords } from "./kind.tsx";
import { type Answered, TaskView } from "./TaskView.tsx";
import { usePractised } from "./usePractised.ts";
import "./practice.css";

interface Props {
  /** The usual set's first task, which the page is built with. */
  first: Question;
  kinds: Kind[];
  words: PageWords;
}

interface Shown {
  key: string;
  place: Place;
  question: Question;
  /** The task's number in its set, from 1. */
  number: number;
  answered?: Answered;
}

const keyOf = (seed: number, { kind, n }: Place): string => `${seed}/${kind}/${n}`;

/** A saved answer that the task could not have got opens its solution. */
function answeredWith(task: Task, open: Practised["open"]): Answered | undefined {
  if (!open) return undefined;
  const revealed = open.revealed || !isAnswer(task, open.given);
  const given = revealed ? task.solution : open.given;
  const { right, ...verdict } = task.judge(given);
  return { ...verdict, given, outcome: revealed ? "revealed" : right ? "right" : "wrong" };
}

/** One task after another. All that it knows comes from the page's address and the saved work. */
export function PracticeCell({ first, kinds, words }: Props): VNode {
  const say = words.practice;
  const { link, faults, keep } = useAddress(`${words.lang}/practice`, readPracticeLink);
  const [chosen, setChosen] = useState<PracticeSet>();
  const met = useWork(() => kindsMet(kinds, [...workOf(pupilId()).entries.keys()]));
  const set = chosen ?? link?.set ?? (met?.length ? { ...USUAL_SET, kinds: met } : USUAL_SET);
  const [entries, store] = usePractised();
  const place = link && entries && placeNow(entries, set);
  const key = place && keyOf(set.seed, place);

  const [dealt, setDealt] = useState<{ key: string; task?: Task }>();
  useEffect(() => {
    if (!place || !key) return;
    let wanted = true;
    const arrive = (task?: Task): unknown => wanted && setDealt({ key, task });
    dealTask(set.seed, place, words).then(arrive, () => arrive());
    return () => {
      wanted = false;
    };
  }, [key]);
  const arrived = dealt !== undefined && dealt.key === key;
  const task = arrived ? dealt.task : undefined;

  // While the next task is being fetched, the last one stays as it was.
  const start = { kind: kinds[0].name, n: 0 };
  const shown = useRef<Shown>({
    key: keyOf(USUAL_SET.seed, start),
    place: start,
    question: first,
    number: 1,
  });
  const practised = place && practisedIn(entries, set.seed, place.kind);
  if (task && practised && key) {
    const done = set.count
      ? tallyOf(entries, set).done
      : kindsOf(set).reduce((sum, kind) => sum + practisedIn(entries, set.seed, kind).done, 0);
    const answered = answeredWith(task, practised.open);
    shown.current = { key, place, question: task, number: done + (answered ? 0 : 1), answered };
  }

  /** The reader has gone on, so the focus follows to what comes. */
  const leads = useRef(false);
  function choose(next: PracticeSet, leading = false): void {
    leads.current = leading;
    setChosen(next);
    keep(practiceQuery(next), false);
  }
  function answer(given: number[], revealed?: boolean): void {
    if (!task || !place) return;
    const { right } = task.judge(given);
    const after = afterAnswer(entries, set.seed, place, { given, revealed }, right);
    store(practiceId(set.seed, place.kind), after);
  }
  function goOn(): void {
    if (!task || !practised) return;
    leads.current = true;
    store(practiceId(set.seed, place.kind), { ...practised, open: undefined });
  }

  const ended = link && entries && !place;
  const failed = arrived && !task;
  const now = shown.current;
  const kind = kinds.find(({ name }) => name === now.place.kind) as Kind;
  const limits = {
    seed: number(LARGEST_SEED, words.lang),
    count: LARGEST_COUNT,
    kinds: KIND_NAMES.map((name) => `\`${name}\``).join(", "),
  };
  return (
    <>
      {faults.map((fault) => (
        <Alert key={fault}>{fill(say.faults[fault], limits)}</Alert>
      ))}
      {ended ? (
        <Cell kind="practice" title={say.end.title} data-ended>
          <End
            tally={tallyOf(entries, set)}
            kinds={kinds}
            words={words}
            focused={leads.current}
            onMore={(missed) => choose({ seed: set.seed, kinds: missed ?? set.kinds }, true)}
          />
        </Cell>
      ) : (
        <Cell
          kind="practice"
          tag={fill(set.count ? say.taskOf : say.task, { number: now.number, count: set.count })}
          title={kind.title}
          tools={<ChapterLink chapter={kind.chapter} />}
          waking={!dealt}
          cover={failed && <Alert>{say.failed}</Alert>}
          data-question={now.key}
          data-answer={now.answered?.outcome}
        >
          <TaskView
            key={now.key}
            question={now.question}
            answered={now.answered}
            next={now.number === set.count ? say.finish : say.next}
            focused={leads.current}
            words={words}
            onAnswer={answer}
            onReveal={() => task && answer(task.solution, true)}
            onNext={goOn}
          />
        </Cell>
      )}
      <Choices set={set} kinds={kinds} live={Boolean(link)} words={words} onChange={choose} />
    </>
  );
}
