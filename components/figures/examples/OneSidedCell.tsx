import { Cell } from "@components/cells/frame/Cell.tsx";
import { Thumbnails } from "@components/views/board/Thumbnail.tsx";
import { Switch } from "@components/views/controls/Switch.tsx";
import { Sentence } from "@components/views/text/Sentence.tsx";
import { boardIn } from "@src/learning/perceptron/examples.ts";
import type { OneSided } from "@src/learning/perceptron/trials.ts";
import { answerText } from "@src/narration/perceptron.ts";
import { fill, percent } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import "./examples.css";
import { Weights } from "./Weights.tsx";

interface Props {
  trials: OneSided[];
  words: Words<"perceptron" | "board">;
}

/** The same training on examples from different sources. */
export function OneSidedCell({ trials, words }: Props): VNode {
  const [place, setPlace] = useState(0);
  const { source, count, samples, weights, ...shares } = trials[place];
  const say = words.perceptron.oneSided;

  return (
    <Cell kind="one-sided" title={say.title} data-source={source}>
      <div class="trial-choice">
        <Switch
          label={say.ask}
          options={trials.map((each, i) => [i, say.sources[each.source]])}
          value={place}
          onChange={setPlace}
        />
      </div>
      <div class="one-sided squared">
        <figure class="stack">
          <figcaption>{fill(say.sees, { count })}</figcaption>
          <Thumbnails
            words={words}
            items={samples.map((example) => ({
              picture: { board: boardIn(example) },
              text: answerText(example[1], words),
            }))}
          />
        </figure>
        <figure class="stack">
          <figcaption>{say.learns}</figcaption>
          <Weights weights={weights} words={words} />
        </figure>
        <figure class="stack">
          <figcaption>{say.scores}</figcaption>
          <dl class="tile">
            {(["alike", "overall"] as const).map((key) => (
              <div key={key}>
                <dt>{say[key]}</dt>
                <dd>
                  <b>{percent(shares[key], words.lang)}</b>
                  <span class="bar">
                    <span style={{ width: `${(shares[key] * 100).toFixed(1)}%` }} />
                  </span>
                </dd>
              </div>
            ))}
          </dl>
        </figure>
      </div>
      <Sentence>{say.told[source]}</Sentence>
    </Cell>
  );
}
