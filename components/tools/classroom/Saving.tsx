import { Button } from "@components/views/controls/Button.tsx";
import { Tick } from "@components/views/controls/Tick.tsx";
import { Alert } from "@components/views/text/Alert.tsx";
import { MOST_BYTES } from "@src/teaching/classroom/limits.ts";
import { fill } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Changes, Held } from "./held.ts";
import { isSafe, saveClass } from "./keeping.ts";

export interface SavingProps extends Pick<Changes, "secure"> {
  held: Held;
}

export function SaveButton({ held, secure }: SavingProps): VNode {
  const say = held.words.grading.save;
  const [large, setLarge] = useState(false);
  return (
    <>
      <Button
        icon="down"
        data-action="save-class"
        onClick={() => setLarge(!saveClass(held, secure))}
      >
        {say.file}
      </Button>
      {large && (
        <Alert cause="large">{fill(say.large, { megabytes: MOST_BYTES / 1024 / 1024 })}</Alert>
      )}
    </>
  );
}

/** The class's name, its file, and whether this device keeps it. */
export function Saving({ held, secure, grade }: SavingProps & Pick<Changes, "grade">): VNode {
  const { record, kept, keeping } = held;
  const say = held.words.grading.save;
  const state = keeping && kept ? "kept" : isSafe(held) ? "filed" : "unsaved";
  return (
    <div class="returning-part">
      <div class="row">
        <label class="labelled">
          <span>{say.name}</span>
          <input
            type="text"
            autocomplete="off"
            maxLength={60}
            value={record.grading.title}
            onInput={({ currentTarget: { value } }) => grade((old) => ({ ...old, title: value }))}
          />
        </label>
        <SaveButton held={held} secure={secure} />
        <Tick
          data-action="keep-class"
          on={Boolean(keeping)}
          onChange={(on) => secure({ keeping: on })}
        >
          {say.keep}
        </Tick>
      </div>
      <p class="small" data-safety={state}>
        {say.states[state]}
      </p>
    </div>
  );
}

/** Beside the teacher's typing: asks whether this device may keep it, or else offers the file. */
export function Reminder({ failed, ...props }: SavingProps & { failed: boolean }): VNode | null {
  const { held, secure } = props;
  const say = held.words.grading.save;
  if (held.record.grading.notes.length === 0 || (held.keeping && !failed)) return null;
  if (held.keeping === undefined) {
    return (
      <div class="reminder tool-line" data-reminder="ask">
        <p>{say.ask}</p>
        <div class="row">
          <Button data-action="keep-yes" onClick={() => secure({ keeping: true })}>
            {say.yes}
          </Button>
          <Button data-action="keep-no" onClick={() => secure({ keeping: false })}>
            {say.no}
          </Button>
        </div>
      </div>
    );
  }
  return (
    <div class="reminder tool-line" data-reminder="file">
      <p>{isSafe(held) ? say.states.filed : failed ? say.failed : say.states.unsaved}</p>
      <SaveButton {...props} />
    </div>
  );
}
