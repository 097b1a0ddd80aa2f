import { useWork } from "@components/cells/editor/useWork.ts";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Tick } from "@components/views/controls/Tick.tsx";
import { WITHHOLDINGS } from "@src/reader/assignment/assignment.ts";
import { recentIn } from "@src/reader/assignment/recent.ts";
import { ASSIGNMENT, DAYS } from "@src/reader/assignment/withheld.ts";
import { workOf } from "@src/reader/saved/device.ts";
import { pupilId, save } from "@src/reader/saved/store.ts";
import { fill } from "@src/words/fill.ts";
import type { VNode } from "preact";
import type { Step } from "./words.ts";

/** What is withheld, and what that is worth. */
export function Help({ draft, put, words }: Step): VNode {
  const say = words.assign.help;
  // A teacher who has tried their own link is a pupil to this browser.
  const binding = useWork(() => recentIn(workOf(pupilId())).filter(({ until }) => until)) ?? [];
  return (
    <Cell kind="assign-help" title={say.title}>
      <div class="tool-body assign-fields">
        <fieldset aria-label={say.title}>
          {WITHHOLDINGS.map((withhold) => (
            <Tick
              key={withhold}
              name="withhold"
              value={withhold}
              on={draft.withhold === withhold}
              onChange={() => put({ withhold })}
            >
              {say[withhold]}
            </Tick>
          ))}
        </fieldset>
        <p class="small">{fill(say.until, DAYS)}</p>
        <p class="remark">{say.honest}</p>
        {binding.map(({ id, title }) => (
          <div key={id} class="tool-line">
            <p>{fill(say.bound, { title })}</p>
            <Button data-action="lift" onClick={() => save(ASSIGNMENT + id, null)}>
              {say.lift}
            </Button>
          </div>
        ))}
      </div>
    </Cell>
  );
}
