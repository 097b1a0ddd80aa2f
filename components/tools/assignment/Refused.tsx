import { MOST } from "@src/reader/assignment/assignment.ts";
import type { Cause } from "@src/reader/assignment/format.ts";
import { fill, number } from "@src/words/fill.ts";
import type { Words } from "@src/words/words.ts";
import type { VNode } from "preact";

/** Without a file's `name`, it was a link. */
export interface Refusing {
  cause: Cause | "unread";
  name?: string;
  field?: string;
}

/** Why an assignment was not opened. The sentences address nobody, so they serve teachers too. */
export function Refused({
  cause,
  name,
  field,
  words,
}: Refusing & { words: Words<"assigned"> }): VNode {
  const { causes, linkCauses, unchanged } = words.assigned;
  const sentences: Record<string, string> = name === undefined ? linkCauses : causes;
  const values = { name, limit: number(MOST.all, words.lang), tasks: MOST.own };
  return (
    <p class="refusal" role="alert" data-cause={cause}>
      {fill(sentences[cause] ?? linkCauses.damaged, values)}{" "}
      {field && `${fill(words.assigned.field, { field })} `}
      {!field && name && cause === "damaged" && `${words.assigned.syntax} `}
      {unchanged}
    </p>
  );
}
