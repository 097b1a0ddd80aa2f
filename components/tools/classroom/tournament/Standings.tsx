import { Thumbnail } from "@components/views/board/Thumbnail.tsx";
import { bar, ENDS, share } from "@components/views/chart/ends.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Heads } from "@components/views/text/Heads.tsx";
import type { Tournament } from "@src/teaching/classroom/tournament.ts";
import { fill, number } from "@src/words/fill.ts";
import type { VNode } from "preact";
import type { TournamentWords } from "./words.ts";

interface Props extends Tournament {
  names: string[];
  hidden: boolean;
  words: TournamentWords;
  onWatch(row: number): void;
  onPardon(): void;
}

/** The table, and the entries that could not play. */
export function Standings({
  table,
  out,
  partly,
  names,
  hidden,
  words,
  onWatch,
  onPardon,
}: Props): VNode {
  const say = words.tournament;
  function watch(row: number): void {
    onWatch(row);
    const duel = document.querySelector('[data-cell="duel"]');
    duel?.scrollIntoView({ block: "nearest" });
    duel?.querySelector<HTMLElement>('[data-action="step"]')?.focus({ preventScroll: true });
  }
  return (
    <>
      <table class="standings numbers">
        <Heads of={Object.values(say.heads)} />
        <tbody data-spoiler>
          {table.map((row, i) => (
            <tr key={i} data-ours={"ours" in row || undefined}>
              <td>
                <span class={row.rank === 1 ? "here" : undefined}>{row.rank}</span>
              </td>
              <th scope="row">
                <button type="button" onClick={() => watch(i)}>
                  <bdi>{names[i]}</bdi>{" "}
                  <span class="small">
                    {[
                      "ours" in row && say.ours,
                      row.unbeatable && say.unbeatable,
                      row.sampled && say.sampled,
                      "name" in row && row.earlier && say.earlier,
                    ]
                      .filter(Boolean)
                      .join(" · ")}
                  </span>
                </button>
              </th>
              <td>{number(100 * Number(row.points.toFixed(9)), words.lang, 2)}</td>
              <td>
                <div class="bar">{bar(row)}</div>
                <p>
                  {ENDS.map((end) => (
                    <span key={end}>{share(row[end], words.lang)} </span>
                  ))}
                </p>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="standings-foot">
        <p class="small">
          {say.key} {table.some(({ sampled }) => sampled) && say.sampledKey}
        </p>
        {out.length > 0 && (
          <>
            <b>{say.out.title}</b>
            <ul data-spoiler>
              {out.map(({ name, reason, line, board }) => (
                <li key={name} data-reason={reason}>
                  {board && <Thumbnail picture={{ board }} words={words} />}
                  <p>
                    <bdi>{hidden ? say.hiddenOut : name}</bdi>: {say.out[reason]}{" "}
                    {line && fill(say.out.line, { line })}
                  </p>
                </li>
              ))}
            </ul>
          </>
        )}
        {partly && (
          <Button data-action="pardon" onClick={onPardon}>
            {say.out.retry}
          </Button>
        )}
      </div>
    </>
  );
}
