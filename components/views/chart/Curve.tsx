import { number, percent } from "@src/words/fill.ts";
import type { VNode } from "preact";
import "./curve.css";

export interface Props {
  /** Each is a place along the curve, and then a value for each line. */
  points: number[][];
  /** An earlier curve. Its first line is drawn pale. */
  earlier?: number[][];
  /** The lines' names: solid, dashed and dotted. */
  lines: string[];
  /** What is counted along the curve, and the name of the earlier one. */
  say: { unit: string; earlier: string };
  /** The axes reach at least this far. */
  least: [x: number, y: number];
  /** The values are shares from 0 to 1. */
  shares?: boolean;
  lang: string;
}

/** The next of 1, 2, 3, 4, 6, 8, 10, 20 …, so that an axis seldom changes and has a round middle. */
function roundUp(value: number): number {
  const ten = 10 ** Math.floor(Math.log10(value || 1));
  return ten * ([1, 2, 3, 4, 6, 8].find((step) => step * ten >= value) ?? 10);
}

/** Up to three lines that grow to the right, each with its latest value. */
export function Curve({ points, earlier = [], lines, say, least, shares, lang }: Props): VNode {
  const all = [...points, ...earlier];
  const right = roundUp(Math.max(least[0], ...all.map(([x]) => x)));
  const top = roundUp(Math.max(least[1], ...all.flatMap(([, ...values]) => values)));
  const written = (value: number, digits = 0): string =>
    shares ? percent(value, lang, digits) : number(value, lang);
  const place = (point: number[], line: number): string[] =>
    [point[0] / right, 1 - point[line + 1] / top].map((share) => (100 * share).toFixed(2));
  const path = (some: number[][], line: number): string =>
    `M${some.map((point) => place(point, line)).join("L")}`;
  const last = points.at(-1);
  return (
    <div class="curve">
      <ul class="curve-key">
        {lines.map((name, line) => (
          <li key={name}>
            <i class={`curve-${line}`} /> {name} <b>{last ? written(last[line + 1], 1) : "–"}</b>
          </li>
        ))}
      </ul>
      <div class="curve-y" aria-hidden="true">
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{written(value)}</span>
        ))}
      </div>
      <div class="curve-plot" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="curve-grid" d="M0 0h100M0 50h100" />
          {earlier.length > 1 && <path class="curve-earlier" d={path(earlier, 0)} />}
          {last &&
            lines.map((name, line) => (
              <path key={name} class={`curve-${line}`} d={path(points, line)} />
            ))}
        </svg>
        {/* WebKit would stretch a dot along with the lines. */}
        <svg aria-hidden="true">
          {last &&
            lines.map((name, line) => {
              const [x, y] = place(last, line);
              return <circle key={name} class={`curve-${line}`} cx={`${x}%`} cy={`${y}%`} r="4" />;
            })}
        </svg>
        {earlier.length > 1 && (
          <span>
            <i /> {say.earlier}
          </span>
        )}
      </div>
      <div class="curve-x" aria-hidden="true">
        <span>0</span>
        <span>{say.unit}</span>
        <span>{number(right, lang)}</span>
      </div>
    </div>
  );
}
