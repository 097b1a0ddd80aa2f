import { Cell } from "@components/cells/frame/Cell.tsx";
import { useTrained } from "@components/cells/train/useTrained.ts";
import { Icon } from "@components/views/controls/Icon.tsx";
import { Sentence } from "@components/views/text/Sentence.tsx";
import { Text } from "@components/views/text/Text.tsx";
import { guessWin, signsOf, weightedSum } from "@src/engine/perceptron.ts";
import { type Board, wholeLines, withNextMark } from "@src/games/tic-tac-toe/position.ts";
import { NO_WEIGHTS } from "@src/learning/perceptron/examples.ts";
import { meanOf } from "@src/learning/perceptron/mean.ts";
import { TRICKS, type Trick, tricksOf } from "@src/learning/perceptron/tricks.ts";
import { tellJudged } from "@src/narration/perceptron.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import "./examples.css";
import { Sum, Weighing } from "./Weights.tsx";

interface Props {
  board: Board;
  words: Words<"perceptron" | "board">;
}

/** The reader puts any board at all to the perceptron that they have trained. */
export function FoolCell({ board: first, words }: Props): VNode {
  const { training, failed } = useTrained(
    "perceptron",
    () => import("@src/learning/perceptron/learner.ts"),
  );
  const learned = training?.rounds ? meanOf(training.state) : undefined;
  const [{ board, met }, set] = useState({ board: first, met: [] as Trick[] });
  const weights = learned ?? NO_WEIGHTS;
  const signs = signsOf(board);
  const say = words.perceptron.fool;
  const missing = failed ? words.board.unloaded : say.untrained;

  function tap(field: number): void {
    const next = withNextMark(board, field);
    set({ board: next, met: [...met, ...(learned ? tricksOf(learned, next) : [])] });
  }

  return (
    <Cell
      kind="fool"
      title={say.title}
      restart={{ label: say.restart, onClick: () => set({ board: first, met: [] }) }}
      data-trained={learned && ""}
    >
      <div class="split fool">
        <div class="squared">
          <Weighing
            picture={{ board, lines: wholeLines(board) }}
            caption={say.tap}
            onField={tap}
            weights={weights}
            words={words}
          />
          <Sum total={weightedSum(weights, signs)} guess={guessWin(weights, signs)} words={words} />
        </div>
        <div class="beside">
          <p>
            <b>{say.task}</b>
          </p>
          <ol class="fool-goals">
            {TRICKS.map((trick, i) => (
              <li key={trick} data-trick={trick} data-met={met.includes(trick) || undefined}>
                <span class="fool-tick" aria-hidden="true">
                  {met.includes(trick) ? <Icon name="tick" /> : i + 1}
                </span>
                <span>
                  <Text>{say.tricks[trick]}</Text>
                  <span class="unseen"> ({met.includes(trick) ? say.met : say.open})</span>
                </span>
              </li>
            ))}
          </ol>
        </div>
      </div>
      <Sentence>{learned ? tellJudged(learned, board, words) : missing}</Sentence>
    </Cell>
  );
}
