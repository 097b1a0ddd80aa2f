import { Editor } from "@components/cells/editor/Editor.tsx";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { Board } from "@components/views/board/Board.tsx";
import { Ask } from "@components/views/controls/Ask.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Tick } from "@components/views/controls/Tick.tsx";
import { Text } from "@components/views/text/Text.tsx";
import { CODE_LANGUAGES, type CodeLanguage } from "@src/code/job.ts";
import { formatBoard, readBoard } from "@src/games/tic-tac-toe/notation.ts";
import { EMPTY, withNextMark } from "@src/games/tic-tac-toe/position.ts";
import { MATCHES, MOST, POSITION_KINDS } from "@src/reader/assignment/assignment.ts";
import { type DraftCode, type DraftTask, storedDraft } from "@src/teaching/assign/draft.ts";
import { EXAMPLE } from "@src/teaching/assign/example.ts";
import { fill } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./own-form.css";
import { Trying } from "./Trying.tsx";
import type { AssignWords, Step } from "./words.ts";

interface Props extends Step {
  place: number;
  /** A new one brings the form into view. */
  called?: { toTry?: boolean };
}

/** One of the teacher's own tasks. */
export function OwnForm({ draft, put, place, called, words }: Props): VNode {
  const say = words.assign.own;
  const task = draft.own[place];
  const [leaving, setLeaving] = useState(false);
  const text = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => called && text.current?.focus(), [called]);
  const change = (changes: Partial<DraftTask>): void => {
    const own = storedDraft().own.map((one) =>
      one.key === task.key ? { ...one, ...changes } : one,
    );
    put({ own: own as DraftTask[] });
  };
  const remove = (): void => put({ own: draft.own.filter((one) => one !== task) });

  return (
    <Cell
      kind="own-form"
      data-private
      title={fill(say[task.kind], { number: place + 1 })}
      tools={
        <Button look="link" data-action="remove" onClick={() => setLeaving(true)}>
          {say.remove}
        </Button>
      }
    >
      <div class="tool-body assign-fields">
        <label class="labelled">
          <span>{say.text}</span>
          <textarea
            ref={text}
            class="writing"
            name="text"
            rows={2}
            maxLength={MOST.text}
            value={task.text}
            onInput={({ currentTarget }) => change({ text: currentTarget.value })}
          />
        </label>
        {task.kind === "question" ? (
          <BoardField board={task.board} words={words} onChange={(board) => change({ board })} />
        ) : (
          <Terms task={task} change={change} words={words} />
        )}
      </div>
      {task.kind === "code" && <Codes task={task} change={change} called={called} words={words} />}
      {leaving && (
        <Ask
          question={say.removeQuestion}
          yes={say.remove}
          no={words.board.cancel}
          onYes={remove}
          onClose={() => setLeaving(false)}
        >
          <p>{task.text}</p>
        </Ask>
      )}
    </Cell>
  );
}

function BoardField(props: {
  board?: string;
  words: AssignWords;
  onChange(board?: string): void;
}): VNode {
  const { words, onChange } = props;
  const board = props.board && readBoard(props.board).board;
  return (
    <div class="own-board">
      <Tick
        name="board"
        on={Boolean(board)}
        onChange={(on) => onChange(on ? formatBoard(EMPTY) : undefined)}
      >
        {words.assign.own.withBoard}
      </Tick>
      {board && (
        <div class="row">
          <Board
            board={board}
            words={words}
            onField={(field) => onChange(formatBoard(withNextMark(board, field)))}
          />
          <p class="small">
            <Text>{words.assign.own.tap}</Text>
          </p>
        </div>
      )}
    </div>
  );
}

interface CodeProps {
  task: DraftCode;
  change(changes: Partial<DraftCode>): void;
  words: AssignWords;
}

function Terms({ task, change, words }: CodeProps): VNode {
  const say = words.assign.own;
  function choice<T extends string>(
    name: "language" | "positions" | "match",
    all: readonly T[],
    labels: Record<T, string>,
    more: (value: T) => object = () => ({}),
  ): VNode {
    const choose = (value: T): void => change({ [name]: value, settled: false, ...more(value) });
    return (
      <label class={`labelled ${name === "language" ? "" : "wide"}`}>
        <span>{say[name]}</span>
        <select
          name={name}
          value={task[name]}
          onChange={({ currentTarget }) => choose(currentTarget.value as T)}
        >
          {all.map((one) => (
            <option key={one} value={one}>
              {labels[one]}
            </option>
          ))}
        </select>
      </label>
    );
  }
  const { starter, model } = EXAMPLE[task.language];
  const untouched = task.starter === starter && task.model === model;
  const example = (language: CodeLanguage): object => (untouched ? EXAMPLE[language] : {});
  return (
    <>
      <div class="assign-columns">
        {choice("positions", POSITION_KINDS, words.assigned.boards)}
        {choice("match", MATCHES, say.matches)}
        {choice("language", CODE_LANGUAGES, words.assigned.names, example)}
      </div>
      <p class="small">
        <Text>{say.matchNotes[task.match]}</Text>
      </p>
      <Tick
        name="players"
        on={task.players}
        onChange={(players) => change({ players, settled: false })}
      >
        <Text>{say.players}</Text>
      </Tick>
    </>
  );
}

/** The editors complete the names that this exercise gives, all of which a model may use. */
const SCOPE = "fork";

function Codes({ task, change, called, words }: CodeProps & Pick<Props, "called">): VNode {
  const say = words.assign.own;
  const [tried, setTried] = useState<DraftCode>();
  const tryIt = (): void => setTried({ ...task });
  useLayoutEffect(() => void (called?.toTry && tryIt()), [called]);
  const codeOf = (one: DraftCode): string => JSON.stringify({ ...one, text: "", settled: false });
  return (
    <>
      <div class="own-codes">
        {(["starter", "model"] as const).map((name) => (
          <div key={name} data-code-field={name}>
            <p class="small">{say[name]}</p>
            <Editor
              key={task.language}
              language={task.language}
              value={task[name]}
              label={say[name]}
              scope={SCOPE}
              rows={8}
              words={words}
              onChange={(text) =>
                change({ [name]: text, ...(name === "model" && { settled: false }) })
              }
              onRun={tryIt}
            />
          </div>
        ))}
      </div>
      <div class="editor-actions">
        <Button icon="play" data-action="try-model" onClick={tryIt}>
          {say.try}
        </Button>
      </div>
      <div aria-live="polite">
        {tried && codeOf(tried) === codeOf(task) && (
          <Trying
            draft={tried}
            settled={Boolean(task.settled)}
            words={words}
            onSettle={(settled) => change({ settled })}
          />
        )}
      </div>
    </>
  );
}
