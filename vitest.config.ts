import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { listings } from "./src/build/listings/plugin.ts";
import { words } from "./src/build/words.ts";

/** The exercises' tests grow with the course. Begun late, they would keep one worker busy alone. */
class ExercisesFirst extends BaseSequencer {
  async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const long = ({ moduleId }: TestSpecification): number =>
      Number(moduleId.endsWith("exercise/check.test.ts"));
    return (await super.sort(files)).sort((a, b) => long(b) - long(a));
  }
}

export default defineConfig({
  resolve: { alias: { "@src": fileURLToPath(new URL("src", import.meta.url)) } },
  plugins: [words(), listings()],
  test: {
    include: ["tests/**/*.test.ts"],
    setupFiles: ["tests/file-reader.ts"],
    testTimeout: process.env.EVERY_CASE ? 900_000 : 120_000,
    // Files share their modules, so that each worker starts Pyodide once.
    isolate: false,
    maxWorkers: 2,
    sequence: { sequencer: ExercisesFirst },
    coverage: {
      include: ["src/**/*.ts"],
      reporter: ["text", "html"],
      reportsDirectory: "test-results/coverage",
      reportOnFailure: true,
    },
  },
});
