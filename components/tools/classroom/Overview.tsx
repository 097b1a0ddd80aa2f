import { Cell } from "@components/cells/frame/Cell.tsx";
import { Switch } from "@components/views/controls/Switch.tsx";
import { Alert } from "@components/views/text/Alert.tsx";
import { idOf } from "@src/reader/assignment/format.ts";
import type { Outline } from "@src/reader/notebook/contents.ts";
import { assignedIn } from "@src/teaching/classroom/assigned.ts";
import { boxOf, isTouched, type Line } from "@src/teaching/classroom/boxes.ts";
import { type Column, choicesOf, once, withColumns } from "@src/teaching/classroom/columns.ts";
import type { Received } from "@src/teaching/classroom/receive.ts";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useKeeping } from "./keeping.ts";
import { MarkingNote } from "./MarkingNote.tsx";
import { MarkTable, type View } from "./MarkTable.tsx";
import { Mistakes } from "./Mistakes.tsx";
import { OwnCopy } from "./OwnCopy.tsx";
import "./overview.css";
import type { Changes, Held } from "./held.ts";
import { Pupil } from "./Pupil.tsx";
import { Returning } from "./Returning.tsx";
import { Reminder, Saving } from "./Saving.tsx";
import { Stuck } from "./Stuck.tsx";
import { Doubts, TableKey } from "./TableKey.tsx";
import type { TableProps } from "./table.ts";
import { useMarking } from "./useMarking.ts";

interface Props extends Changes {
  held: Held;
  /** The course's own tasks. */
  course: Column[];
  outlines: Outline[];
}

/** The class's results, from checking its code again, and what the teacher makes of them. */
export function Overview({ held, course, outlines, correct, grade, vouch, secure }: Props): VNode {
  const { handIns, examining, record } = held;
  const { grading, copies } = record;
  const say = held.words.grading;
  const words = useMemo(() => {
    // A pupil's work is shown with the pupil's own words, but for those that address them.
    const { exercise, classroom } = held.words;
    const example = { ...exercise.example, got: say.pupil.got, left: say.pupil.left };
    return { ...held.words, exercise: { ...exercise, example, stepOwn: classroom.code.step } };
  }, []);
  const assigned = useMemo(
    () => withColumns(assignedIn(handIns, copies), course, outlines, words),
    [handIns, copies],
  );
  const all = useMemo(() => once([...course, ...assigned.flatMap((a) => a.columns)]), [assigned]);
  const checked = useMemo(
    () => all.filter(({ kind, unvouched }) => kind === "exercise" && !unvouched),
    [all],
  );
  const marked = useMarking(handIns, checked, examining);
  const lines = marked.rows.map(({ handIn, marks, player }): Line => {
    const boxes = all.map((column) => [
      column.id,
      boxOf(handIn, column, marks[checked.indexOf(column)], player),
    ]);
    return { handIn, boxes: Object.fromEntries(boxes) };
  });

  const isUsed = ({ id }: Column): boolean =>
    lines.some(({ boxes }) => isTouched(boxes[id])) ||
    grading.notes.some(({ task }) => task === id);
  const choices = choicesOf(course, assigned, isUsed, words);
  const [chosen, choose] = useState<string>();
  const choice = choices.find(({ id }) => id === chosen) ?? choices[0];
  const lacking = choice.columns.find(({ unvouched }) => unvouched);
  const wanted = assigned.find(({ columns }) => columns.some(({ id }) => id === lacking?.id));
  const [view, setView] = useState<View>("results");
  // By a file, which outlasts a correction of the rows.
  const [open, setOpen] = useState<{ file: Received; task?: string }>();
  const line = lines.find(({ handIn }) => open && handIn.files.includes(open.file));
  const table: TableProps = {
    lines,
    columns: choice.columns,
    whole: choice.whole,
    grading,
    words,
    onOpen: (handIn, task) => setOpen({ file: handIn.files[0], task }),
  };
  const failed = useKeeping(held, secure);
  const running = marked.stage === "running";
  return (
    <>
      <Cell kind="class" title={words.classroom.table.title} data-stage={marked.stage} data-private>
        <MarkingNote marked={marked} words={words} />
        <div class="marks-choice row">
          <select
            data-action="choose-tasks"
            aria-label={say.choices.label}
            value={choice.id}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            {choices.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
          <Switch
            label={say.table.view}
            options={[
              ["results", say.table.results],
              ["points", say.table.points],
            ]}
            value={view}
            onChange={setView}
          />
        </div>
        {wanted && (
          <OwnCopy
            key={wanted.id}
            wanted={wanted.assignment}
            words={words}
            onCopy={(copy) => {
              vouch(copy);
              if (choice.id === wanted.id) choose(idOf(copy));
            }}
          />
        )}
        <Doubts {...table} />
        <MarkTable {...table} view={view} />
        <TableKey {...table} view={view} />
      </Cell>
      <Cell kind="returning" title={say.save.title} data-private>
        <Saving held={held} secure={secure} grade={grade} />
        {failed && <Alert cause="unkept">{say.save.failed}</Alert>}
        <Returning {...table} title={choice.title} held={held} idle={running} />
      </Cell>
      <h2>{say.next}</h2>
      <Mistakes {...table} outlines={outlines} />
      <Stuck {...table} />
      {open && line && (
        <Pupil
          {...table}
          line={line}
          task={open.task}
          chosen={choice.title || choice.label}
          outlines={outlines}
          onGrade={grade}
          onCorrect={correct}
          onRecheck={running ? undefined : () => marked.resume()}
          onClose={() => setOpen(undefined)}
        >
          <Reminder held={held} secure={secure} failed={failed} />
        </Pupil>
      )}
    </>
  );
}
