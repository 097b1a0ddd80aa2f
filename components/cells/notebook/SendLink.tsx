import { Cell } from "@components/cells/frame/Cell.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Dialog } from "@components/views/controls/Dialog.tsx";
import { LinkField } from "@components/views/controls/LinkField.tsx";
import { LIMITS } from "@src/code/job.ts";
import { BLANK } from "@src/reader/notebook/cells.ts";
import { fragmentOf, type Sent } from "@src/reader/notebook/link.ts";
import { address } from "@src/site/address.ts";
import { fill, number } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import "./own-cells.css";

interface Props {
  sent: Sent;
  words: Words<"editor" | "notebook">;
}

/** Makes a link that holds this text, and copies it where the browser allows that. */
export function SendLink({ sent, words }: Props): VNode {
  const say = words.notebook.send;
  const [made, setMade] = useState<{ link?: string; copied?: boolean }>();
  async function make(): Promise<void> {
    if (sent.source.length > LIMITS.source) return setMade({});
    const page = new URL(address(`${words.lang}/${BLANK.page}`), location.href);
    const link = page.href + (await fragmentOf(sent));
    setMade({ link });
    navigator.clipboard?.writeText(link).then(
      () => setMade((now) => now && { link, copied: true }),
      // The link stands there to be copied by hand.
      () => {},
    );
  }
  return (
    <>
      <Button look="link" data-action="send" idle={!sent.source.trim()} onClick={make}>
        {say.title}
      </Button>
      {made && (
        <Dialog
          label={say.title}
          closeLabel={words.editor.close}
          onClose={() => setMade(undefined)}
        >
          {(close) => (
            <Cell kind="send" title={say.title} tools={close}>
              {made.link ? (
                <div class="beside">
                  <LinkField label={made.copied ? say.copied : say.copy} link={made.link} />
                  <p>{location.protocol === "file:" ? say.fromFile : say.holds}</p>
                </div>
              ) : (
                <p class="beside" role="alert">
                  {fill(say.tooLong, { limit: number(LIMITS.source, words.lang) })}
                </p>
              )}
            </Cell>
          )}
        </Dialog>
      )}
    </>
  );
}
