import { useWork } from "@components/cells/editor/useWork.ts";
import { useLazy } from "@components/views/hooks/useLazy.ts";
import type { Learner, Settings } from "@src/learning/learner.ts";
import type { Training } from "@src/learning/training.ts";
import { savedAnswer } from "@src/reader/saved/store.ts";
import { trainedId } from "@src/reader/training/saved.ts";
import { useMemo } from "preact/hooks";

/** The reader's saved training, kept current. Its learner is fetched only once there is one. */
export function useTrained<State, Chosen extends Settings, View, Answer>(
  id: string,
  load: () => Promise<{ default: Learner<State, Chosen, View, Answer> }>,
): { training?: Training<State, Chosen>; failed: boolean } {
  // As text, so that a change elsewhere in the work does not draw the cell again.
  const text = useWork(() => JSON.stringify(savedAnswer(trainedId(id))));
  const loaded = useLazy(
    () => Promise.all([import("@src/learning/training.ts"), load()]),
    Boolean(text),
  );
  return useMemo(() => {
    if (!text || typeof loaded !== "object") return { failed: loaded === "failed" };
    const [{ trainingIn }, learner] = loaded;
    return { training: trainingIn(learner.default, JSON.parse(text)), failed: false };
  }, [text, loaded]);
}
