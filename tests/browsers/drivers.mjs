// Playwright drives neither Debian's Firefox nor WebKitGTK. A driver's `visit` gives a window with
// empty storage, and the same six verbs in every browser.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { ensureChromium } from "../../src/build/chromium.mjs";

const SIZE = { width: 1280, height: 800 };
const WEBDRIVER_KEYS = {
  Enter: "\uE007",
  Shift: "\uE008",
  Control: "\uE009",
  Escape: "\uE00C",
  ArrowUp: "\uE013",
};

function program(names, install) {
  const folders = process.env.PATH.split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found)
    throw new Error(`${names[0]} is not on the PATH. On Debian: apt-get install ${install}`);
  return found;
}

async function puppet(options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: SIZE });
  return {
    version: await browser.version(),
    async visit() {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      return {
        goto: (url) => page.goto(url, { timeout: 0 }),
        run: (inPage, ...given) => page.evaluate(inPage, ...given),
        click: (selector) => page.click(selector),
        async press(keys) {
          for (const key of keys) await page.keyboard.down(key);
          for (const key of keys.toReversed()) await page.keyboard.up(key);
        },
        picture: (path) => page.screenshot({ path }),
        leave: () => context.close(),
      };
    },
    close: () => browser.close(),
  };
}

export const chromium = async () =>
  puppet({ executablePath: await ensureChromium(), headless: "shell", args: ["--no-sandbox"] });

export const firefox = async () =>
  puppet({
    browser: "firefox",
    executablePath: program(["firefox-esr", "firefox"], "firefox-esr"),
    // Puppeteer would let all files share one storage, which a reader's Firefox does not.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
  });

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Each visit has a driver of its own: one that has ended a session may never answer the next. */
async function visitInWebKit() {
  const port = await freePort();
  const command = [program(["WebKitWebDriver"], "webkit2gtk-driver"), `--port=${port}`];
  const screen = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24"];
  const driver = spawn(program(["xvfb-run"], "xvfb xauth"), [...screen, ...command], {
    detached: true,
    stdio: "ignore",
  });
  const leave = () => process.kill(-driver.pid);
  const ask = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (let i = 0; i < 100 && !(await ask("/status").catch(() => false)); i++) await wait(200);
    const { sessionId, capabilities } = await ask("/session", { capabilities: {} });
    const tell = (path, body) => ask(`/session/${sessionId}${path}`, body);
    await tell("/window/rect", { ...SIZE, height: SIZE.height + 40 });
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      goto: (url) => tell("/url", { url }),
      run: (inPage, ...args) =>
        tell("/execute/sync", { script: `return (${inPage})(...arguments)`, args }),
      async click(value) {
        const [element] = Object.values(await tell("/element", { using: "css selector", value }));
        await tell(`/element/${element}/click`, {});
      },
      press(keys) {
        const stroke = (type) => (key) => ({ type, value: WEBDRIVER_KEYS[key] ?? key });
        const actions = [...keys.map(stroke("keyDown")), ...keys.toReversed().map(stroke("keyUp"))];
        return tell("/actions", { actions: [{ type: "key", id: "keys", actions }] });
      },
      picture: async (path) => writeFileSync(path, await tell("/screenshot"), "base64"),
      leave,
    };
  } catch (error) {
    leave();
    throw error;
  }
}

export async function webkit() {
  const { version, leave } = await visitInWebKit();
  leave();
  return { version, visit: visitInWebKit, close() {} };
}
