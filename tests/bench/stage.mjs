// The built site and a Chromium, for a benchmark to measure.
import { chromium } from "@playwright/test";
import { serve } from "../../lib/cli/serve.js";
import { ensureChromium } from "../../src/build/chromium.mjs";

const server = await serve("dist", 0, "127.0.0.1");
export const browser = await chromium.launch({ executablePath: await ensureChromium() });

/** A first visit. It makes no offline copy, which would go on beside every measurement. */
export async function newPage(options, site = server) {
  const baseURL = `http://127.0.0.1:${site.address().port}`;
  const page = await browser.newPage({ baseURL, serviceWorkers: "block", ...options });
  page.setDefaultTimeout(120_000);
  return page;
}

export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

export async function close() {
  await browser.close();
  server.close();
}
