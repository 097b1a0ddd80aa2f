// Takes every scene in Firefox and WebKit, or in those named, on the site and in the ZIP opened from a file.
// Leaves a picture of each.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../lib/cli/serve.js";
import { unpackBundle } from "../browser/unpack.mjs";
import * as drivers from "./drivers.mjs";
import { scenes } from "./scenes.mjs";

const PICTURES = "test-results/browsers";
mkdirSync(PICTURES, { recursive: true });
const server = await serve("dist", 0, "127.0.0.1");
const stick = mkdtempSync(join(tmpdir(), "stick-"));
await unpackBundle(stick);
const addresses = {
  site: (path) => `http://127.0.0.1:${server.address().port}/${path}/`,
  zip: (path) => pathToFileURL(join(stick, path, "index.html")).href,
};
const total = { passed: 0, failed: 0 };

function count(title, error) {
  total[error ? "failed" : "passed"]++;
  console.log(error ? `✘ ${title}: ${error.message}` : `✓ ${title}`);
}

const named = process.argv.slice(2);
for (const [name, start] of Object.entries(drivers)) {
  if (named.length > 0 && !named.includes(name)) continue;
  const browser = await start().catch((error) => count(name, error));
  if (!browser) continue;
  for (const [from, address] of Object.entries(addresses)) {
    for (const code of ["typescript", "python"]) {
      for (const [title, scene] of Object.entries(scenes(browser, address, code))) {
        count(
          `${browser.version}, ${from}, ${code}: ${title}`,
          await scene().catch((error) => error),
        );
        await browser
          .picture(`${PICTURES}/${name}-${from}-${code}-${title}.png`)
          .catch(console.error);
      }
    }
  }
  await browser.close();
}
server.close().closeAllConnections();
rmSync(stick, { recursive: true });
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 || total.passed === 0 ? 1 : 0;
