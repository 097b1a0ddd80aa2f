import { Button } from "@components/views/controls/Button.tsx";
import { Text } from "@components/views/text/Text.tsx";
import { opened } from "@src/reader/saved/store.ts";
import { plain } from "@src/words/fill.ts";
import type { ComponentChildren, JSX, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import "./cell.css";
import "@src/styles/shared.css";
import { lightTwins } from "./twins.ts";

export interface Props extends Omit<JSX.HTMLAttributes<HTMLDivElement>, "title"> {
  kind: string;
  title: string;
  /** A word before the title that says what sort of cell this is. */
  tag?: string;
  /** Small controls at the end of the heading. */
  tools?: ComponentChildren;
  /** A link at the end of the heading that puts the cell back as it began. */
  restart?: { label: string; onClick(): void };
  /** Lies over the cell's body, which keeps its size. */
  cover?: ComponentChildren;
  /** The cell is not yet ready, although its script runs. */
  waking?: boolean;
  children: ComponentChildren;
}

/** The frame that every cell stands in. */
export function Cell({
  kind,
  title,
  tag,
  tools,
  restart,
  cover,
  waking,
  children,
  ...rest
}: Props): VNode {
  const [ready, setReady] = useState(false);
  useEffect(() => void (waking || opened().then(() => setReady(true))), [waking]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a cell is no form, and a page has too many for landmarks
    <div
      {...rest}
      class="cell"
      role="group"
      aria-label={plain(title)}
      data-cell={kind}
      data-ready={ready ? "" : undefined}
      onPointerOver={lightTwins}
      onPointerLeave={lightTwins}
      onFocusIn={lightTwins}
      onFocusOut={lightTwins}
    >
      <div class="cell-head row">
        <p class="cell-title">
          {tag && <span class="cell-tag">{tag} </span>}
          <Text>{title}</Text>
        </p>
        {(tools || restart) && (
          <div class="cell-tools row">
            {tools}
            {restart && (
              <Button look="link" onClick={restart.onClick}>
                {restart.label}
              </Button>
            )}
          </div>
        )}
      </div>
      <div class="cell-body either">
        <div class="cell-content" inert={Boolean(cover)}>
          {children}
        </div>
        {cover && <div class="cell-cover">{cover}</div>}
      </div>
    </div>
  );
}
