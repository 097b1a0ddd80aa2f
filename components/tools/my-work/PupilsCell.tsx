import { useWork } from "@components/cells/editor/useWork.ts";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { Ask } from "@components/views/controls/Ask.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Select } from "@components/views/controls/Select.tsx";
import { openPupil, pupils, removePupil, workOf } from "@src/reader/saved/device.ts";
import { randomId, save } from "@src/reader/saved/store.ts";
import { isBlank, NICKNAME_LENGTH } from "@src/reader/saved/work.ts";
import { fill } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import "../tool.css";
import "./my-work.css";
import { Outcome, type Said } from "./Outcome.tsx";
import { nameOf, useOpenWork } from "./useOpenWork.ts";

/** Whose work is open, and the others who share the device. */
export function PupilsCell({ words }: { words: Words<"work"> }): VNode {
  const say = words.work.pupils;
  const work = useOpenWork();
  const everyone = (useWork(() => pupils().map(workOf)) ?? [work])
    .map((each) => ({ id: each.pupil, name: nameOf(each, words) }))
    .sort((a, b) => a.name.localeCompare(b.name, words.lang));
  const [leaving, setLeaving] = useState<{ id: string; name: string }>();
  const [said, setSaid] = useState<Said>();
  const nickname = useRef<HTMLInputElement>(null);

  function open(id: string, done?: Said): void {
    openPupil(id);
    setSaid(done);
  }

  function add(): void {
    open(randomId(), { done: say.added });
    nickname.current?.focus();
  }

  async function remove({ id, name }: { id: string; name: string }): Promise<void> {
    await removePupil(id);
    setSaid({ done: fill(say.removed, { name }) });
  }

  return (
    <Cell
      kind="pupils"
      data-private
      title={say.title}
      data-pupil={work.pupil}
      tools={
        <span class="small">
          {say.id} <code class="pupil-id" data-id={work.pupil.slice(0, 16)} />
        </span>
      }
    >
      <div class="tool-body">
        <div class="pupils">
          <label class="labelled">
            <span>{say.nickname}</span>
            <input
              ref={nickname}
              name="nickname"
              maxLength={NICKNAME_LENGTH}
              autocomplete="off"
              spellcheck={false}
              value={String(work.entries.get("nickname")?.value ?? "")}
              onInput={(event) => save("nickname", event.currentTarget.value)}
            />
          </label>
          <Select
            name="pupil"
            label={say.open}
            options={everyone.map(({ id, name }) => [id, name])}
            value={work.pupil}
            onChange={open}
          />
          <div class="row">
            <Button icon="plus" data-action="add" onClick={add}>
              {say.add}
            </Button>
            <Button
              data-action="remove"
              idle={isBlank(work)}
              onClick={() => setLeaving({ id: work.pupil, name: nameOf(work, words) })}
            >
              {say.remove}
            </Button>
          </div>
        </div>
        <p class="small on-platform">{say.platform}</p>
        <Outcome said={said} />
      </div>
      {leaving && (
        <Ask
          question={fill(say.removeQuestion, leaving)}
          yes={say.remove}
          no={words.work.cancel}
          onYes={() => remove(leaving)}
          onClose={() => setLeaving(undefined)}
        >
          <p>{say.removeWarning}</p>
        </Ask>
      )}
    </Cell>
  );
}
