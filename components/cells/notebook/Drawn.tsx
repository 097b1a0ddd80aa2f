import { StillBoard } from "@components/games/StillBoard.tsx";
import { Board } from "@components/views/board/Board.tsx";
import { Columns } from "@components/views/chart/Columns.tsx";
import { useLazy } from "@components/views/hooks/useLazy.ts";
import { Alert } from "@components/views/text/Alert.tsx";
import { wholeLines } from "@src/games/tic-tac-toe/position.ts";
import { MOST, type Piece, treeOf } from "@src/reader/notebook/drawing.ts";
import { fill, number } from "@src/words/fill.ts";
import { loadWords } from "@src/words/load.ts";
import type { VNode } from "preact";
import type { NotebookWords } from "./words.ts";

interface Props {
  piece: Exclude<Piece, { kind: "play" }>;
  words: NotebookWords;
}

/** One thing that a cell has printed or shown, in the course's own views. */
export function Drawn({ piece, words }: Props): VNode {
  const say = words.notebook;
  const cutAt = (items: unknown[], most: number): VNode | false =>
    items.length > most && (
      <p class="small">{fill(say.cut, { count: number(most, words.lang) })}</p>
    );
  // A pane that scrolls must take the keyboard's focus, and so needs a name.
  const pane = { tabIndex: 0, role: "group" as const, "aria-label": words.editor.output };

  switch (piece.kind) {
    case "text":
      return (
        <div class="printed">
          <pre {...pane}>{piece.text}</pre>
        </div>
      );
    case "boards":
      return (
        <>
          <div class={`own-boards ${piece.boards.length > 1 ? "several" : ""}`}>
            {piece.boards
              .slice(0, MOST.boards)
              .map((board, i) =>
                board.length === 9 ? (
                  <Board
                    key={i}
                    board={board}
                    lines={wholeLines(board)}
                    bare={piece.boards.length > 1}
                    words={words}
                  />
                ) : (
                  <Stones key={i} board={board} lang={words.lang} />
                ),
              )}
          </div>
          {cutAt(piece.boards, MOST.boards)}
        </>
      );
    case "tree":
      return <TreePane piece={piece} words={words} />;
    case "chart":
      return (
        <>
          <Columns
            labels={piece.labels}
            values={piece.values.slice(0, MOST.values)}
            label={say.chart}
            lang={words.lang}
          />
          {cutAt(piece.values, MOST.values)}
        </>
      );
    case "table":
      return (
        <>
          <div class="own-table" {...pane}>
            <table>
              {piece.head && (
                <thead>
                  <tr>
                    {piece.head.map((name, i) => (name ? <th key={i}>{name}</th> : <td key={i} />))}
                  </tr>
                </thead>
              )}
              <tbody>
                {piece.rows.slice(0, MOST.rows).map((row, i) => (
                  <tr key={i}>
                    {row.map((text, column) => (
                      <td key={column}>{text}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          {cutAt(piece.rows, MOST.rows)}
        </>
      );
    default:
      return <Alert>{fill(say[piece.kind], { count: MOST.drawings })}</Alert>;
  }
}

/** A board of Connect Four. */
function Stones({ board, lang }: { board: number[]; lang: string }): VNode | null {
  const loaded = useLazy(
    () =>
      Promise.all([
        import("@components/games/connect-four/view.tsx"),
        loadWords(lang, "board", "connectFour"),
      ]),
    true,
  );
  return Array.isArray(loaded) ? (
    <StillBoard view={loaded[0].default} board={board} words={loaded[1]} />
  ) : null;
}

function TreePane({ piece, words }: Props & { piece: { kind: "tree" } }): VNode {
  const loaded = useLazy(() => import("./OwnTree.tsx"), true);
  if (loaded === "failed") return <Alert>{words.board.unloaded}</Alert>;
  const { root, depth } = treeOf(piece.nodes);
  return (
    <>
      <div class="tree-pane squared">{loaded && <loaded.OwnTree root={root} words={words} />}</div>
      {depth !== undefined && (
        <p class="small">{fill(words.notebook.treeCut, { depth, count: MOST.nodes })}</p>
      )}
    </>
  );
}
