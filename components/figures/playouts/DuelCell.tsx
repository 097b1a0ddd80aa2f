import { Cell } from "@components/cells/frame/Cell.tsx";
import view from "@components/games/connect-four/view.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Select } from "@components/views/controls/Select.tsx";
import { Text } from "@components/views/text/Text.tsx";
import { nowIn, resultOf } from "@src/games/match.ts";
import { moveBetween } from "@src/games/tic-tac-toe/position.ts";
import type { Tally } from "@src/reader/exercise/given/ask-monte-carlo.ts";
import { decimal } from "@src/words/decimal.ts";
import { fill, mark } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import "./playouts.css";
import { type Bout, nameOf, SEARCHERS } from "./searchers.ts";

const DEPTHS = [1, 2, 4, 6, 8];

/** The two take turns at beginning. */
function boutOf(searcher: number, depth: number, earlier: Bout["earlier"] = []): Bout {
  const plies = [{ board: view.game.start, turn: 1, status: "live" as const }];
  return { searcher, depth, earlier, match: { computer: 2 - (earlier.length % 2), plies } };
}

/** The Monte Carlo search and alpha-beta play Connect Four. Above the columns stand the last search's visits. */
export function DuelCell({ words }: { words: Words<"board" | "connectFour" | "playouts"> }): VNode {
  const [bout, setBout] = useState(boutOf(1, 4));
  /** `true` while the game runs; a sentence once something has stopped it. */
  const [going, setGoing] = useState<boolean | string>(false);
  const { searcher, depth, match, earlier } = bout;
  const result = resultOf(match);
  const running = going === true && !result;
  useEffect(() => {
    if (!running) return;
    const stop = new AbortController();
    import("./duel.ts")
      .then(({ moved }) => moved(bout, stop.signal, words))
      .catch(() => words.playouts.trouble.failed)
      .then(
        (next) =>
          stop.signal.aborted || (typeof next === "string" ? setGoing(next) : setBout(next)),
      );
    return () => stop.abort();
  }, [bout, running]);

  function begin(next: Bout, run = false): void {
    setBout(next);
    setGoing(run);
  }

  const say = words.playouts.duel;
  const { board, turn } = nowIn(match);
  const tally = match.plies.findLast(({ note }) => note)?.note;
  const best = tally?.sons.find((son) => son.best);
  const marks = { player: mark(3 - match.computer), other: mark(match.computer) };
  const told = best
    ? fill(say.hopes, { average: decimal(best.points / best.visits, words.lang) })
    : running && SEARCHERS[searcher].whose === "own"
      ? words.playouts.ownRunning
      : say.sides;
  const results = [...earlier, result];
  return (
    <Cell
      kind="duel"
      title={say.title}
      data-status={nowIn(match).status}
      data-moves={match.plies.length - 1}
    >
      <div class="split bout">
        <div class="squared">
          <div class="bout-visits" aria-hidden="true">
            {tally?.sons.map((son) => (
              <span
                key={moveBetween(tally.board, son.board) % 7}
                class={son.best ? "here" : undefined}
                style={{
                  gridColumn: 1 + (moveBetween(tally.board, son.board) % 7),
                  height: `${(100 * son.visits) / (best as Tally).visits}%`,
                }}
              />
            ))}
          </div>
          {view.board({
            board,
            before: match.plies.at(-2)?.board,
            turn,
            sons: [],
            words,
            onMove() {},
          })}
        </div>
        <div class="beside">
          <dl class="play-score">
            {(["won", "draw", "lost"] as const).map((end) => (
              <div key={end}>
                <dt>
                  <Text>{fill(say.score[end], marks)}</Text>
                </dt>
                <dd>{results.filter((each) => each === end).length}</dd>
              </div>
            ))}
          </dl>
          <p class="bout-status" aria-live={running ? "off" : "polite"}>
            <Text>
              {typeof going === "string" ? going : fill(result ? say.ends[result] : told, marks)}
            </Text>
          </p>
          <Button
            look="primary"
            icon={running ? "pause" : "play"}
            data-action={running ? "pause" : "duel"}
            onClick={() =>
              result ? begin(boutOf(searcher, depth, results), true) : setGoing(!running)
            }
          >
            {running ? say.pause : result ? say.next : say.start}
          </Button>
          <div class="search-choices">
            <Select
              data-setting="searcher"
              label={say.searcher}
              options={SEARCHERS.map((each, place) => [place, nameOf(each, words)])}
              value={searcher}
              onChange={(place) => begin(boutOf(place, depth))}
            />
            <Select
              data-setting="depth"
              label={say.pruner}
              options={DEPTHS.map((each) => [each, fill(say.depth, { depth: each })])}
              value={depth}
              onChange={(each) => begin(boutOf(searcher, each))}
            />
          </div>
        </div>
      </div>
    </Cell>
  );
}
