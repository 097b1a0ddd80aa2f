import type { Setup, TrainWords } from "@components/cells/train/setup.ts";
import { TrainCell } from "@components/cells/train/TrainCell.tsx";
import type { Exploring, Misplays } from "@src/learning/self-play/valuing.ts";
import type { Standing } from "@src/learning/training.ts";
import type { VNode } from "preact";
import { MisplayMap } from "./MisplayMap.tsx";
import type { NetworkWords } from "./words.ts";

interface Props {
  setup: Setup;
  words: TrainWords & NetworkWords;
}

/** After so many games, a learner that works has long begun to get better. */
const TELLING = 1500;
/** A small network drifts a little above its start with right code too. */
const WORSE = 1.15;

/** The table's training or the network's, beside a map of the positions that it misplays. */
export function SelfPlayCell({ setup, words }: Props): VNode {
  const say = words.network.training;

  function remark({ training, examined }: Standing<unknown, Exploring>): string | undefined {
    const { rounds, settings, own, curve } = training;
    if (rounds < TELLING || !examined.some(({ loss }) => loss)) return undefined;
    if (settings.explore === 0) return say.noExploring;
    return own && curve[curve.length - 1][1] > WORSE * curve[0][1] ? say.worse : undefined;
  }

  return (
    <TrainCell<unknown, Exploring, Misplays>
      setup={setup}
      say={{ ...say, ...say.learners[setup.id as keyof typeof say.learners] }}
      words={words}
      least={[10_000, 1000]}
      figure={(standing) => <MisplayMap misplays={standing?.view} words={words} />}
      remark={remark}
    />
  );
}
