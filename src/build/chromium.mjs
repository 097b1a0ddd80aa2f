import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const APT = "DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends";
const NAMES = [
  // With no window to build, it takes less than half the work for each test.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

/**
 * The Chromium named by `CHROMIUM_PATH`, else one on the PATH, else Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  const set = process.env.CHROMIUM_PATH;
  if (set && !existsSync(set))
    throw new Error(`CHROMIUM_PATH is ${set}, but there is no such file.`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return set || [...onPath, chromium.executablePath()].find(existsSync);
}

/**
 * Finds Chromium, and installs it first where there is none. The installing goes on while the
 * caller does other work, even work that blocks.
 * @returns {Promise<string>}
 */
export async function ensureChromium() {
  if (!findChromium()) {
    const debian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
    console.log(`No Chromium found. Installing ${debian ? "Debian's package" : "Playwright's"}.`);
    const command = debian
      ? `apt-get update -qq && ${APT} chromium && ${APT} chromium-headless-shell`
      : "npx playwright install chromium";
    await once(spawn(command, { shell: true, stdio: "inherit" }), "exit");
  }
  const found = findChromium();
  if (!found) throw new Error("Chromium could not be installed. Install it and set CHROMIUM_PATH.");
  return found;
}
