import { useCodeLanguage } from "@components/cells/editor/useCodeLanguage.ts";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { Select } from "@components/views/controls/Select.tsx";
import { LabelledSwitch } from "@components/views/controls/Switch.tsx";
import { Sentence } from "@components/views/text/Sentence.tsx";
import { moveBetween } from "@src/games/tic-tac-toe/position.ts";
import type { Tally } from "@src/reader/exercise/given/ask-monte-carlo.ts";
import type { Asked } from "@src/reader/playouts/questions.ts";
import { fill, mark, number } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { mini } from "./Growing.tsx";
import type { Found, Whose } from "./search.ts";
import { TallyView } from "./TallyView.tsx";

interface Props {
  asked: Asked;
  /** What our search finds when it is asked that. */
  first: Tally;
  /** `outcomes` are by field: 1, 0 or -1 for the player to move, with perfect play. */
  boards: { name: string; board: number[]; turn: number; outcomes: Record<number, number> }[];
  words: Words<"tree" | "playouts">;
}

const WHOSE: Whose[] = ["whole", "unflipped", "greedy", "own"];

/** A board, searched for more or fewer rounds: by the listing, with a fault, or with the reader's code. */
export function VisitsCell({ asked, first, boards, words }: Props): VNode {
  const [opening] = useState({ ...asked, whose: WHOSE[0] });
  const [wanted, setWanted] = useState(opening);
  const [shown, setShown] = useState<{ of: object; tally: Tally; trouble?: string }>({
    of: opening,
    tally: first,
  });
  const { whose, rounds, seed } = wanted;
  const language = useCodeLanguage();
  useEffect(() => {
    if (wanted === opening) return;
    const stop = new AbortController();
    const show = (found: Found): void => {
      const news = typeof found === "string" ? { trouble: found } : { tally: found };
      if (!stop.signal.aborted) setShown(({ tally }) => ({ of: wanted, tally, ...news }));
    };
    import("./search.ts")
      .then(({ search }) => search(whose, wanted, stop.signal, words))
      .then(show, () => show(words.playouts.trouble.failed));
    return () => stop.abort();
  }, [wanted, whose === "own" && language]);

  const say = words.playouts.visits;
  const busy = shown.of !== wanted;
  const { tally, trouble } = shown;
  const placeOf = (board: number[]): number =>
    boards.findIndex((each) => `${each.board}` === `${board}`);
  const { turn, outcomes } = boards[placeOf(tally.board)];
  const best = tally.sons.find((son) => son.best) as Tally;
  const field = moveBetween(tally.board, best.board);
  const values = { field, player: mark(turn), visits: number(best.visits, words.lang) };
  const verdict = Math.max(...Object.values(outcomes)) > outcomes[field] ? say.worse : say.best;
  const told = fill(`${say.chosen} ${say.outcomes[outcomes[field] + 1]} ${verdict}`, values);
  const waiting = whose === "own" ? words.playouts.ownRunning : say.running;
  return (
    <Cell
      kind="visits"
      title={say.title}
      data-result={busy || trouble ? undefined : field}
      restart={{ label: say.again, onClick: () => setWanted({ ...wanted, seed: seed + 1 }) }}
    >
      <div class={`visits ${trouble && !busy ? "void" : ""}`} aria-busy={busy}>
        <TallyView {...{ tally, turn, mini, words }} numberOf={moveBetween} heading={say.field} />
      </div>
      <Sentence>{busy ? waiting : (trouble ?? told)}</Sentence>
      <div class="search-choices">
        <LabelledSwitch
          label={say.rounds}
          options={[10, 30, 100, 300, 1000].map((count) => [count, number(count, words.lang)])}
          value={rounds}
          onChange={(count) => setWanted({ ...wanted, rounds: count })}
        />
        <Select
          data-setting="board"
          label={say.board}
          options={boards.map(({ name }, place) => [place, name])}
          value={placeOf(wanted.board)}
          onChange={(place) =>
            setWanted({ ...wanted, board: boards[place].board, turn: boards[place].turn })
          }
        />
        <Select
          data-setting="code"
          label={say.code}
          options={WHOSE.map((each, i) => [each, say.versions[i]])}
          value={whose}
          onChange={(each) => setWanted({ ...wanted, whose: each })}
        />
      </div>
    </Cell>
  );
}
