import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { bundle } from "../../src/build/bundle/bundle.mjs";

/** Makes the ZIP of the built site, and unpacks it as a teacher would. */
export async function unpackBundle(folder) {
  for (const [name, bytes] of Object.entries(unzipSync(await bundle("dist")))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
}
