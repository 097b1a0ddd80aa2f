import { Cell } from "@components/cells/frame/Cell.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { useLazy } from "@components/views/hooks/useLazy.ts";
import { downloadWork } from "@src/reader/saved/download.ts";
import { filingOf, filingText } from "@src/reader/saved/filed.ts";
import { othersIn } from "@src/reader/saved/others.ts";
import type { Chapter } from "@src/reader/saved/progress.ts";
import { fill } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import "./my-work.css";
import { FileDrop, PickButton } from "../FileDrop.tsx";
import { Outcome, type Said } from "./Outcome.tsx";
import { useOpenWork } from "./useOpenWork.ts";

interface Props {
  chapters: Chapter[];
  words: Words<"work" | "storage" | "filed" | "feedback">;
}

/** Saves the open pupil's work to a file, and loads one, or a teacher's feedback. */
export function FileCell({ chapters, words }: Props): VNode {
  const say = words.work.file;
  const [said, setSaid] = useState<Said>();
  const [files, setFiles] = useState<File[]>();
  const loading = useLazy(() => import("./Loading.tsx"), files);
  const open = useOpenWork();
  const filing = filingOf(open);
  const hasSlips = [...open.entries.keys()].some((name) => name.startsWith("feedback/"));
  const others = useLazy(() => import("./Others.tsx"), othersIn(open).length > 0);
  const slips = useLazy(() => import("./Slips.tsx"), hasSlips);

  function saveFile(): void {
    setFiles(undefined);
    const file = downloadWork(words.storage.stem);
    if ("cause" in file) setSaid({ refused: words.storage.tooLarge, cause: file.cause });
    else setSaid({ done: fill(words.storage.saved, file) });
  }

  const take = (picked: File[]): void => setFiles(picked.length > 0 ? picked : undefined);
  const unloaded = loading === "failed" && files && { refused: `${say.unloaded} ${say.unchanged}` };

  return (
    <>
      <Cell kind="work-file" title={say.title}>
        <div class="tool-body">
          <FileDrop hint={say.drop} onDrop={({ files }) => take([...files])}>
            <Button look="primary" icon="down" data-action="save" onClick={saveFile}>
              {words.storage.save}
            </Button>
            <PickButton data-action="load" onPick={take}>
              {say.load}
            </PickButton>
          </FileDrop>
          <p class="small work-filed" data-filing={filing.state}>
            {filingText(filing, words)}
          </p>
          <Outcome said={unloaded || said} />
          {typeof others === "object" && (
            <others.Others work={open} chapters={chapters} words={words} />
          )}
        </div>
        {typeof loading === "object" && files && (
          <loading.Loading files={files} chapters={chapters} words={words} onSaid={setSaid} />
        )}
      </Cell>
      {typeof slips === "object" && <slips.Slips work={open} words={words} />}
    </>
  );
}
