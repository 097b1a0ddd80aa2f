import { Cell } from "@components/cells/frame/Cell.tsx";
import { Board } from "@components/views/board/Board.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Sentence } from "@components/views/text/Sentence.tsx";
import { Text } from "@components/views/text/Text.tsx";
import {
  type Board as Marks,
  wholeLines,
  winningFields,
  withMark,
} from "@src/games/tic-tac-toe/position.ts";
import { decisiveStep, ruleRun } from "@src/games/tic-tac-toe/rule-run.ts";
import { lineName } from "@src/narration/line-check.ts";
import { address } from "@src/site/address.ts";
import { rulesQuery } from "@src/site/rules-link.ts";
import { fill, number } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import "./check-order.css";

export type Order = "whole" | "swapped";

interface Props {
  /** Boards on which O can both win and block. */
  boards: Marks[];
  winnable: number;
  missedWins: Record<Order, number>;
  words: Words<"board" | "steps" | "order">;
}

const CHECKS = ["win-check", "block-check"] as const;

/** The two checks in either order: what the code then does on one board, and on all of them. */
export function CheckOrderCell({ boards, winnable, missedWins, words }: Props): VNode {
  const [player, setPlayer] = useState<Order>("whole");
  const [shown, setShown] = useState(0);
  const say = words.order;
  const board = boards[shown % boards.length];
  const run = ruleRun({ player, board, seed: 0 });
  const { result: field, phases } = run;
  const lines = wholeLines(withMark(board, field, 2));
  const [missed] = winningFields(board, 2);
  const taken = winnable - missedWins[player];

  return (
    <Cell
      kind="check-order"
      title={say.title}
      data-result={field}
      tools={
        <>
          <a
            class="button link"
            href={address(
              `${words.lang}/lab/rules`,
              rulesQuery({ player, board, seed: 0 }, decisiveStep(run)),
            )}
          >
            {say.code}
          </a>
          <Button look="link" onClick={() => setShown(shown + 1)}>
            {say.another}
          </Button>
        </>
      }
    >
      <div class="split check-order">
        <div class="squared">
          <Board
            board={board}
            imagined={{ [field]: 2 }}
            lines={lines}
            notes={lines.length ? {} : { [missed]: say.missed }}
            words={words}
          />
        </div>
        <div class="beside">
          <ol class="checks">
            {(player === "whole" ? CHECKS : [...CHECKS].reverse()).map((check, place) => {
              const asked = phases.some(({ name }) => name === check);
              return (
                <li key={check} class={`tile ${asked ? "here" : ""}`} style={{ "--place": place }}>
                  <b>
                    {place + 1}. {words.steps.phases[check]}
                  </b>
                  <span data-spoiler>
                    <Text>{asked ? fill(say.answers, { field }) : say.unreached}</Text>
                  </span>
                  <span class="small">
                    <Text>{say.questions[check]}</Text>
                  </span>
                </li>
              );
            })}
          </ol>
          <div>
            <Button
              look="primary"
              icon="swap"
              data-action="swap"
              onClick={() => setPlayer(player === "whole" ? "swapped" : "whole")}
            >
              {say.swap}
            </Button>
          </div>
        </div>
      </div>
      <Sentence>
        {fill(lines.length ? say.wins : say.blocks, {
          field,
          missed,
          line: lines[0] && lineName(lines[0], words),
        })}
      </Sentence>
      <div class="cell-foot order-cost" aria-live="polite">
        <p>
          <Text>
            {fill(say.taken, {
              all: number(winnable, words.lang),
              taken: number(taken, words.lang),
            })}
          </Text>
        </p>
        <div class="bar">
          <span class="end-O" style={{ width: `${(100 * taken) / winnable}%` }} />
        </div>
      </div>
    </Cell>
  );
}
