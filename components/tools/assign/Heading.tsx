import { useWork } from "@components/cells/editor/useWork.ts";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { Ask } from "@components/views/controls/Ask.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Select } from "@components/views/controls/Select.tsx";
import { Alert } from "@components/views/text/Alert.tsx";
import { CODE_LANGUAGES, type CodeLanguage } from "@src/code/job.ts";
import { MOST } from "@src/reader/assignment/assignment.ts";
import { storageTrouble } from "@src/reader/saved/shelf.ts";
import { BLANK, type Draft, draftOf, isEmpty, storeDraft } from "@src/teaching/assign/draft.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Refused, type Refusing } from "../assignment/Refused.tsx";
import { PickButton } from "../FileDrop.tsx";
import type { Step } from "./words.ts";

/** Title, date and a few words. Here a draft also makes way for a file or a blank one. */
export function Heading({ draft, put, language, words }: Step & { language: CodeLanguage }): VNode {
  const say = words.assign.heading;
  const [refusing, setRefusing] = useState<Refusing>();
  const [next, setNext] = useState<Draft>();
  const trouble = useWork(storageTrouble);
  const isBlank = isEmpty(draft) && !draft.title && !draft.note;

  async function open([file]: File[]): Promise<void> {
    if (!file) return;
    const read = await import("@src/reader/assignment/format.ts")
      .then(({ readAssignmentFile }) => readAssignmentFile(file))
      .catch(() => ({ cause: "unread" as const }));
    setRefusing("cause" in read ? { ...read, name: file.name } : undefined);
    if ("assignment" in read) (isBlank ? storeDraft : setNext)(draftOf(read.assignment));
  }

  const tools = (
    <>
      <PickButton look="link" data-action="load" onPick={open}>
        {say.open}
      </PickButton>
      <Button look="link" data-action="new" idle={isBlank} onClick={() => setNext(BLANK)}>
        {say.afresh}
      </Button>
    </>
  );
  return (
    <Cell kind="assign-heading" title={say.title} tools={tools}>
      <div class="tool-body assign-fields">
        {refusing && <Refused {...refusing} words={words} />}
        {trouble && <Alert>{say.unstored}</Alert>}
        <div class="assign-columns">
          <label class="labelled wide">
            <span>{say.name}</span>
            <input
              name="title"
              maxLength={MOST.title}
              autocomplete="off"
              placeholder={say.example}
              value={draft.title}
              onInput={({ currentTarget }) => put({ title: currentTarget.value })}
            />
          </label>
          <label class="labelled">
            <span>{say.due}</span>
            <input
              name="due"
              type="date"
              max="9999-12-31"
              value={draft.due ?? ""}
              onInput={({ currentTarget }) => put({ due: currentTarget.value })}
            />
          </label>
          <Select
            name="code"
            label={say.code}
            options={[...CODE_LANGUAGES, "" as const].map((one) => [
              one,
              one ? words.assigned.names[one] : say.anyCode,
            ])}
            value={draft.code ?? language}
            onChange={(code) => put({ code })}
          />
        </div>
        <label class="labelled">
          <span>{say.note}</span>
          <textarea
            class="writing"
            name="note"
            rows={3}
            maxLength={MOST.text}
            value={draft.note}
            onInput={({ currentTarget }) => put({ note: currentTarget.value })}
          />
        </label>
      </div>
      {next && (
        <Ask
          question={say.replaceQuestion}
          yes={say.replace}
          no={words.board.cancel}
          onYes={() => storeDraft(next)}
          onClose={() => setNext(undefined)}
        >
          <p>{say.replaceNote}</p>
        </Ask>
      )}
    </Cell>
  );
}
