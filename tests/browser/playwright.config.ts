import { defineConfig } from "@playwright/test";
import { findChromium } from "../../src/build/chromium.mjs";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
  // Many tests wait for the computer's pause, so three fill two cores.
  workers: 3,
  maxFailures: process.env.EVERY_CASE ? 0 : 10,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    // Each fresh page would copy the whole site. offline.spec.ts allows it.
    serviceWorkers: "block",
    reducedMotion: process.env.EVERY_CASE ? "no-preference" : "reduce",
    actionTimeout: 15_000,
    viewport: { width: 1280, height: 800 },
    launchOptions: {
      executablePath: findChromium(),
      // A full Chromium would render an address bar for each test.
      args: [
        "--disable-gpu",
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,SpareRendererForSitePerProcess,PaintHolding,HttpsUpgrades,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying",
      ],
    },
  },
});
