import { Button } from "@components/views/controls/Button.tsx";
import { Alert } from "@components/views/text/Alert.tsx";
import { Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { AddRow } from "./AddRow.tsx";
import { Bin } from "./Bin.tsx";
import { CodeCell } from "./CodeCell.tsx";
import { type CellProps, type Desk, restore, tellRefusal } from "./desk.ts";
import { NoteCell } from "./NoteCell.tsx";
import "./own-cells.css";

/** The reader's cells in one gap, each with the way to add another. */
export function GapCells({ desk, gap }: { desk: Desk; gap: string }): VNode {
  const { book, words, refused } = desk;
  const refusalAfter = (id?: string): VNode | false =>
    refused?.gap === gap &&
    refused.after === id && <Alert>{tellRefusal(refused.refusal, words)}</Alert>;
  return (
    <Fragment key={book.work.pupil}>
      {refusalAfter()}
      {book.cells
        .filter(({ place }) => place.gap === gap)
        .map((cell) => (
          <Fragment key={cell.id}>
            {!cell.place.removed ? (
              <Unchanged desk={desk} cell={cell} number={book.numberOf(cell.id)} />
            ) : (
              desk.undoable.has(cell.id) && <Deleted desk={desk} cell={cell} />
            )}
            {refusalAfter(cell.id)}
          </Fragment>
        ))}
      {gap === book.gaps.at(-1) && <Bin desk={desk} />}
    </Fragment>
  );
}

/** Each key that is typed changes the work. Only the cells that this touches are drawn again. */
function Unchanged(props: CellProps): VNode {
  const { desk, cell, number } = props;
  const { book } = desk;
  const { id, source, place } = cell;
  const result = book.results.of(id);
  return useMemo(
    () => (
      <>
        {place.kind === "note" ? (
          <NoteCell {...props} />
        ) : (
          <CodeCell {...props} language={place.kind} />
        )}
        <AddRow after={id} words={desk.words} />
      </>
    ),
    [
      source,
      JSON.stringify(place),
      number,
      result,
      result && book.isStale(id),
      desk.due === id,
      book.canMove(cell, 1),
    ],
  );
}

function Deleted({ desk, cell }: Omit<CellProps, "number">): VNode {
  const say = desk.words.notebook;
  return (
    <div class="deleted-cell row small" data-own-cell={cell.id}>
      <span role="status">{say.deleted}</span>
      <Button look="link" data-action="undo-delete" onClick={() => restore(desk, cell)}>
        {say.undo}
      </Button>
    </div>
  );
}
