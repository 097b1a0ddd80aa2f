import { Button } from "@components/views/controls/Button.tsx";
import { LinkField } from "@components/views/controls/LinkField.tsx";
import { LabelledSwitch } from "@components/views/controls/Switch.tsx";
import { Tick } from "@components/views/controls/Tick.tsx";
import { freshSeed } from "@src/engine/chance.ts";
import { KIND_NAMES, type KindName, type PracticeSet } from "@src/reader/practice/kinds.ts";
import { address } from "@src/site/address.ts";
import { practiceQuery } from "@src/site/practice-link.ts";
import type { VNode } from "preact";
import { ChapterLink, type Kind, type PageWords } from "./kind.tsx";

interface Props {
  set: PracticeSet;
  kinds: Kind[];
  /** The page's address is known. */
  live: boolean;
  words: PageWords;
  onChange(set: PracticeSet): void;
}

const COUNTS = [5, 10, 20];

/** Which kinds come, how many, and the link that gives others the same. */
export function Choices({ set, kinds, live, words, onChange }: Props): VNode {
  const say = words.practice;
  function toggle(kind: KindName): void {
    const ticked = KIND_NAMES.filter((name) => set.kinds.includes(name) !== (name === kind));
    // The last tick stays.
    onChange({ ...set, kinds: ticked.length > 0 ? ticked : set.kinds });
  }
  const query = practiceQuery(set);
  const link = live ? new URL(address(`${words.lang}/practice`, query), location.href).href : "";
  const counts = [...new Set([...COUNTS, set.count ?? COUNTS[0]])].sort((a, b) => a - b);
  return (
    <div class="practice-choices">
      <h2>{say.kinds}</h2>
      <p class="small">{say.kindsNote}</p>
      <ul class="practice-kinds">
        {kinds.map(({ name, title, chapter }) => (
          <li key={name}>
            <Tick
              type="checkbox"
              value={name}
              on={set.kinds.includes(name)}
              onChange={() => toggle(name)}
            >
              {title}
            </Tick>
            <ChapterLink chapter={chapter} />
          </li>
        ))}
      </ul>
      <h2>{say.share}</h2>
      <div class="practice-share row">
        <LabelledSwitch<number | undefined>
          label={say.count}
          options={[
            [undefined, say.endless],
            ...counts.map((count): [number, string] => [count, `${count}`]),
          ]}
          value={set.count}
          // Under the old seed, some of a new set's tasks would be done already.
          onChange={(count) => onChange({ ...set, count, seed: count ? freshSeed() : set.seed })}
        />
        <Button data-action="deal" onClick={() => onChange({ ...set, seed: freshSeed() })}>
          {say.fresh}
        </Button>
        <LinkField label={say.link} link={link.replaceAll("%2C", ",")} />
      </div>
    </div>
  );
}
