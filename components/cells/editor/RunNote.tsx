import { Button } from "@components/views/controls/Button.tsx";
import { Alert } from "@components/views/text/Alert.tsx";
import { DIALECTS } from "@src/code/dialects.ts";
import type { CodeLanguage } from "@src/code/job.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { PythonStart } from "./PythonStart.tsx";
import "./results.css";
import type { Running } from "./useRun.ts";

interface Props {
  running: Running<unknown>;
  language: CodeLanguage;
  /** What is going on. */
  doing: string;
  words: Words<"editor" | "runner">;
}

/** A run that has no result: its progress and Stop, or why it ended. */
export function RunNote({ running, language, doing, words }: Props): VNode | null {
  const { state, stop, retry } = running;
  if (state.stage === "done") return null;
  if (state.stage === "running") {
    return (
      <div class="run-note">
        <div>
          <PythonStart words={words} />
          <label>
            {doing}
            <progress value={state.done} max={state.of || 1} />
          </label>
        </div>
        <Stop label={words.editor.stop} onStop={stop} />
      </div>
    );
  }
  if (state.stage === "stopped") return <p>{words.editor.stopped}</p>;
  if (state.stage === "unchecked") {
    return (
      <>
        <Alert cause="unchecked">{words.runner.unchecked}</Alert>
        <div class="row">
          <Button data-action="retry" onClick={retry}>
            {words.runner.python.retry}
          </Button>
        </div>
      </>
    );
  }
  if (DIALECTS[language].fetched) return <PythonStart words={words} onRetry={retry} />;
  return <Alert>{words.runner.unavailable}</Alert>;
}

/** It goes when the run ends, and then gives the focus back to the button that starts one. */
function Stop({ label, onStop }: { label: string; onStop(): void }): VNode {
  useLayoutEffect(
    () => () => {
      const cell = document.activeElement?.closest(".run-note")?.closest(".cell");
      const back = cell?.querySelector<HTMLElement>(".primary") ?? cell?.querySelector("button");
      back?.focus({ preventScroll: true });
    },
    [],
  );
  return (
    <Button data-action="stop" onClick={onStop}>
      {label}
    </Button>
  );
}
