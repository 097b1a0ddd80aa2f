import { Numbered } from "@components/cells/editor/Coloured.tsx";
import "@components/cells/editor/history.css";
import { Ask } from "@components/views/controls/Ask.tsx";
import { Tick } from "@components/views/controls/Tick.tsx";
import type { Earlier } from "@src/reader/training/earlier.ts";
import { fill, number } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Say, Setup, TrainWords } from "./setup.ts";

interface Props {
  earlier: Earlier[];
  setup: Setup;
  say: Say;
  words: TrainWords;
  onPick(earlier: Earlier): void;
  onClose(): void;
}

/** Lists the trainings that have given way, and brings one back. */
export function EarlierList({ earlier, setup, say, words, onPick, onClose }: Props): VNode {
  const [picked, setPicked] = useState(earlier[0]);
  const own = words.train;
  const when = new Intl.DateTimeFormat(words.lang, { dateStyle: "medium", timeStyle: "short" });
  const planOf = ({ settings, program, seed }: Earlier): string[] => [
    ...Object.entries(setup.choices)
      .filter(([name]) => !(program && name === setup.own?.replaces))
      .map(([name, all]) => {
        const { label, options } = say.settings[name];
        return `${label}: ${options[all.indexOf(settings[name])]}`;
      }),
    `${own.seed}: ${seed}`,
  ];
  return (
    <Ask
      question={own.list.question}
      yes={own.list.yes}
      no={own.list.no}
      onYes={() => onPick(picked)}
      onClose={onClose}
    >
      <p>{own.list.safe}</p>
      {earlier.map((one, place) => (
        <div key={place} class="earlier-text">
          <Tick type="radio" name="earlier" on={one === picked} onChange={() => setPicked(one)}>
            {fill(say.rounds, { count: number(one.rounds, words.lang) })} · {when.format(one.at)}
          </Tick>
          <p class="earlier-note">{planOf(one).join(" · ")}</p>
          {one.program && (
            <Numbered source={one.program.source.trimEnd()} language={one.program.language} />
          )}
        </div>
      ))}
    </Ask>
  );
}
