import { bar, ENDS, type Results, share } from "@components/views/chart/ends.tsx";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";

interface Props {
  /** None while they are being worked out. */
  results?: Results;
  sampled: boolean;
  before?: { results: Results; sampled: boolean };
  ceiling: number;
  words: Words<"ladder">;
}

/** The odds against one rival from one side: a bar, the mark to reach, and the earlier attempt's. */
export function Rung({ before, ceiling, words, ...now }: Props): VNode {
  const say = words.ladder;
  const figures = ({ results, sampled }: typeof now): VNode[] =>
    ENDS.map((end) => (
      <span key={end} data-end={end}>
        <span class="unseen">{say.ends[end]} </span>
        {results &&
          (sampled ? `≈${Math.round(100 * results[end])}` : share(results[end], words.lang))}{" "}
      </span>
    ));
  return (
    <div class="rung">
      <div class="rung-bars">
        <div class="bar">{now.results && bar(now.results)}</div>
        {before && <div class="bar earlier">{bar(before.results)}</div>}
        <span class="ceiling" style={{ left: `${100 * ceiling}%` }} />
      </div>
      <div class="rung-figures">
        <p>{figures(now)}</p>
        {before && (
          <p class="earlier">
            <span class="unseen">{say.before}: </span>
            {figures(before)}
          </p>
        )}
      </div>
      <span class="rung-mark">
        <span class="unseen">{say.mark} </span>
        {share(ceiling, words.lang)}
      </span>
    </div>
  );
}
