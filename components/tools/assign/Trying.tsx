import { FaultNote } from "@components/cells/editor/Printed.tsx";
import { RunNote } from "@components/cells/editor/RunNote.tsx";
import { useRun } from "@components/cells/editor/useRun.ts";
import { Tick } from "@components/views/controls/Tick.tsx";
import "@components/cells/exercise/workbench.css";
import { Board } from "@components/views/board/Board.tsx";
import { Icon } from "@components/views/controls/Icon.tsx";
import { Text } from "@components/views/text/Text.tsx";
import type { SpielCase } from "@src/reader/exercise/given/ask-spiel.ts";
import { written } from "@src/reader/exercise/spelling.ts";
import type { DraftCode } from "@src/teaching/assign/draft.ts";
import { codeTaskOf, trialOf } from "@src/teaching/assign/finish.ts";
import { fill, number } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { AssignWords } from "./words.ts";

interface Props {
  /** A new one starts a new trial. */
  draft: DraftCode;
  settled: boolean;
  words: AssignWords;
  onSettle(settled: boolean): void;
}

/** One trial of a model: what it answers, or why it cannot judge. */
export function Trying({ draft, settled, words, onSettle }: Props): VNode {
  const say = words.assign.trial;
  const task = useMemo(() => codeTaskOf(draft), [draft]);
  const { language, name } = task;
  const running = useRun("assign", task, (run, options) => trialOf(task, run, options));
  const trial = running.state.stage === "done" ? running.state.result : undefined;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [task, trial]);

  const figure = ({ board, args = [] }: SpielCase, answer = "", here?: number[]): VNode => (
    <figure key={`${board} ${args}`} class="stack">
      <Board board={board} here={here} words={words} />
      <figcaption class="small">
        <code>{`${name}(${args})`}</code>
        {answer && <code class="own-answer"> → {answer}</code>}
      </figcaption>
    </figure>
  );
  const verdict = (good: boolean, sentence: string): VNode => (
    <p class={good ? "verdict remark" : "own-flaw"}>
      <Icon name={good ? "tick" : "cross"} />
      <span>
        <Text>{sentence}</Text>
      </span>
    </p>
  );

  function outcome(): [state: string, VNode | null] {
    if (!trial)
      return [
        "",
        <RunNote
          key="run"
          running={running}
          language={language}
          doing={say.running}
          words={words}
        />,
      ];
    if ("flaw" in trial) {
      const { input, fault } = "input" in trial ? trial : { input: undefined, fault: undefined };
      return [
        trial.flaw,
        <>
          {verdict(false, fill(say.flaws[trial.flaw], { name }))}
          {fault && <FaultNote fault={fault} language={language} words={words} />}
          {input && <div class="own-samples squared">{figure(input)}</div>}
        </>,
      ];
    }
    const { doubt, boards, samples } = trial;
    const [one, other] = doubt?.doubt === "tie" ? doubt.fields : [];
    const fit = !doubt || settled;
    return [
      fit ? "fit" : doubt.doubt,
      <>
        {doubt && (
          <>
            <p class="mistake">
              <Text>{fill(say.doubts[doubt.doubt], { one, other })}</Text>
            </p>
            <div class="own-samples squared">
              {doubt.doubt === "tie"
                ? figure(doubt.input, `${one}`, doubt.fields)
                : figure(doubt.input, written(doubt.list, language))}
            </div>
            <Tick name="settled" on={settled} onChange={onSettle}>
              {say.settled[doubt.doubt]}
            </Tick>
          </>
        )}
        {fit && verdict(true, fill(say.fit, { boards: number(boards, words.lang) }))}
        {!doubt && (
          <div class="own-samples squared">
            {samples.map(([input, { value }]) => figure(input, written(value, language)))}
          </div>
        )}
      </>,
    ];
  }
  const [state, shown] = outcome();
  return (
    <div ref={box} class="outcome" data-trial={state}>
      {shown}
    </div>
  );
}
