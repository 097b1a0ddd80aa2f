// 300 tablets open a chapter at the same moment, each over six connections of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { gunzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { ensureChromium } from "../../src/build/chromium.mjs";

const TABLETS = 300;
const CHAPTER = "/en/block-check/";

const server = spawn(process.execPath, ["lib/cli/main.js", "--port", "0"]);
const [origin] = String(await once(server.stdout, "data")).match(/http:\/\/[\d.:]+/);

const browser = await chromium.launch({ executablePath: await ensureChromium() });
const page = await browser.newPage({ serviceWorkers: "block" });
const asked = new Set();
page.on("request", (request) => asked.add(request.url().replace(origin, "")));
await page.goto(origin + CHAPTER, { waitUntil: "networkidle" });
await browser.close();
const files = new Map(
  [...asked].map((path) => [path, readFileSync(`dist${path.replace(/\/$/, "/index.html")}`)]),
);

async function fetched(path, agent) {
  const [response] = await once(
    get(origin + path, { agent, headers: { "accept-encoding": "gzip" } }),
    "response",
  );
  const sent = Buffer.concat(await response.toArray());
  const body = response.headers["content-encoding"] ? gunzipSync(sent) : sent;
  if (!body.equals(files.get(path))) throw new Error(`${path} arrived damaged.`);
  return sent.length;
}

async function load() {
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  const first = await fetched(CHAPTER, agent);
  const rest = await Promise.all([...files.keys()].slice(1).map((path) => fetched(path, agent)));
  agent.destroy();
  return rest.reduce((sum, bytes) => sum + bytes, first);
}

const start = performance.now();
const loads = await Promise.allSettled(Array.from({ length: TABLETS }, load));
const seconds = (performance.now() - start) / 1000;
server.kill();
const whole = loads.filter(({ status }) => status === "fulfilled");
console.log(
  `${whole.length} of ${TABLETS} loads arrived whole, within ${seconds.toFixed(1)} s: ${files.size} files and ${Math.round(whole[0]?.value / 1000)} kB each.`,
);
if (whole.length < TABLETS) {
  console.error(loads.find(({ reason }) => reason).reason);
  process.exitCode = 1;
}
