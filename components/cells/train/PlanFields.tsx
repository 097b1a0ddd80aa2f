import { Select } from "@components/views/controls/Select.tsx";
import { LARGEST_SEED } from "@src/engine/chance.ts";
import type { Plan } from "@src/learning/training.ts";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Say, Setup, TrainWords } from "./setup.ts";

interface Props {
  setup: Setup;
  plan: Plan;
  /** The learner's task has code of the reader's. */
  written: boolean;
  say: Say;
  words: TrainWords;
  onPlan(plan: Plan): void;
}

/** The settings, whose code learns, and the seed. Changing one begins a new training. */
export function PlanFields({ setup, plan, written, say, words, onPlan }: Props): VNode {
  const own = words.train;
  const field = (
    name: string,
    { label, options }: Say["settings"][string],
    chosen: number,
    planFor: (place: number) => Plan,
    barred?: number,
  ): VNode => (
    <Select
      key={name}
      data-setting={name}
      label={label}
      disabled={plan.own && name === setup.own?.replaces}
      options={options.map((text, place) => [place, text, place === barred])}
      value={chosen}
      onChange={(place) => onPlan(planFor(place))}
    />
  );

  // Set only when it changes: a running training must not overwrite what is being typed.
  const seed = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (seed.current) seed.current.valueAsNumber = plan.seed;
  }, [plan.seed]);

  function takeSeed(input: HTMLInputElement): void {
    if (input.reportValidity()) onPlan({ ...plan, seed: input.valueAsNumber });
  }

  return (
    <div class="train-plan">
      {Object.entries(setup.choices).map(([name, all]) =>
        field(name, say.settings[name], all.indexOf(plan.settings[name]), (place) => ({
          ...plan,
          settings: { ...plan.settings, [name]: all[place] },
        })),
      )}
      {setup.own &&
        field(
          "code",
          { label: own.code, options: [own.ours, written ? own.yours : own.unwritten] },
          plan.own ? 1 : 0,
          (place) => ({ ...plan, own: place === 1 }),
          written ? undefined : 1,
        )}
      <label class="labelled">
        <span>{own.seed}</span>
        <input
          ref={seed}
          data-setting="seed"
          type="number"
          inputMode="numeric"
          required
          min={0}
          max={LARGEST_SEED}
          autocomplete="off"
          defaultValue={plan.seed}
          onChange={({ currentTarget }) => takeSeed(currentTarget)}
        />
      </label>
    </div>
  );
}
