import { Cell } from "@components/cells/frame/Cell.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Counter } from "@components/views/controls/Counter.tsx";
import { Sentence } from "@components/views/text/Sentence.tsx";
import { heapAfter, takesFrom, tellGame, withReply } from "@src/narration/heaps.ts";
import { fill } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Matches } from "./Matches.tsx";

const MOST = 15;

interface Props {
  matches: number;
  words: Words<"matches">;
}

/** A game on one heap, against a computer that asks `canWin`. The reader begins. */
export function HeapGameCell({ matches, words }: Props): VNode {
  const [game, setGame] = useState({ start: matches, takes: [] as number[] });
  const say = words.matches.game;
  const left = heapAfter(game);
  const taken = game.takes.flatMap((take, turn) => Array(take).fill(turn % 2 ? "O" : "X"));
  const begin = (start: number): void => setGame({ start, takes: [] });

  return (
    <Cell
      kind="play"
      title={say.title}
      tools={
        <Counter say={words.matches.counter} value={game.start} most={MOST} onChange={begin} />
      }
      data-game="matches"
      data-status={left === 0 ? taken.at(-1) : "live"}
    >
      <div class="heap-game squared stack" data-board={left}>
        <Matches count={left} taken={taken.reverse()} words={words} />
        <b aria-hidden="true">{fill(words.matches.heap, { count: left })}</b>
      </div>
      <Sentence>{tellGame(game, words)}</Sentence>
      <div class="cell-foot row">
        {[1, 2].map((take) => (
          <Button
            key={take}
            look="primary"
            data-field={take}
            idle={!takesFrom(left).includes(take)}
            onClick={() => setGame(withReply(game, take))}
          >
            {fill(say.take, { take })}
          </Button>
        ))}
        <Button data-action="new" onClick={() => begin(game.start)}>
          {say.again}
        </Button>
      </div>
    </Cell>
  );
}
