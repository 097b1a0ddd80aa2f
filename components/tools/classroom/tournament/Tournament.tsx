import { Cell } from "@components/cells/frame/Cell.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Tick } from "@components/views/controls/Tick.tsx";
import { Alert } from "@components/views/text/Alert.tsx";
import type { Examining } from "@src/teaching/classroom/examining.ts";
import type { Entry } from "@src/teaching/classroom/texts.ts";
import type { Progress, Tournament as Result } from "@src/teaching/classroom/tournament.ts";
import { fill, number } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { namesIn } from "./names.ts";
import "./tournament.css";
import type { TournamentWords } from "./words.ts";

type Arena = typeof import("./arena.ts");

type State =
  | { stage: "idle" | "stopped" | "failed" }
  | (Progress & { stopper: AbortController })
  | { stage: "done"; arena: Arena; result: Result; sides: number[] };

interface Props {
  entries: Entry[];
  /** Shared with the class table, so that no player is examined twice. */
  examining?: Examining;
  words: TournamentWords;
}

/** The pupils' players against each other and ours. Other entries need a new start. */
export function Tournament({ entries, examining, words }: Props): VNode {
  const [hidden, setHidden] = useState(false);
  const key = JSON.stringify(entries);
  return <Round key={key} {...{ entries, examining, words, hidden }} onHide={setHidden} />;
}

function Round({
  entries,
  examining,
  words,
  hidden,
  onHide,
}: Props & { hidden: boolean; onHide(hidden: boolean): void }): VNode {
  const [state, setState] = useState<State>({ stage: "idle" });
  const running = "stopper" in state ? state : undefined;
  const stopper = running?.stopper;
  useEffect(() => () => stopper?.abort(), [stopper]);

  function start(): void {
    const stopper = new AbortController();
    const { signal } = stopper;
    const tell = (next: State): void => {
      if (!signal.aborted) setState(next);
    };
    const onProgress = (progress: Progress): void => tell({ ...progress, stopper });
    const play = async (arena: Arena): Promise<void> => {
      const options = { signal, onProgress, examining, guard: arena.unlessKiller };
      const result = await arena.playTournament(entries, arena.runSandboxed, options);
      tell({ stage: "done", arena, result, sides: arena.finalists(result.table) });
    };
    onProgress({ stage: "asking", done: 0, of: entries.length });
    import("./arena.ts").then(play).catch(() => tell({ stage: "failed" }));
  }
  function stop(): void {
    stopper?.abort();
    setState({ stage: "stopped" });
  }

  const say = words.tournament;
  const count = entries.length;
  const done = state.stage === "done" ? state : undefined;
  const names = namesIn(done?.result.table ?? [], hidden, words);
  const choose = (sides: number[]): void => done && setState({ ...done, sides });

  return (
    <>
      <Cell
        kind="tournament"
        title={say.title}
        data-stage={state.stage}
        tools={
          <Tick data-action="hide-names" on={hidden} onChange={onHide}>
            {say.hide}
          </Tick>
        }
      >
        <div class="tool-body tool-line">
          <Button
            look={running || done ? undefined : "primary"}
            data-action={running ? "stop-tournament" : "start-tournament"}
            idle={count === 0}
            onClick={running ? stop : start}
          >
            {running ? say.stop : done ? say.again : say.start}
          </Button>
          {running ? (
            <label>
              {fill(say.stages[running.stage], {
                done: number(running.done, words.lang),
                of: number(running.of, words.lang),
              })}
              <progress value={running.done} max={running.of} />
            </label>
          ) : state.stage === "failed" ? (
            <Alert>{say.failed}</Alert>
          ) : (
            <p class="small" role="status">
              {state.stage === "stopped"
                ? say.stopped
                : count
                  ? fill(say.intro, { count })
                  : say.none}
            </p>
          )}
        </div>
        {done && (
          <done.arena.Standings
            {...done.result}
            names={names}
            hidden={hidden}
            words={words}
            onWatch={(row) => choose([row, done.sides[done.sides[1] === row ? 0 : 1]])}
            onPardon={() => {
              done.arena.pardonKillers();
              examining?.forget("killer");
              start();
            }}
          />
        )}
      </Cell>
      {done && (
        <done.arena.Duel
          table={done.result.table}
          names={names}
          sides={done.sides}
          words={words}
          onSides={choose}
        />
      )}
    </>
  );
}
