import { Button } from "@components/views/controls/Button.tsx";
import { bringBack, othersIn } from "@src/reader/saved/others.ts";
import { fill } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { entryLabel, entryText, type Setting } from "./describe.ts";

/** What gave way when two copies of the work were merged, each with the way back. */
export function Others(setting: Setting): VNode | null {
  const { work, words } = setting;
  const say = words.work.others;
  const others = othersIn(work);
  const when = new Intl.DateTimeFormat(words.lang, { dateStyle: "medium", timeStyle: "short" });
  if (others.length === 0) return null;
  return (
    <details class="others" data-private>
      <summary>{fill(say.title, { count: others.length })}</summary>
      <p class="small">{say.text}</p>
      {others.map((other, i) => (
        <div key={i} class="tool-line" data-other={other.name}>
          <p>
            <b>{entryLabel(other.name, setting)}</b>
            <span>{entryText(other.name, other.value, words)}</span>
            <span class="small">{when.format(other.at)}</span>
          </p>
          <Button data-action="bring-back" onClick={() => bringBack(other)}>
            {say.back}
          </Button>
        </div>
      ))}
    </details>
  );
}
