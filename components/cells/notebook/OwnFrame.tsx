import { Cell } from "@components/cells/frame/Cell.tsx";
import { Button } from "@components/views/controls/Button.tsx";
import { Alert } from "@components/views/text/Alert.tsx";
import { MOST_TEXT } from "@src/reader/notebook/cells.ts";
import { fill, number as numeral } from "@src/words/fill.ts";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { CellProps } from "./desk.ts";

interface Props extends CellProps {
  /** Shift and Enter. */
  onEnter(): void;
  onFocus?(): void;
  children: ComponentChildren;
}

const WAYS = { up: -1, down: 1 } as const;

/** What code and notes share: a number, and the ways to move and delete them. */
export function OwnFrame({ desk, cell, number, onEnter, onFocus, children }: Props): VNode {
  const { book } = desk;
  const { id, place } = cell;
  const say = desk.words.notebook;
  const [first] = useState(cell.source);
  const typed = cell.source !== first;
  function remove(): void {
    desk.undoable.add(id);
    book.change(cell, { removed: true });
    desk.show(id, "button");
  }
  const tools = (
    <div class="own-tools">
      {(["up", "down"] as const).map((way) => (
        <Button
          key={way}
          look="bare"
          icon="down"
          data-action={`move-${way}`}
          aria-label={say[way]}
          title={say[way]}
          idle={!book.canMove(cell, WAYS[way])}
          onClick={() => {
            book.move(cell, WAYS[way]);
            desk.show(id, `[data-action="move-${way}"]`);
          }}
        />
      ))}
      <Button
        look="bare"
        icon="cross"
        data-action="delete"
        aria-label={say.delete}
        title={say.delete}
        onClick={remove}
      />
    </div>
  );
  return (
    <Cell
      kind={place.kind === "note" ? "own-note" : "own-code"}
      title={fill(say.titles[place.kind], { number })}
      tools={tools}
      data-own-cell={id}
      onFocusCapture={onFocus}
      onKeyDownCapture={(event) => {
        const typing = (event.target as Element).matches('[role="textbox"]');
        if (!typing || event.key !== "Enter" || !event.shiftKey) return;
        event.preventDefault();
        event.stopPropagation();
        onEnter();
      }}
    >
      {children}
      {typed && book.isOverfull() && (
        <div class="work-notes">
          <Alert cause="overfull">
            {fill(say.full.text, { text: numeral(MOST_TEXT, desk.words.lang) })}
          </Alert>
        </div>
      )}
    </Cell>
  );
}
