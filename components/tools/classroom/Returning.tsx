import { Slip } from "@components/cells/feedback/Slip.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Switch } from "@components/views/controls/Switch.tsx";
import { Alert } from "@components/views/text/Alert.tsx";
import { type Feedback, totalOf } from "@src/reader/feedback/feedback.ts";
import { download } from "@src/reader/saved/download.ts";
import { csvOf } from "@src/teaching/classroom/csv.ts";
import { gradeOf } from "@src/teaching/classroom/grading.ts";
import { addressesOf, feedbackFor } from "@src/teaching/classroom/returns.ts";
import { sheetOf } from "@src/teaching/classroom/sheet.ts";
import { fill } from "@src/words/fill.ts";
import { render, type VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Held } from "./held.ts";
import { fileName } from "./keeping.ts";
import type { TableProps } from "./table.ts";
import type { DeskWords } from "./words.ts";

/** The slips stand in the page only while it is printed. */
function printSlips(all: Feedback[], words: DeskWords): void {
  document.querySelector(".slips")?.remove();
  const paper = Object.assign(document.createElement("div"), { className: "slips" });
  render(
    all.map((slip) => <Slip key={slip.name} slip={slip} words={words} />),
    paper,
  );
  document.body.append(paper);
  addEventListener("afterprint", () => paper.remove(), { once: true });
  print();
}

/** The marks as a CSV, and the feedback on paper and as files. */
export function Returning({
  held,
  idle,
  title,
  ...table
}: TableProps & { held: Held; idle: boolean; title?: string }): VNode {
  const { lines, columns, grading, words } = table;
  const [csv, say] = [words.classroom.csv, words.grading.back];
  const [separator, setSeparator] = useState(csv.separator);
  const [failed, setFailed] = useState(false);
  const { handIns, record } = held;
  const addresses = useMemo(() => addressesOf(handIns, record.corrections), [handIns]);
  const outside = handIns.filter((_, i) => !addresses[i].moodle).map(({ name }) => name);
  const heading = [grading.title.trim(), title].filter(Boolean).join(" · ");
  const feedback = (): Feedback[] =>
    lines.map((line) =>
      feedbackFor(line, table, { ...grading, title: heading }, words, Date.now()),
    );
  const { open } = totalOf(
    lines.flatMap((line) => columns.map((one) => gradeOf(grading, line, one))),
  );

  async function zip(): Promise<void> {
    const { feedbackZip } = await import("@src/teaching/classroom/feedback-zip.ts");
    const bytes = feedbackZip(feedback(), addresses, `${say.stem}.json`);
    download(`${fileName(say.stem, heading)}.zip`, bytes as BlobPart, "application/zip");
    setFailed(false);
  }
  function sheet(): void {
    const text = csvOf(sheetOf(lines, table, grading, words), separator);
    download(csv.fileName, text, "text/csv;charset=utf-8");
  }

  return (
    <>
      <div class="returning-part">
        <div class="row">
          <Button
            icon="down"
            data-action="feedback-zip"
            idle={idle}
            onClick={() => zip().catch(() => setFailed(true))}
          >
            {say.zip}
          </Button>
          <Button data-action="slips" idle={idle} onClick={() => printSlips(feedback(), words)}>
            {say.print}
          </Button>
        </div>
        <p class="small">
          {fill(say.about, { count: columns.length })}{" "}
          {outside.length < handIns.length ? say.moodle : say.folders} {say.how}
        </p>
        {open > 0 && !idle && <p data-open={open}>{fill(say.open, { count: open })}</p>}
        {outside.length > 0 && outside.length < handIns.length && (
          <p class="refusal" data-outside>
            {fill(say.outside, { names: new Intl.ListFormat(words.lang).format(outside) })}
          </p>
        )}
        {failed && <Alert cause="unloaded">{say.failed}</Alert>}
      </div>
      <div class="returning-part">
        <div class="row">
          <Button icon="down" data-action="csv" idle={idle} onClick={sheet}>
            {csv.save}
          </Button>
          <Switch
            label={csv.label}
            options={[
              [";", csv.semicolon],
              [",", csv.comma],
            ]}
            value={separator}
            onChange={setSeparator}
          />
        </div>
        <p class="small">{csv.which}</p>
      </div>
    </>
  );
}
