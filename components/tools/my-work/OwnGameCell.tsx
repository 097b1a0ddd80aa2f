import { PythonStart } from "@components/cells/editor/PythonStart.tsx";
import { useCodeLanguage } from "@components/cells/editor/useCodeLanguage.ts";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Alert } from "@components/views/text/Alert.tsx";
import { Text } from "@components/views/text/Text.tsx";
import { download } from "@src/reader/saved/download.ts";
import { fill } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import "../tool.css";
import "./my-work.css";

/** The reader's finished game, to take away. */
export function OwnGameCell({ words }: { words: Words<"terminal" | "lineUp" | "runner"> }): VNode {
  const language = useCodeLanguage();
  const say = words.terminal;
  const [result, setResult] = useState<VNode>();

  async function make(): Promise<VNode> {
    const { LineUp, runSandboxed, takenIn, terminalGame } = await import("./own-game.ts");
    const taken = takenIn(language);
    download(say.files[language], await terminalGame(taken, runSandboxed, words), "text/plain");
    return (
      <>
        <LineUp members={taken.members} language={language} words={words} />
        <p role="status">
          {taken.player !== undefined && <Text>{`${say.withPlayer} `}</Text>}
          <Text>{fill(say.start, { command: say.commands[language] })}</Text>
        </p>
      </>
    );
  }
  const failed = <Alert>{say.failed}</Alert>;

  return (
    <Cell kind="own-game" title={say.title}>
      <div class="tool-body">
        <div class="tool-line">
          <p>{say.text}</p>
          <Button
            data-action="download"
            onClick={() => make().then(setResult, () => setResult(failed))}
          >
            {fill(say.button, { file: say.files[language] })}
          </Button>
        </div>
        <PythonStart words={words} />
        {result}
      </div>
    </Cell>
  );
}
