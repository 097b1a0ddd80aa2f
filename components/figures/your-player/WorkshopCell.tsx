import { Editor } from "@components/cells/editor/Editor.tsx";
import { ResetButton } from "@components/cells/editor/ResetButton.tsx";
import { useCodeLanguage } from "@components/cells/editor/useCodeLanguage.ts";
import { useDesk } from "@components/cells/editor/useDesk.ts";
import { useDraft } from "@components/cells/editor/useDraft.ts";
import { WorkNotes } from "@components/cells/editor/WorkNotes.tsx";
import { useAssigned } from "@components/cells/exercise/useAssigned.tsx";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { useLazy } from "@components/views/hooks/useLazy.ts";
import { Alert } from "@components/views/text/Alert.tsx";
import { GOALS } from "@src/reader/player/goals.ts";
import type { Question } from "@src/reader/player/job.ts";
import { PLAYER_ID, type PlayerCode } from "@src/reader/player/player.ts";
import { entriesAt } from "@src/reader/saved/store.ts";
import type { ComponentChildren, VNode } from "preact";
import type { Mark } from "./Examiner.tsx";
import { Goals } from "./Goals.tsx";
import { Hint, type Samples } from "./Hint.tsx";
import { useAttempts } from "./useAttempts.ts";
import type { WorkshopWords } from "./words.ts";
import "./workshop.css";

interface Desk {
  hint?: boolean;
  examined?: PlayerCode;
  mark?: Mark;
  stepping?: { code: PlayerCode; question?: Question };
}

interface Props {
  samples: Samples;
  words: WorkshopWords;
  /** The toolbox. */
  children?: ComponentChildren;
}

/** The reader's own player: its code, its goals, and what the examiner finds. */
export function WorkshopCell({ samples, words, children }: Props): VNode {
  const language = useCodeLanguage();
  const starter = samples.starter[language];
  const draft = useDraft(PLAYER_ID, language, starter);
  const [desk, put] = useDesk<Desk>(draft, {});

  const [withheld, assigned] = useAssigned(PLAYER_ID, words.lang);

  const { examined, stepping } = desk;
  const marked = draft.key && entriesAt("slip").length > 0;
  const loaded = useLazy(
    () => import("./bench.ts"),
    examined ?? stepping ?? (draft.passed || marked || draft.source !== starter),
  );
  const bench = typeof loaded === "object" ? loaded : undefined;

  const code = { language, source: draft.source };
  const examine = (): void => put({ examined: code, mark: undefined });
  const current = examined?.source === draft.source;
  const mark = current ? desk.mark : undefined;
  const attempts = useAttempts();
  const same = attempts.find((one) => one.language === language && one.source === draft.source);
  const latest = same ?? attempts.at(-1);
  const next = GOALS.find((goal) => !latest?.goals.includes(goal)) ?? "best";
  const say = words.workshop;

  return (
    <>
      <Cell
        kind="workshop"
        id={`task-${PLAYER_ID}`}
        title={say.title}
        tools={<ResetButton draft={draft} starter={starter} words={words} />}
        data-verdict={examined && loaded === "failed" ? "error" : mark?.verdict}
      >
        <div class="workshop">
          <Editor
            key={draft.key}
            language={language}
            value={draft.source}
            label={say.editor}
            scope={PLAYER_ID}
            rows={10}
            marked={mark?.line}
            words={words}
            onChange={draft.set}
            onRun={examine}
          />
          <Goals latest={latest} current={Boolean(same)} words={words} />
        </div>
        <div class="editor-actions">
          <div class="row">
            <Button look="primary" data-action="examine" onClick={examine}>
              {say.examine}
            </Button>
            <Button data-action="step-own" onClick={() => put({ stepping: { code } })}>
              {say.stepOwn}
            </Button>
          </div>
          <div class="row own-links">
            {bench && (
              <bench.SendLink
                sent={{ kind: language, source: bench.playerCell(code) }}
                words={words}
              />
            )}
            {withheld !== "all" && (
              <Button
                look="link"
                data-action="hint"
                aria-expanded={Boolean(desk.hint)}
                onClick={() => put({ hint: !desk.hint })}
              >
                {desk.hint ? say.hideHint : say.hint}
              </Button>
            )}
          </div>
        </div>
        {bench && (
          <bench.EarlierPass draft={draft} passed={draft.passed} note={say.earlier} words={words} />
        )}
        {assigned}
        {bench && <bench.Remarks id={PLAYER_ID} source={draft.source} lang={words.lang} />}
        <WorkNotes id={PLAYER_ID} words={words} />
        <div aria-live="polite">
          {desk.hint && (
            <Hint
              goal={next}
              samples={samples}
              unsolved={withheld !== "nothing"}
              language={language}
              words={words}
            />
          )}
        </div>
        {children}
        <div aria-live="polite">
          {loaded === "failed" && <Alert>{words.runner.unavailable}</Alert>}
          {examined && bench && (
            <bench.Examiner
              code={examined}
              current={current}
              words={words}
              onMark={(found) => put({ mark: found })}
              onStep={(question) => put({ stepping: { code: examined, question } })}
            />
          )}
        </div>
      </Cell>
      {stepping && bench && (
        <bench.PlayerSteps
          {...stepping}
          words={words}
          onClose={() => put({ stepping: undefined })}
        />
      )}
    </>
  );
}
