import { useCodeLanguage } from "@components/cells/editor/useCodeLanguage.ts";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { useAddress } from "@components/views/hooks/useAddress.ts";
import { Alert } from "@components/views/text/Alert.tsx";
import { address } from "@src/site/address.ts";
import type { Found } from "@src/site/find.ts";
import { readQuery } from "@src/site/query.ts";
import { QUERY_LENGTH, search } from "@src/site/search.ts";
import { fill } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import "./search.css";

const PAUSE = 150;

/** Searches the chapters and the glossary as the reader types. The words stand in the address. */
export function SearchCell({ words }: { words: Words<"search"> }): VNode {
  const say = words.search;
  const { link, keep } = useAddress(
    `${words.lang}/search`,
    (query) => readQuery(query).text("q") ?? "",
  );
  const [typed, setTyped] = useState<string>();
  const query = (typed ?? link ?? "").slice(0, QUERY_LENGTH);
  const code = useCodeLanguage();
  const [found, setFound] = useState<Found[] | "failed">();

  const field = useRef<HTMLInputElement>(null);
  // Who comes without a word wants to type one.
  useEffect(() => {
    if (link === "" && document.activeElement === document.body) field.current?.focus();
  }, [link]);

  useEffect(() => {
    keep({ q: query || undefined }, typed === undefined);
    if (!query.trim()) return setFound(undefined);
    let wanted = true;
    const show = (result: typeof found): unknown => wanted && setFound(result);
    const timer = setTimeout(() => search(query).then(show, () => show("failed")), PAUSE);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [query, code]);

  const hits = Array.isArray(found) ? found : undefined;
  const count = hits && fill(hits.length > 0 ? say.found : say.nothing, { count: hits.length });
  return (
    <Cell kind="search" title={say.title}>
      <div class="search-form">
        <label class="labelled">
          <span>{say.label}</span>
          <input
            ref={field}
            type="search"
            maxLength={QUERY_LENGTH}
            value={query}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <p class="small" role="status">
          {count}
        </p>
        {typeof found === "string" && <Alert>{say[found]}</Alert>}
        {hits?.map(({ section: { path, page, title }, excerpt }) => (
          <div key={path} class="hit">
            <a href={address(path)}>{title ? `${page} › ${title}` : page}</a>
            <p>{excerpt.map((text, i) => (i % 2 ? <mark key={i}>{text}</mark> : text))}</p>
          </div>
        ))}
      </div>
    </Cell>
  );
}
