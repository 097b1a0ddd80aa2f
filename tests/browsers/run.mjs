// Takes every scene in Firefox and WebKit, on the site and in the ZIP opened from a file, and leaves a
// picture of each. Names of browsers, places, code languages or scenes narrow that down.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { serve } from "../../lib/cli/serve.js";
import { plainHost } from "../browser/host.mjs";
import { unpackBundle } from "../browser/unpack.mjs";
import { chromium, firefox, webkit } from "./drivers.mjs";
import { layout, misfits } from "./layout.mjs";
import { readerAt } from "./reader.mjs";
import { onPlatform, plain, seeded, withCode } from "./scenes.mjs";

const PICTURES = "test-results/browsers";
const BROWSERS = { firefox, webkit };
const PLACES = ["site", "zip"];
const CODES = ["typescript", "python"];
const SCENES = { ...plain, ...withCode, ...seeded, ...onPlatform, layout };

const named = process.argv.slice(2);
const names = [...Object.keys(BROWSERS), ...PLACES, ...CODES, ...Object.keys(SCENES)];
const unknown = named.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no "${unknown}". Choose from: ${names.join(", ")}.`);
  process.exit(1);
}
const chosen = (all) =>
  all.some((name) => named.includes(name)) ? all.filter((name) => named.includes(name)) : all;
const scenes = chosen(Object.keys(SCENES));
const ONLY_AT = { scorm: ["platform"], layout: ["site"] };
const takes = scenes.flatMap((scene) =>
  (ONLY_AT[scene] ?? chosen(PLACES)).flatMap((place) =>
    (scene in withCode ? chosen(CODES) : [undefined]).map((code) => ({ scene, place, code })),
  ),
);

mkdirSync(PICTURES, { recursive: true });
const stick = mkdtempSync(join(tmpdir(), "stick-"));
await unpackBundle(stick);
const api = readFileSync("node_modules/scorm-again/dist/scorm12.min.js", "utf8");
writeFileSync(join(stick, "platform.html"), `<!doctype html><body><script>${api}</script>`);
const [site, platform] = [await serve("dist", 0, "127.0.0.1"), await plainHost(stick)];
const addresses = {
  site: (path) => `http://127.0.0.1:${site.address().port}/${path}/`,
  platform: (path) => `${platform.origin}/${path}.html`,
  zip: (path) => pathToFileURL(join(stick, path, "index.html")).href,
};

async function take(browser, name, { scene, place, code }) {
  const tab = await browser.visit();
  try {
    return await SCENES[scene](readerAt(tab, addresses[place], code));
  } finally {
    // Marks are still being drawn.
    await wait(700);
    await tab
      .picture(`${PICTURES}/${[scene, code, place, name].filter(Boolean).join("-")}.png`)
      .catch(console.error);
    await tab.leave();
  }
}

const total = { passed: 0, failed: 0 };
function count(title, error) {
  total[error ? "failed" : "passed"]++;
  console.log(error ? `✘ ${title}: ${error}` : `✓ ${title}`);
}

const inChromium = {};
const reference = await chromium();
for (const scene of scenes.filter((name) => name in seeded || name === "layout")) {
  inChromium[scene] = await take(reference, "chromium", {
    scene,
    place: "site",
  }).catch((error) => count(`Chromium: ${scene}`, error));
}
await reference.close();

function unlikeChromium(scene, result) {
  if (scene === "layout") return misfits(result, inChromium.layout);
  return result !== inChromium[scene] && "Chromium has another result.";
}

for (const name of chosen(Object.keys(BROWSERS))) {
  const browser = await BROWSERS[name]().catch((error) => count(name, error));
  if (!browser) continue;
  for (const each of takes) {
    const error = await take(browser, name, each)
      .then((result) => unlikeChromium(each.scene, result))
      .catch(({ message }) => message);
    count(
      `${browser.version}, ${[each.place, each.code, each.scene].filter(Boolean).join(", ")}`,
      error,
    );
  }
  await browser.close();
}
site.close().closeAllConnections();
await platform.stop();
rmSync(stick, { recursive: true });
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 || total.passed === 0 ? 1 : 0;
