import { useWork } from "@components/cells/editor/useWork.ts";
import { Cell } from "@components/cells/frame/Cell.tsx";
import { useLazy } from "@components/views/hooks/useLazy.ts";
import { Alert } from "@components/views/text/Alert.tsx";
import { storedAssignments } from "@src/reader/assignment/withheld.ts";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { FileDrop, PickButton } from "../FileDrop.tsx";
import "./assignment.css";
import type { AssignmentWords, Course } from "./words.ts";

/** A pupil's assignments. Until there is one, the page has only the place to open a file. */
export function AssignmentCells({ words, ...course }: Course & { words: AssignmentWords }): VNode {
  const say = words.assignment;
  const [brought, bring] = useState<File | string>();
  useLayoutEffect(() => {
    const follow = (): void => {
      if (location.hash.startsWith("#set=")) bring(location.hash);
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const hasAny = useWork(() => storedAssignments().some(({ value }) => value));
  const loaded = useLazy(() => import("./Assignments.tsx"), brought ?? hasAny);
  const take = ([file]: File[]): void => file && bring(file);

  return (
    <>
      {typeof loaded === "object" && (
        <loaded.Assignments brought={brought} course={course} words={words} />
      )}
      {loaded === "failed" && <Alert>{say.unloaded}</Alert>}
      <Cell kind="open-assignment" title={hasAny ? say.open.another : say.open.title}>
        <div class="tool-body">
          <FileDrop hint={say.open.hint} onDrop={({ files }) => take([...files])}>
            <PickButton data-action="load" onPick={take}>
              {say.open.pick}
            </PickButton>
          </FileDrop>
        </div>
      </Cell>
    </>
  );
}
