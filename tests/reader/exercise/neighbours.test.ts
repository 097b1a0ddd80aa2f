import { expect, test } from "vitest";
import { neighboursOf } from "../../../components/cells/exercise/neighbours.ts";
import { TASKS } from "../../../src/reader/exercise/tasks.ts";

test("whoever is stuck is never sent to a task that comes later", () => {
  const easier = (id) => neighboursOf(id, TASKS).start.map((task) => task.id);
  expect(easier("chain-length")).toEqual([]);
  expect(easier("count-nodes")).toEqual(["count-leaves"]);
});

test("whoever has passed is never sent past a core task", () => {
  const harder = (id) => neighboursOf(id, TASKS).further.map((task) => task.id);
  expect(["minimax", "select-move"].map(harder)).toEqual([[], ["soonest-win"]]);
});
