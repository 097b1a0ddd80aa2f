import { Alert } from "@components/views/text/Alert.tsx";
import type { Assignment } from "@src/reader/assignment/assignment.ts";
import { type Read, readAssignmentFile, readFragment } from "@src/reader/assignment/format.ts";
import { isVersion } from "@src/teaching/classroom/assigned.ts";
import { fill } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PickButton } from "../FileDrop.tsx";
import type { DeskWords } from "./words.ts";

interface Props {
  /** As the pupils' files have it. */
  wanted: Assignment;
  words: DeskWords;
  onCopy(copy: Assignment): void;
}

/** Asks for the teacher's own copy of an assignment, as its file or its link. */
export function OwnCopy({ wanted, words, onCopy }: Props): VNode {
  const say = words.grading.copy;
  const causes: Record<string, string> = { ...words.classroom.files.refused, ...say.causes };
  const [refused, refuse] = useState<{ cause: string; title?: string; field?: string }>();

  function take(read: Read = { cause: "foreign" }): void {
    if ("cause" in read) refuse({ cause: `assignment-${read.cause}`, field: read.field });
    else if (isVersion(wanted, read.assignment)) onCopy(read.assignment);
    else refuse({ cause: "other", title: read.assignment.title });
  }
  const unread = (): void => refuse({ cause: "foreign" });

  return (
    <div class="own-copy refusal" data-own-copy>
      <p>{fill(say.wanted, { title: wanted.title })}</p>
      <div class="row">
        <PickButton
          data-action="pick-copy"
          onPick={([file]) => file && readAssignmentFile(file).then(take, unread)}
        >
          {say.file}
        </PickButton>
        <label class="labelled">
          <span>{say.link}</span>
          <input
            type="text"
            autocomplete="off"
            data-action="paste-copy"
            onInput={({ currentTarget: { value } }) =>
              value.trim()
                ? readFragment(value.replace(/\s/g, "").replace(/^[^#]*/, "")).then(take, unread)
                : refuse(undefined)
            }
          />
        </label>
      </div>
      {refused && (
        <Alert cause={refused.cause}>
          {[
            fill(causes[refused.cause] ?? causes.foreign, refused),
            refused.field && fill(words.classroom.files.field, refused),
          ].join(" ")}
        </Alert>
      )}
    </div>
  );
}
