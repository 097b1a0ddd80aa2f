import { useWork } from "@components/cells/editor/useWork.ts";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { Icon } from "@components/views/controls/Icon.tsx";
import { useLazy } from "@components/views/hooks/useLazy.ts";
import { Sentence } from "@components/views/text/Sentence.tsx";
import { Text } from "@components/views/text/Text.tsx";
import { guessWin, signsOf, weightedSum } from "@src/engine/perceptron.ts";
import { type Board, wholeLines, withNextMark } from "@src/games/tic-tac-toe/position.ts";
import { NO_WEIGHTS } from "@src/learning/perceptron/examples.ts";
import { TRICKS, type Trick, tricksOf } from "@src/learning/perceptron/tricks.ts";
import { tellJudged } from "@src/narration/perceptron.ts";
import { savedAnswer } from "@src/reader/saved/store.ts";
import { trainedId } from "@src/reader/training/saved.ts";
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
  const saved = useWork(() => savedAnswer(trainedId("perceptron")));
  const reader = useLazy(() => import("@src/learning/perceptron/saved.ts"), Boolean(saved));
  const learned = typeof reader === "object" ? reader.weightsIn(saved) : undefined;
  const [{ board, met }, set] = useState({ board: first, met: [] as Trick[] });
  const weights = learned ?? NO_WEIGHTS;
  const signs = signsOf(board);
  const say = words.perceptron.fool;
  const missing = reader === "failed" ? words.board.unloaded : say.untrained;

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
