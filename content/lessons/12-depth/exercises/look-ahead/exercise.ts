import { type SearchTask, searching } from "@src/reader/exercise/kinds/search.ts";
import {
  ANSWERING,
  CLIMBING,
  ENDING,
  searchesLike,
  straying,
  valueWith,
  wrongValue,
} from "@src/reader/exercise/kinds/value.ts";

export const task: SearchTask = {
  ...searching("lookAhead", "game, board, depth, player"),
  given: [],
  entry: "askLookAhead",
  easier: "order",
  board: "--XXOO-OX",
  judge: wrongValue,
  mistakes: {
    ...ANSWERING,
    "no-look": (seen) => searchesLike(seen, { sons: () => [] }),
    ...CLIMBING,
    ...straying((root, sons) => valueWith({ sons }, root)),
    ...ENDING,
  },
};
