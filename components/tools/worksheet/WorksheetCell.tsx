import { Cell } from "@components/cells/frame/Cell.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Select } from "@components/views/controls/Select.tsx";
import { Switch } from "@components/views/controls/Switch.tsx";
import { useAddress } from "@components/views/hooks/useAddress.ts";
import { useLazy } from "@components/views/hooks/useLazy.ts";
import { Alert } from "@components/views/text/Alert.tsx";
import { freshSeed, LARGEST_SEED } from "@src/engine/chance.ts";
import { type Order, readOrder, readSeed, USUAL } from "@src/site/sheet-link.ts";
import type { Task } from "@src/teaching/worksheet/deal.ts";
import { GROUPS, type Group, SHEET_NAMES } from "@src/teaching/worksheet/names.ts";
import type { SheetWords } from "@src/teaching/worksheet/task.ts";
import { fill, number } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Paper } from "./Paper.tsx";
import "./worksheet.css";

interface Props {
  /** The usual sheet. Any other is dealt in the browser. */
  first: Record<Group, Task[][]>;
  words: SheetWords;
}

/** Chooses a worksheet, its seed and its groups, and shows the pages as they will print. */
export function WorksheetCell({ first, words }: Props): VNode {
  const say = words.sheets;
  const { link, keep } = useAddress(`${words.lang}/teachers/sheets`, readOrder);
  const [chosen, setChosen] = useState<Order>();
  const [typed, setTyped] = useState<string>();
  const order = chosen ?? link?.order ?? USUAL;
  const { sheet, seed, group } = order;
  const isUsual = sheet === USUAL.sheet && seed === USUAL.seed;
  const dealer = useLazy(() => import("@src/teaching/worksheet/deal.ts"), !isUsual);
  const dealt = useMemo(() => {
    if (isUsual) return first;
    return dealer === "failed" ? undefined : dealer?.deal(sheet, seed, words);
  }, [sheet, seed, dealer]);

  function choose(changes: Partial<Order>): void {
    setTyped(undefined);
    setChosen({ ...order, ...changes });
    keep({ ...order, ...changes }, false);
  }

  function type(text: string): void {
    const read = readSeed(text);
    if (read !== undefined) choose({ seed: read });
    setTyped(text);
  }

  const mistyped = Boolean(typed) && readSeed(typed ?? "") === undefined;
  const faults = mistyped ? ["seed" as const] : chosen ? [] : (link?.faults ?? []);
  return (
    <>
      <Cell kind="worksheet" title={say.choose} waking={!link || !(dealt || dealer)}>
        <div class="sheet-order row">
          <Select
            label={say.sheet}
            options={SHEET_NAMES.map((name) => [name, say.titles[name]])}
            value={sheet}
            onChange={(name) => choose({ sheet: name })}
          />
          <label class="labelled">
            <span>{say.seed}</span>
            <input
              inputMode="numeric"
              value={typed ?? seed}
              aria-invalid={mistyped}
              onInput={({ currentTarget }) => type(currentTarget.value)}
            />
          </label>
          <Button data-action="new" onClick={() => choose({ seed: freshSeed() })}>
            {say.newSeed}
          </Button>
        </div>
        <div class="sheet-order row">
          <Switch
            label={say.groups}
            options={[
              ["both", say.both],
              ["A", "A"],
              ["B", "B"],
            ]}
            value={group}
            onChange={(value) => choose({ group: value })}
          />
          <Switch
            label={say.show}
            options={[
              ["sheet", say.forPupils],
              ["key", say.key],
            ]}
            value={order.show}
            onChange={(show) => choose({ show })}
          />
          <Button look="primary" data-action="print" disabled={!dealt} onClick={() => print()}>
            {say.print}
          </Button>
        </div>
        {faults.map((fault) => (
          <Alert key={fault}>
            {fill(say.faults[fault], {
              most: number(LARGEST_SEED, words.lang),
              seed,
              sheets: SHEET_NAMES.join(", "),
            })}
          </Alert>
        ))}
        {!dealt && dealer && <Alert>{say.failed}</Alert>}
      </Cell>
      {GROUPS.filter((one) => group === "both" || group === one).map((one) =>
        dealt?.[one].map((_, page) => (
          <Paper
            key={`${one}${page}`}
            pages={dealt[one]}
            page={page}
            group={one}
            order={order}
            words={words}
          />
        )),
      )}
    </>
  );
}
