import { Select } from "@components/views/controls/Select.tsx";
import { useAttempts } from "./useAttempts.ts";
import "@components/views/chart/chart.css";
import { Numbered } from "@components/cells/editor/Coloured.tsx";
import { useWork } from "@components/cells/editor/useWork.ts";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { useMeasured } from "@components/cells/train/useMeasured.ts";
import { Switch } from "@components/views/controls/Switch.tsx";
import { Text } from "@components/views/text/Text.tsx";
import type { Attempt } from "@src/reader/player/attempts.ts";
import { savedAnswer } from "@src/reader/saved/store.ts";
import { trainedId } from "@src/reader/training/saved.ts";
import { fill } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import "./ladder.css";
import { ENDS } from "@components/views/chart/ends.tsx";
import { Rung } from "./Rung.tsx";

type Shown = Omit<Attempt, "language" | "source"> & Partial<Attempt>;

interface Props {
  rungs: { name: string; ceilings: number[] }[];
  starter: Shown;
  /** The names of Part IV's learners, by id. */
  learners: Record<string, string>;
  words: Words<"ladder">;
}

const NOTHING = -1;
/** A trained learner's number counts down from here. */
const FIRST_LEARNER = -2;

/** A player's odds against each of ours, beside those of an earlier attempt or a trained learner. */
export function LadderCell({ rungs, starter, learners, words }: Props): VNode {
  const attempts: Shown[] = [starter, ...useAttempts()].reverse();
  const order = attempts.map(({ number }) => number).join();
  const [picked, setPicked] = useState<{ order: string; shown?: number; compared?: number }>();
  const [side, setSide] = useState(1);
  // A new attempt is shown at once.
  const choice = picked?.order === order ? picked : { order };
  const ids = Object.keys(learners);
  const idOf = (number = 0): string | undefined => ids[FIRST_LEARNER - number];
  const picks = [choice.shown, choice.compared];
  const ladders = [useMeasured(idOf(picks[0]), "ladder"), useMeasured(idOf(picks[1]), "ladder")];
  const trained = useWork(() =>
    ids.filter((id) => Object(savedAnswer(trainedId(id))).rounds > 0).join(),
  );
  const entered = (trained ? trained.split(",") : []).map((id): Shown => {
    const number = FIRST_LEARNER - ids.indexOf(id);
    const found = ladders[picks.indexOf(number)];
    return { number, ladder: Array.isArray(found) ? found : [], goals: [], sampled: false };
  });
  const all = [...attempts, ...entered];
  const shown = all.find(({ number }) => number === choice.shown) ?? all[0];
  const others = all.filter((attempt) => attempt !== shown);
  const compared =
    choice.compared === NOTHING
      ? undefined
      : (others.find(({ number }) => number === choice.compared) ??
        others.find(({ number }) => number >= 0));

  const say = words.ladder;
  const nameOf = ({ number }: Shown): string =>
    learners[idOf(number) ?? ""] ?? (number ? fill(say.attempt, { number }) : say.starter);
  const optionOf = (attempt: Shown): [number, string] => {
    const goals =
      attempt.number > 0 ? ` · ${fill(say.goals, { count: attempt.goals.length })}` : "";
    return [attempt.number, nameOf(attempt) + goals];
  };
  const picker = (role: "shown" | "compared", among: Shown[], now?: Shown): VNode => (
    <Select
      data-pick={role}
      label={say[role]}
      options={
        role === "shown" ? among.map(optionOf) : [...among.map(optionOf), [NOTHING, say.nothing]]
      }
      value={now?.number ?? NOTHING}
      onChange={(number) => setPicked({ ...choice, [role]: number })}
    />
  );
  const sampled = shown.sampled || compared?.sampled;
  const unknown = [shown, compared].some((one) => one?.ladder.length === 0);
  const known = all.length === 1 ? say.waiting : sampled ? say.sampled : say.exact;

  return (
    <Cell
      kind="ladder"
      title={say.title}
      data-attempt={shown.number}
      tools={
        <div class="ladder-side">
          <Switch
            label={say.side}
            options={say.sides.map((name, i): [number, string] => [i, name])}
            value={side}
            onChange={setSide}
          />
        </div>
      }
    >
      <div class="ladder-top">
        <div class="ladder-picks">
          {picker("shown", all, shown)}
          {picker("compared", others, compared)}
        </div>
        <ul class="ladder-key row" aria-hidden="true">
          {ENDS.map((end) => (
            <li key={end}>
              <span class={`odds-${end}`} /> {say.ends[end]}
            </li>
          ))}
          <li>
            <span class="ceiling" /> {say.ceiling}
          </li>
        </ul>
      </div>
      <table class="ladder" data-side={side}>
        <thead>
          <tr>
            <th scope="col">{say.against}</th>
            {say.sides.map((name) => (
              <th key={name} scope="col">
                <div class="rung">
                  <b>{name}</b>
                  <div class="rung-figures" aria-hidden="true">
                    <p>
                      {ENDS.map((end) => (
                        <span key={end}>
                          <span class={`swatch odds-${end}`} />
                        </span>
                      ))}
                    </p>
                  </div>
                  <span class="rung-mark" aria-hidden="true">
                    {say.mark}
                  </span>
                </div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rungs.map(({ name, ceilings }, rung) => (
            <tr key={name}>
              <th scope="row">
                <Text>{name}</Text>
              </th>
              {ceilings.map((ceiling, i) => (
                <td key={i}>
                  <Rung
                    results={shown.ladder[rung]?.[i]}
                    sampled={shown.sampled}
                    before={
                      compared?.ladder[rung] && { ...compared, results: compared.ladder[rung][i] }
                    }
                    ceiling={ceiling}
                    words={words}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="ladder-foot">
        <p class="small" role="status">
          {ladders.includes("failed") ? say.failed : unknown ? say.working : known}{" "}
          {compared && fill(say.beneath, { name: nameOf(compared) })}
        </p>
        {shown.source && shown.language && (
          <details>
            <summary>{fill(say.code, { number: shown.number })}</summary>
            <Numbered source={shown.source.trimEnd()} language={shown.language} />
          </details>
        )}
      </div>
    </Cell>
  );
}
