import { type SearchTask, searching, WALKS } from "@src/reader/exercise/kinds/search.ts";
import {
  ANSWERING,
  CLIMBING,
  chosenField,
  PAIRING,
  searchesLike,
  truthOf,
  wrongChoice,
} from "@src/reader/exercise/kinds/value.ts";

export const task: SearchTask = {
  ...searching("selectMove", "game, node"),
  given: ["sonsOf", "minimax"],
  entry: "askSelectMove",
  easier: "gaps",
  board: "--XXOO-OX",
  judge: wrongChoice,
  advice: "sons",
  mistakes: {
    ...ANSWERING,
    ...PAIRING,
    "nothing-kept": (seen) => searchesLike(seen, { pick: () => -Infinity }),
    ...CLIMBING,
    "last-son": (seen) => searchesLike(seen, { walk: WALKS["last-son"] }),
    "first-son": (seen) => searchesLike(seen, { walk: WALKS["first-son"] }),
    "best-not-a-son": (seen) =>
      seen.failsOnly(
        (input, answer) =>
          answer.value === truthOf(input).value && chosenField(input, answer) === undefined,
      ),
    "best-not-kept": (seen) => seen.failsOnly((input, { value }) => value === truthOf(input).value),
  },
};
