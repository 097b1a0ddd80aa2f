import { FaultNote } from "@components/cells/editor/Printed.tsx";
import { useLazy } from "@components/views/hooks/useLazy.ts";
import { Alert } from "@components/views/text/Alert.tsx";
import { LIMITS } from "@src/code/job.ts";
import type { Book } from "@src/reader/notebook/book.ts";
import { piecesOf } from "@src/reader/notebook/drawing.ts";
import type { Result } from "@src/reader/notebook/results.ts";
import { fill } from "@src/words/fill.ts";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Drawn } from "./Drawn.tsx";
import "./own-cells.css";
import type { NotebookWords } from "./words.ts";

interface Props {
  result: Result;
  stale: boolean;
  /** The cell that it is of. */
  id: string;
  book: Book;
  words: NotebookWords;
}

/** What a cell has printed and shown, and the error that ended it. */
export function Output({ result, stale, id, book, words }: Props): VNode {
  const { fault, job, output } = result;
  const say = words.notebook;
  const pieces = useMemo(() => piecesOf(result), [result]);
  const plays = pieces.some(({ kind }) => kind === "play");
  const game = useLazy(async () => (await import("./PlayOwn.tsx")).loadPlayOwn(words.lang), plays);
  // Going out of date changes nothing in them.
  const drawn = useMemo(
    () =>
      pieces.map(
        (piece, i) => piece.kind !== "play" && <Drawn key={i} piece={piece} words={words} />,
      ),
    [pieces],
  );
  const number = book.numberOf(fault?.part);

  return (
    <div class="outcome own-output" data-output data-stale={stale || undefined}>
      {stale && <p class="stale-note">{say.stale}</p>}
      {pieces.map((piece, i) =>
        piece.kind !== "play" ? (
          drawn[i]
        ) : typeof game === "object" ? (
          <game.PlayOwn
            key={`${result.stamp} ${i}`}
            id={id}
            job={job}
            player={piece.player}
            words={game.words}
          />
        ) : (
          game && <Alert key={i}>{words.steps.notLoaded}</Alert>
        ),
      )}
      {output.length >= LIMITS.output && <p class="small">{words.editor.outputCut}</p>}
      {fault?.part && fault.part !== id && (
        <p>
          {number > 0 ? fill(say.inCell, { number }) : fill(say.inAnswer, { name: fault.part })}
        </p>
      )}
      {fault && <FaultNote fault={fault} language={job.language} words={words} />}
      {!fault && pieces.length === 0 && <p class="small">{say.silent}</p>}
    </div>
  );
}
