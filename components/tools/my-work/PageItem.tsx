import { Numbered } from "@components/cells/editor/Coloured.tsx";
import "@components/cells/editor/editor.css";
import "@components/cells/editor/results.css";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { Note } from "@components/cells/notebook/Note.tsx";
import { Output } from "@components/cells/notebook/Output.tsx";
import type { NotebookWords } from "@components/cells/notebook/words.ts";
import { Board } from "@components/views/board/Board.tsx";
import { Text } from "@components/views/text/Text.tsx";
import type { Book } from "@src/reader/notebook/book.ts";
import type { Item } from "@src/reader/notebook/contents.ts";
import { fill } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";

export type PageWords = NotebookWords & Words<"myNotebook" | "work">;

interface Props {
  item: Item;
  book: Book;
  words: PageWords;
}

/** One thing that the reader has made, to be read and not changed. */
export function PageItem({ item, book, words }: Props): VNode {
  if (item.kind === "question") {
    return (
      <Cell kind="kept-question" title={words.myNotebook.question}>
        <div class="kept-question">
          {item.board && <Board board={item.board} words={words} />}
          {item.drawing && <div dangerouslySetInnerHTML={{ __html: item.drawing }} />}
          <div>
            <p>
              <Text>{item.text}</Text>
            </p>
            <p>
              <Text>{item.answer}</Text>
            </p>
          </div>
        </div>
      </Cell>
    );
  }
  if (item.kind !== "cell") {
    return (
      <Cell kind={`kept-${item.kind}`} title={item.title}>
        <Numbered source={item.source.trimEnd()} language={item.language} />
      </Cell>
    );
  }
  const { id, place, source } = item.cell;
  const result = book.results.of(id);
  const title = fill(words.notebook.titles[place.kind], { number: item.number });
  return (
    <Cell kind="kept-cell" title={title} data-own-cell={id}>
      {place.kind === "note" ? (
        <Note source={source} />
      ) : (
        <Numbered source={source.trimEnd()} language={place.kind} />
      )}
      {result && (
        <Output result={result} stale={book.isStale(id)} id={id} book={book} words={words} />
      )}
    </Cell>
  );
}
