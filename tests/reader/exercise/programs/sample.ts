import { onTestFinished, vi } from "vitest";
import { seeded } from "../../../../src/engine/chance.ts";

/** For the running test, the task has a sample of the cases that fit, or with EVERY_CASE all of those. */
export function sample(task, fits = (_input) => true) {
  const [all, chance] = [task.cases().filter(fits), seeded(1)];
  const some = all.filter((_, i) => chance() < 500 / all.length || i < 20 || i > all.length - 10);
  const spy = vi.spyOn(task, "cases").mockReturnValue(process.env.EVERY_CASE ? all : some);
  onTestFinished(() => spy.mockRestore());
}
