import { CaseSteps } from "@components/cells/exercise/CaseSteps.tsx";
import { Quoted } from "@components/cells/feedback/Slip.tsx";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { Thumbnail } from "@components/views/board/Thumbnail.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Dialog } from "@components/views/controls/Dialog.tsx";
import { readBoard } from "@src/games/tic-tac-toe/notation.ts";
import { effortText } from "@src/reader/feedback/telling.ts";
import type { Outline } from "@src/reader/notebook/contents.ts";
import { isTouched, type Line, wholeOf } from "@src/teaching/classroom/boxes.ts";
import { type Column, headingOf } from "@src/teaching/classroom/columns.ts";
import { standingText } from "@src/teaching/classroom/sheet.ts";
import { fill } from "@src/words/fill.ts";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Written } from "../assignment/Written.tsx";
import { BoxSign } from "./BoxSign.tsx";
import { GradeForm } from "./GradeForm.tsx";
import { PupilCode } from "./PupilCode.tsx";
import { PupilFiles } from "./PupilFiles.tsx";
import { PupilNotebook } from "./PupilNotebook.tsx";
import { PupilPlayer } from "./PupilPlayer.tsx";
import "./pupil.css";
import type { Changes } from "./held.ts";
import type { TableProps } from "./table.ts";

interface Props extends TableProps {
  line: Line;
  task?: string;
  chosen: string;
  outlines: Outline[];
  onGrade: Changes["grade"];
  onCorrect: Changes["correct"];
  /** Missing while the checking goes on. */
  onRecheck?(): void;
  onClose(): void;
  /** Stands below the teacher's comment. */
  children: ComponentChildren;
}

/** One pupil's answer to one task, to read and to mark. */
export function Pupil(props: Props): VNode {
  const { line, lines, task, columns, outlines, words, onOpen, onCorrect, onClose } = props;
  const { handIn, boxes } = line;
  const say = words.grading.pupil;
  const [stepping, setStepping] = useState<{ input?: unknown }>();
  const column = columns.find(({ id }) => id === task);
  const mark = column && boxes[column.id].mark;
  const title = column ? headingOf(column, words) : say.overall;
  const names = lines.map((one) => one.handIn.name);
  const neighbours = ([-1, 1] as const).map((way) => {
    const other = lines[lines.indexOf(line) + way];
    return (
      <Button
        key={way}
        icon={way < 0 ? "back" : "step"}
        data-action={way < 0 ? "previous-pupil" : "next-pupil"}
        aria-label={way < 0 ? say.previous : say.next}
        title={way < 0 ? say.previous : say.next}
        idle={!other}
        onClick={() => onOpen(other.handIn, task)}
      />
    );
  });
  return (
    <>
      <Dialog label={handIn.name} closeLabel={words.editor.close} onClose={onClose}>
        {(close) => (
          <Cell kind="pupil" title={title} tools={close}>
            <div class="pupil-head">
              <PupilFiles key={handIn.files[0]} {...{ handIn, names, words, onCorrect }} />
              <div class="row">{neighbours}</div>
              <Tasks {...props} />
            </div>
            {column ? (
              <Answer {...props} column={column} onStep={(input) => setStepping({ input })} />
            ) : (
              <PupilNotebook work={wholeOf(handIn)} outlines={outlines} words={words} />
            )}
            <GradeForm key={`${handIn.name} ${task}`} {...props} column={column} />
          </Cell>
        )}
      </Dialog>
      {mark && stepping && (
        <CaseSteps
          attempt={mark.attempt}
          input={stepping.input}
          words={words}
          onClose={() => setStepping(undefined)}
        />
      )}
    </>
  );
}

function Tasks({ line: { handIn, boxes }, task, columns, words, onOpen }: Props): VNode {
  const strip = useRef<HTMLFieldSetElement>(null);
  // Nothing scrolls before the dialog is open.
  useEffect(() => {
    const pressed = strip.current?.querySelector('[aria-pressed="true"]');
    pressed?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [task]);
  const chapterAt = (i: number): string => {
    const { chapter } = columns[i];
    const opens = chapter && chapter !== columns[i - 1]?.chapter;
    return opens ? fill(words.grading.table.chapter, { chapter }) : "";
  };
  // The row is one stop for Tab, so that the comment is near. The arrows move along it.
  const place = columns.findIndex(({ id }) => id === task);
  function move(event: KeyboardEvent): void {
    const button = event.target as Element;
    const { previousElementSibling: ArrowLeft, nextElementSibling: ArrowRight } = button;
    const next = { ArrowLeft, ArrowRight }[event.key] as HTMLElement | undefined;
    if (!next || event.altKey) return;
    event.preventDefault();
    next.focus();
    next.click();
  }
  return (
    <fieldset
      ref={strip}
      class="pupil-exercises"
      aria-label={words.classroom.code.exercises}
      onKeyDown={move}
    >
      {columns.map(({ id, kind, name }, i) => (
        <button
          type="button"
          key={id}
          data-action={kind === "player" ? "player" : undefined}
          aria-pressed={id === task}
          tabIndex={id === task ? 0 : -1}
          aria-label={`${chapterAt(i)} ${name}: ${standingText(boxes[id], words)}`}
          onClick={() => onOpen(handIn, id)}
        >
          <span>
            <b>{chapterAt(i)}</b> {name}
          </span>
          <BoxSign box={boxes[id]} />
        </button>
      ))}
      <button
        type="button"
        data-action="overall"
        aria-pressed={place < 0}
        tabIndex={place < 0 ? 0 : -1}
        onClick={() => onOpen(handIn)}
      >
        {words.grading.table.notebook}
      </button>
    </fieldset>
  );
}

function Answer(props: Props & { column: Column; onStep(input?: unknown): void }): VNode {
  const { column, line, outlines, words, onRecheck, onStep } = props;
  const { own, kind } = column;
  const box = line.boxes[column.id];
  const say = words.grading.pupil;
  const recheck = box.standing === "unchecked" && (
    <Button data-action="recheck" idle={!onRecheck} onClick={() => onRecheck?.()}>
      {words.classroom.code.recheck}
    </Button>
  );
  const board = own?.kind === "question" && own.board && readBoard(own.board).board;
  return (
    <>
      {own && (
        <div class="pupil-task row">
          {board && <Thumbnail picture={{ board }} words={words} />}
          <Written text={own.text} />
        </div>
      )}
      {kind === "exercise" && isTouched(box) && (
        <p class="pupil-task small" data-effort>
          {effortText(box.effort, words)}
          {box.puzzleFirst && `, ${say.puzzleFirst}`}
        </p>
      )}
      {column.reading ? (
        <PupilNotebook
          work={wholeOf(line.handIn)}
          only={column.reading.slug}
          outlines={outlines}
          words={words}
        />
      ) : box.player ? (
        <PupilPlayer box={box} mark={box.player} recheck={recheck} words={words} />
      ) : box.mark ? (
        <PupilCode mark={box.mark} recheck={recheck} words={words} onStep={onStep} />
      ) : (
        <div class="tool-body pupil-words">
          {column.unvouched && box.seen && <p>{words.grading.copy.unchecked}</p>}
          {box.tally ? (
            <p>{`${standingText(box, words)}. ${say.practice}`}</p>
          ) : box.seen ? (
            <Quoted seen={box.seen} />
          ) : (
            <p>{line.handIn.works.length > 0 ? say.none : say.unread}</p>
          )}
        </div>
      )}
    </>
  );
}
