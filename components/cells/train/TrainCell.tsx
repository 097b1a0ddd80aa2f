import { useCodeLanguage } from "@components/cells/editor/useCodeLanguage.ts";
import { useWork } from "@components/cells/editor/useWork.ts";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { Curve } from "@components/views/chart/Curve.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { useLazy } from "@components/views/hooks/useLazy.ts";
import { useNear } from "@components/views/hooks/useNear.ts";
import { Alert } from "@components/views/text/Alert.tsx";
import type { Settings } from "@src/learning/learner.ts";
import type { Standing } from "@src/learning/training.ts";
import { verdictOn } from "@src/learning/verdict.ts";
import { entriesAt } from "@src/reader/saved/store.ts";
import { trainedId } from "@src/reader/training/saved.ts";
import { fill, number } from "@src/words/fill.ts";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Coach, News } from "./coach.ts";
import { sourceFor } from "./own-source.ts";
import { PlanFields } from "./PlanFields.tsx";
import type { Say, Setup, TrainWords } from "./setup.ts";
import "./train.css";

interface Props<Typed> {
  setup: Setup;
  say: Say;
  words: TrainWords;
  /** The curve's axes reach at least this far. */
  least: [rounds: number, value: number];
  /** The measures are shares from 0 to 1. */
  shares?: boolean;
  /** The chapter's picture beside the curve, in a pane of fixed size. The build draws it without a training. */
  figure?(standing?: Typed): ComponentChildren;
  /** A sentence in place of the examiner's, where the chapter knows more. */
  remark?(standing: Typed): string | undefined;
}

/** A learner's training: its curve, the examiner's verdict, and all that the reader can set. */
export function TrainCell<State, Chosen extends Settings, View>(
  props: Props<Standing<State, Chosen, View>>,
): VNode {
  const { setup, say, words, least, shares, figure, remark } = props;
  const stage = useRef<HTMLDivElement>(null);
  const [touched, setTouched] = useState(false);
  const bench = useLazy(() => import("./bench.ts"), useNear(stage) || touched);
  const loaded = typeof bench === "object" ? bench : undefined;
  const [{ before, earlier, running, ...news }, setNews] = useState<News>({});
  const standing = news.standing as Standing<State, Chosen, View> | undefined;
  const coach = useRef<Coach>();
  useEffect(() => {
    const stop = new AbortController();
    coach.current = loaded && new loaded.Coach(setup, words, setNews, stop.signal);
    return () => stop.abort();
  }, [loaded]);

  // What the reader does before the worker has started is kept for it.
  const early = useRef<((coach: Coach) => void)[]>([]);
  const act = (action: (coach: Coach) => void): void => {
    setTouched(true);
    if (standing && coach.current) action(coach.current);
    else early.current = [action];
  };
  useEffect(() => {
    if (standing) for (const action of early.current.splice(0)) act(action);
  }, [standing]);

  // Beside the training itself, its place in the saved work holds the recipes of earlier ones.
  const hasEarlier = useWork(() => entriesAt(trainedId(setup.id)).length > 1);
  const language = useCodeLanguage();
  const written = useWork(() => ({})) && setup.own && sourceFor(setup.own.task, language);
  const own = words.train;
  const plan = standing?.training ?? setup.plan;
  const rounds = standing?.training.rounds ?? 0;
  // Changed code begins a new training, even after one that has gone as far as it can.
  const isStale = plan.own && written !== standing?.training.program?.source;
  const full = rounds >= setup.most && !isStale;
  const trouble = bench === "failed" ? own.failed : news.trouble;
  const counted = (count: number): string => fill(say.rounds, { count: number(count, words.lang) });

  return (
    <Cell
      kind="train"
      title={say.title}
      data-learner={setup.id}
      data-rounds={standing && rounds}
      data-running={running || undefined}
      data-verdict={standing && verdictOn(standing)}
      tools={
        <>
          <Button
            look="link"
            data-action="earlier"
            idle={!hasEarlier}
            onClick={() => act((it) => it.showEarlier())}
          >
            {own.list.open}
          </Button>
          <Button
            look="link"
            data-action="reset"
            idle={rounds === 0}
            onClick={() => act((it) => it.reset(plan))}
          >
            {own.reset}
          </Button>
        </>
      }
    >
      <div ref={stage} class="train-stage squared">
        <Curve
          points={standing?.training.curve ?? []}
          earlier={before?.curve}
          lines={say.lines}
          say={{ unit: say.unit, earlier: own.earlier }}
          least={least}
          shares={shares}
          lang={words.lang}
        />
        {figure && <div class="train-figure">{figure(standing)}</div>}
      </div>
      <div class="train-controls row">
        <Button
          look="primary"
          icon={running ? "pause" : "play"}
          data-action={running ? "pause" : "train"}
          idle={full}
          onClick={() => act((it) => (running ? it.pause() : it.run()))}
        >
          {running ? own.pause : own.train}
        </Button>
        <Button
          data-action="train-step"
          aria-label={fill(own.step, { rounds: counted(setup.stretch) })}
          idle={running || full}
          onClick={() => act((it) => it.run(1))}
        >
          +{number(setup.stretch, words.lang)}
        </Button>
        <p>
          <b>{counted(rounds)}</b> {full && <span class="small">{own.full}</span>}
        </p>
      </div>
      <div class={`train-verdict ${setup.sides.length > 0 ? "examined" : ""}`}>
        {trouble ? (
          <Alert>{trouble}</Alert>
        ) : standing && loaded ? (
          <loaded.Verdict
            examined={standing.examined}
            remark={remark?.(standing)}
            running={running}
            own={plan.own}
            words={words}
          />
        ) : (
          <p class="small">{setup.sides.length > 0 && own.waiting}</p>
        )}
      </div>
      <PlanFields
        setup={setup}
        plan={plan}
        written={Boolean(written)}
        say={say}
        words={words}
        onPlan={(next) => act((it) => it.reset(next))}
      />
      {earlier?.[0] && loaded && (
        <loaded.EarlierList
          {...{ earlier, setup, say, words }}
          onPick={(recipe) => act((it) => it.bringBack(recipe))}
          onClose={() => coach.current?.hideEarlier()}
        />
      )}
    </Cell>
  );
}
