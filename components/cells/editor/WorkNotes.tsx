import { Alert } from "@components/views/text/Alert.tsx";
import { diedDuringRun } from "@src/reader/saved/runs.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { StorageNote } from "./StorageNote.tsx";

interface Props {
  id: string;
  words: Words<"editor" | "storage">;
}

/** Says if the reader's text cannot be stored, or if the tab died the last time that it ran. */
export function WorkNotes({ id, words }: Props): VNode {
  const [died, setDied] = useState(false);
  useEffect(() => void diedDuringRun(id).then(setDied), []);
  return (
    <div class="work-notes">
      <StorageNote words={words} />
      {died && <Alert cause="died">{words.editor.died}</Alert>}
    </div>
  );
}
