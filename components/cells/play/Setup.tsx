import { Counter } from "@components/controls/Counter.tsx";
import { FINISHED, isSearch, type Opponent } from "@src/play/opponents.ts";
import { FULL_DEPTH } from "@src/position/position.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { OwnSide } from "./own-side.ts";
import type { Table } from "./useMatch.ts";
import { WhoBegins } from "./WhoBegins.tsx";

interface Props {
  table: Table;
  against: Opponent;
  own?: OwnSide;
  /** Lets the reader choose how deep a search looks. */
  depths: boolean;
  words: Words<"play" | "tree">;
}

/** Who to play against, and who begins. Changing either starts a new game. */
export function Setup({ table, against, own, depths, words }: Props): VNode {
  const say = words.play;
  const { rival, start } = table;
  const select = useRef<HTMLSelectElement>(null);
  const deepest = (opponent: Opponent): number | undefined =>
    opponent === "own" ? own?.deepest : isSearch(opponent) ? FULL_DEPTH : undefined;
  const most = deepest(rival.opponent);
  const choose = (): void => {
    const opponent = select.current?.value as Opponent;
    if (opponent !== rival.opponent)
      start({ opponent, depth: Math.min(rival.depth, deepest(opponent) ?? FULL_DEPTH) });
  };
  // On a slow line the reader may have chosen before the cell woke.
  useLayoutEffect(choose, []);
  useLayoutEffect(() => {
    if (select.current && rival.opponent === "own") select.current.value = "own";
  }, [rival.opponent]);

  return (
    <div class="play-setup">
      <label class="labelled">
        <span>{say.opponent}</span>
        <select ref={select} autocomplete="off" onChange={choose}>
          {[...new Set([against, ...(own ? ["own" as const] : []), ...FINISHED])].map(
            (opponent) => (
              <option key={opponent} value={opponent}>
                {say.opponents[opponent]}
              </option>
            ),
          )}
        </select>
      </label>
      {rival.opponent !== "person" && (
        <WhoBegins begins={rival.begins} words={words} onChange={(begins) => start({ begins })} />
      )}
      {depths && most && (
        <Counter
          say={words.tree}
          value={rival.depth}
          most={most}
          onChange={(depth) => start({ depth })}
        />
      )}
    </div>
  );
}
