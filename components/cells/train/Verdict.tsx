import { Thumbnails } from "@components/views/board/Thumbnail.tsx";
import { Icon } from "@components/views/controls/Icon.tsx";
import { Text } from "@components/views/text/Text.tsx";
import { boardsAfter, EMPTY, wholeLines } from "@src/games/tic-tac-toe/position.ts";
import type { Standing } from "@src/learning/training.ts";
import { shortestLoss } from "@src/learning/verdict.ts";
import { onPythonStatus } from "@src/sandbox/python/status.ts";
import { fill, mark, number } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TrainWords } from "./setup.ts";

interface Props {
  examined: Standing["examined"];
  remark?: string;
  running?: boolean;
  /** The reader's code drives the training. */
  own?: boolean;
  words: TrainWords;
}

/** What the examiner finds on each side, and a shortest game that the learner still loses. */
export function Verdict({ examined, remark, running, own, words }: Props): VNode {
  const say = words.train;
  const [python, setPython] = useState("idle");
  useEffect(() => onPythonStatus(({ stage }) => setPython(stage)), []);
  const lost = shortestLoss(examined);
  const games = number(
    examined.reduce((sum, side) => sum + side.games, 0),
    words.lang,
  );

  function sentence(): string {
    if (running && own && ["loading", "starting"].includes(python)) return say.python;
    if (remark || examined.length === 0) return remark ?? "";
    if (!lost) return fill(say.proved, { games });
    return fill(say.lost, { player: mark(lost.side), field: lost.moves[lost.blunder] });
  }

  return (
    <>
      {examined.length > 0 && (
        <ul class="train-sides">
          {examined.map(({ side, loss }) => (
            <li key={side} data-side={"XO"[side - 1]} class={loss ? undefined : "here"}>
              {!loss && <Icon name="tick" />}
              <span>
                <Text>{fill(loss ? say.beaten : say.unbeatable, { player: mark(side) })}</Text>
              </span>
            </li>
          ))}
        </ul>
      )}
      {lost && (
        <Thumbnails
          items={boardsAfter(EMPTY, lost.moves).map((board, i) => ({
            picture: { board, here: [lost.moves[i]], lines: wholeLines(board) },
            state: i === lost.blunder ? "chosen" : undefined,
          }))}
          words={words}
        />
      )}
      <p class={lost ? undefined : "train-all"} aria-live={running ? "off" : "polite"}>
        <Text>{sentence()}</Text>
      </p>
    </>
  );
}
