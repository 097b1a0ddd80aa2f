import { useCodeLanguage } from "@components/cells/editor/useCodeLanguage.ts";
import { useWork } from "@components/cells/editor/useWork.ts";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { useLazy } from "@components/views/hooks/useLazy.ts";
import { Alert } from "@components/views/text/Alert.tsx";
import { MOST } from "@src/reader/assignment/assignment.ts";
import { randomId } from "@src/reader/saved/store.ts";
import {
  BLANK,
  changed,
  type Draft,
  type DraftTask,
  storeDraft,
  storedDraft,
} from "@src/teaching/assign/draft.ts";
import { EXAMPLE, EXAMPLE_NAME } from "@src/teaching/assign/example.ts";
import { fill } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import "../tool.css";
import "./assign.css";
import { Heading } from "./Heading.tsx";
import { Help } from "./Help.tsx";
import { type Part, Picker } from "./Picker.tsx";
import type { AssignWords } from "./words.ts";

interface Props {
  parts: Part[];
  kinds: Record<string, string>;
  words: AssignWords;
}

/** The form in which a teacher makes an assignment. Every change is stored at once. */
export function AssignCells({ parts, kinds, words }: Props): VNode {
  const say = words.assign;
  const language = useCodeLanguage();
  const stored = useWork(storedDraft);
  const draft = stored ?? BLANK;
  const step = {
    draft,
    words,
    put: (changes: Partial<Draft>) => storeDraft(changed(storedDraft(), changes)),
  };
  /** The draft as it was when the link was asked for. */
  const [asked, setAsked] = useState<Draft>();
  /** The own task to look at: a new one, or one that stands in the way of the link. */
  const [called, call] = useState<{ key: string; toTry?: boolean }>();
  const loaded = useLazy(() => import("./bench.ts"), asked ?? draft.own.length > 0);
  const bench = typeof loaded === "object" ? loaded : undefined;

  function add(task: DraftTask): void {
    step.put({ own: [...draft.own, task] });
    call({ key: task.key });
  }
  function addCode(): void {
    const code = draft.code || language;
    const terms = { players: false, positions: "live", match: "same" } as const;
    add({
      kind: "code",
      key: randomId(),
      text: fill(say.own.example, { name: EXAMPLE_NAME }),
      language: code,
      ...terms,
      ...EXAMPLE[code],
    });
  }
  const isFull = draft.own.length >= MOST.own;

  return (
    // Until the stored draft is there, typing would replace it.
    <div class="assign" inert={!stored}>
      <Heading {...step} language={language} />
      <Picker {...step} parts={parts} kinds={kinds} />
      {bench &&
        draft.own.map(({ key }, place) => (
          <bench.OwnForm
            key={key}
            {...step}
            place={place}
            called={called?.key === key ? called : undefined}
          />
        ))}
      <Cell kind="assign-own" title={say.own.title}>
        <div class="tool-body assign-fields">
          <p>{isFull ? fill(say.own.full, { most: MOST.own }) : say.own.about}</p>
          <div class="row">
            <Button
              icon="plus"
              data-action="add-question"
              idle={isFull}
              onClick={() => add({ kind: "question", key: randomId(), text: "" })}
            >
              {say.own.addQuestion}
            </Button>
            <Button icon="plus" data-action="add-code-task" idle={isFull} onClick={addCode}>
              {say.own.addCode}
            </Button>
          </div>
        </div>
      </Cell>
      <Help {...step} />
      <Cell kind="assign-make" title={say.make.title}>
        <div class="tool-body tool-line">
          <p>{say.make.about}</p>
          <Button look="primary" data-action="make" onClick={() => setAsked({ ...draft })}>
            {say.make.button}
          </Button>
        </div>
        <div aria-live="polite">
          {loaded === "failed" && <Alert>{say.unloaded}</Alert>}
          {bench && asked && JSON.stringify(asked) === JSON.stringify(draft) && (
            <bench.Making
              draft={asked}
              language={language}
              words={words}
              onShow={(place) => call({ key: draft.own[place].key, toTry: true })}
            />
          )}
        </div>
      </Cell>
    </div>
  );
}
