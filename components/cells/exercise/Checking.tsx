import { FaultNote, Printed } from "@components/cells/editor/Printed.tsx";
import { RunNote } from "@components/cells/editor/RunNote.tsx";
import { useRun } from "@components/cells/editor/useRun.ts";
import { Icon } from "@components/views/controls/Icon.tsx";
import { Text } from "@components/views/text/Text.tsx";
import type { Runner } from "@src/code/job.ts";
import { onLine } from "@src/narration/faults.ts";
import { jobFor } from "@src/reader/exercise/case.ts";
import { check } from "@src/reader/exercise/check.ts";
import type { Attempt, Verdict } from "@src/reader/exercise/exercise.ts";
import { report } from "@src/reader/exercise/report.ts";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Example } from "./Example.tsx";
import type { Neighbours } from "./neighbours.ts";
import { Onward } from "./Onward.tsx";
import "./workbench.css";
import type { ExerciseWords } from "./words.ts";

/** How a check has ended, for the cell to show. */
export interface Mark extends Pick<Verdict, "verdict" | "mistake"> {
  line?: number;
}

interface Props {
  /** A new one starts a new check. */
  attempt: Attempt;
  /** The code has not been changed since. */
  current: boolean;
  /** The reader only sorts our lines, so code that cannot be read has one out of place. */
  sorting: boolean;
  neighbours?: Neighbours;
  words: ExerciseWords;
  onPass(): void;
  onMark(mark?: Mark): void;
  onStep(input: unknown): void;
}

/** One check of the reader's code, from its progress bar to its verdict. */
export function Checking(props: Props): VNode {
  const { attempt, current, sorting, neighbours, words, onPass, onMark, onStep } = props;
  const { id, language, source } = attempt;
  const running = useRun(id, attempt, async (run, options) => {
    let output = "";
    const listening: Runner = async (job, given) => {
      const outcome = await run(job, given);
      // The check may also run a repaired copy.
      if (job.parts.some((part) => part.source === source)) output = outcome.output;
      return outcome;
    };
    const verdict = await check(attempt, listening, options);
    // Beside a case that went wrong stands what was printed for it, not for thousands of others.
    if (output && verdict.example && verdict.verdict !== "stopped")
      await listening(jobFor(attempt, [verdict.example.input]), { signal: options.signal });
    return { verdict, output };
  });
  const { state } = running;
  const result = state.stage === "done" ? state.result : undefined;

  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (result?.verdict.verdict === "pass") onPass();
    if (result)
      onMark({ ...result.verdict, line: result.verdict.line ?? result.verdict.fault?.line });
    else if (state.stage === "running") onMark(undefined);
    else onMark({ verdict: state.stage === "unavailable" ? "error" : "stopped" });
    // Someone who has gone back to typing is not scrolled away.
    if (current) box.current?.scrollIntoView({ block: "nearest" });
  }, [attempt, state.stage]);

  const say = words.exercise;
  if (!result) {
    return (
      <div ref={box} class="outcome">
        <RunNote running={running} language={language} doing={say.checking} words={words} />
      </div>
    );
  }
  const { verdict, output } = result;
  // What is wrong may still help with changed code, but a pass says nothing about it.
  if (verdict.verdict === "pass" && !current) return <div ref={box} />;
  const { headline, mistake, remark, example } = report(attempt, verdict, words);
  const passed = verdict.verdict === "pass";
  const { fault } = verdict;
  const misplaced = sorting && (fault?.kind === "indent" || fault?.kind === "syntax");
  return (
    <div ref={box} class="outcome">
      {!current && <p class="small">{say.stale}</p>}
      <p class={`verdict ${passed ? "remark" : ""}`}>
        <Icon name={passed ? "tick" : "cross"} />
        <span>
          <Text>{headline}</Text>
        </span>
      </p>
      {misplaced ? (
        <p class="mistake">
          <Text>{onLine(fault.line, say.order.misplaced, words)}</Text>
        </p>
      ) : (
        fault && <FaultNote fault={fault} language={language} words={words} />
      )}
      {(mistake ?? remark) && (
        <p class={mistake ? "mistake" : undefined}>
          <Text>{mistake ?? remark}</Text>
        </p>
      )}
      {example && (
        <Example example={example} words={words} onStep={() => onStep(verdict.example?.input)} />
      )}
      {output && <Printed output={output} words={words} />}
      {neighbours && (
        <Onward
          neighbours={neighbours}
          verdict={verdict.verdict}
          language={language}
          words={words}
        />
      )}
    </div>
  );
}
