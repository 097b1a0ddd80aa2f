import { Cell } from "@components/cells/frame/Cell.tsx";
import { useTrained } from "@components/cells/train/useTrained.ts";
import { Board } from "@components/views/board/Board.tsx";
import { Sentence } from "@components/views/text/Sentence.tsx";
import { seeded } from "@src/engine/chance.ts";
import { inputsOf, netValue, newNetwork, signalOf } from "@src/engine/network.ts";
import { EMPTY, statusOf, turnOf, wholeLines, withMark } from "@src/games/tic-tac-toe/position.ts";
import { decimal } from "@src/words/decimal.ts";
import { fill, mark, number } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Wiring } from "./Wiring.tsx";
import type { NetworkWords } from "./words.ts";

const FIRST = [1, 0, 2, 0, 0, 0, 0, 0, 0];
const UNTRAINED = newNetwork(64, seeded(1));

/** A board to play on, and how the reader's network comes to its value. */
export function NeuronsCell({ words }: { words: NetworkWords }): VNode {
  const [board, setBoard] = useState(FIRST);
  const { training } = useTrained("network", () => import("@src/learning/network/learner.ts"));
  const net = training?.state ?? UNTRAINED;
  const [player, live] = [turnOf(board), statusOf(board) === "live"];
  const inputs = inputsOf(board, player);
  const say = words.network.neurons;
  const sentence = fill(`${say.fired} ${training?.rounds ? say.trained : say.untrained}`, {
    fired: net.filter((neuron) => signalOf(neuron, inputs) > 0).length,
    all: net.length,
    value: decimal(netValue(net, inputs), words.lang),
    player: mark(player),
    games: number(training?.rounds ?? 0, words.lang),
  });
  return (
    <Cell
      kind="neurons"
      title={say.title}
      restart={{ label: say.clear, onClick: () => setBoard(EMPTY) }}
      data-rounds={training?.rounds}
    >
      <div class="neurons spread squared">
        <Board
          board={board}
          lines={wholeLines(board)}
          words={words}
          onField={(field) => {
            if (live && !board[field]) setBoard(withMark(board, field, player));
          }}
        />
        <Wiring net={net} board={board} player={player} words={words} />
      </div>
      <Sentence>{live ? sentence : say.over}</Sentence>
    </Cell>
  );
}
