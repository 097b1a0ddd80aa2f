import { Button } from "@components/views/controls/Button.tsx";
import { Alert } from "@components/views/text/Alert.tsx";
import type { CodeLanguage } from "@src/code/job.ts";
import { codeLanguage } from "@src/reader/code-language.ts";
import type { Quoted } from "@src/reader/notebook/listing.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import "@components/views/code/code.css";

/** The page sets this. Own cells have a stepper, so a stepper's button cannot fetch them itself. */
export const opener = {} as { open(quoted: Quoted, from: Element): Promise<string | undefined> };

interface Props {
  /** What to open in each code language, or the way to get it once it is wanted. */
  quote: Record<CodeLanguage, Quoted> | ((language: CodeLanguage) => Quoted | Promise<Quoted>);
  say: Pick<Words<"steps">["steps"], "edit" | "notLoaded">;
}

/** In the corner of a listing: opens it as an own cell. */
export function TryButton({ quote, say }: Props): VNode {
  const [trouble, setTrouble] = useState<string>();
  const corner = useRef<HTMLDivElement>(null);
  async function open(): Promise<void> {
    const wanted = typeof quote === "function" ? quote(codeLanguage()) : quote[codeLanguage()];
    setTrouble(await opener.open(await wanted, corner.current as HTMLElement));
  }
  return (
    <div ref={corner} class="try">
      {trouble && <Alert>{trouble}</Alert>}
      <Button
        icon="edit"
        data-action="try"
        aria-label={say.edit}
        title={say.edit}
        onClick={() => open().catch(() => setTrouble(say.notLoaded))}
      >
        {say.edit}
      </Button>
    </div>
  );
}
