import { setTimeout as wait } from "node:timers/promises";

const PATIENCE = Number(process.env.PATIENCE ?? 90) * 1000;

export const cell = (kind) => `[data-cell="${kind}"]`;
export const action = (name) => `[data-action="${name}"]`;
export const exercise = (id) => `[data-exercise="${id}"]`;

/** What a reader does, in a driver's verbs. An error that a page throws after its load fails the next wait. */
export function readerAt(tab, address, code) {
  async function until(missing, inPage, ...given) {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await wait(150)) {
      const found = await tab.run(inPage, ...given);
      const thrown = await tab.run(() => window.thrown);
      if (thrown) throw new Error(thrown);
      if (found) return found;
    }
    throw new Error(`${missing} did not come.`);
  }

  /** Waits for the first element that holds the text, and marks it as the one to act on. */
  const see = (selector, text = "") =>
    until(
      `${selector} ${text}`,
      (css, words) => {
        const one = [...document.querySelectorAll(css)].find((e) => e.textContent.includes(words));
        document.querySelector("[data-aim]")?.removeAttribute("data-aim");
        one?.setAttribute("data-aim", "");
        return Boolean(one);
      },
      selector,
      text,
    );
  const onIt = (inPage, ...given) =>
    tab.run(
      new Function(
        "...given",
        `return (${inPage})(document.querySelector("[data-aim]"), ...given)`,
      ),
      ...given,
    );

  async function look(selector, text) {
    await see(selector, text);
    await onIt(async (one) => {
      // A cell far down is laid out only once it is near, which may move it.
      for (const _ of [1, 2, 3]) {
        one.scrollIntoView({ block: "center", behavior: "instant" });
        await new Promise(requestAnimationFrame);
      }
    });
  }
  async function click(selector, text) {
    await look(selector, text);
    // Code that came meanwhile may have drawn it anew.
    await see(selector, text);
    await tab.click("[data-aim]");
  }
  const press = (keys) => tab.press(keys.split("+"));
  const insert = (text) => tab.run((all) => document.execCommand("insertText", false, all), text);

  async function write(within, source) {
    await look(within);
    await until(
      `The editor of ${within}`,
      (css) => {
        document.querySelector(`${css} :is(textarea, .cm-content)`)?.focus();
        return document.activeElement.matches(`${css} .cm-content`);
      },
      within,
    );
    await press("Control+a");
    await tab.run((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const paste = new Event("paste", { bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(Object.assign(paste, { clipboardData }));
    }, source);
  }

  return {
    code,
    run: tab.run,
    until,
    see,
    look,
    click,
    press,
    insert,
    write,
    has: (selector) => tab.run((css) => Boolean(document.querySelector(css)), selector),
    async read(selector, attribute) {
      await see(selector);
      return onIt(
        (one, name) => (name ? one.getAttribute(name) : one.textContent),
        attribute ?? "",
      );
    },
    /** `path` may end in a query or a fragment. */
    async open(path) {
      const [, page, rest] = path.match(/^([^?#]*)(.*)$/);
      const url = new URL(address(page) + rest);
      if (code) url.searchParams.set("code", code);
      await tab.goto("about:blank");
      await tab.goto(url.href);
      await tab.run(() => {
        addEventListener("error", ({ message }) => Object.assign(window, { thrown: message }));
        addEventListener("unhandledrejection", ({ reason }) =>
          Object.assign(window, { thrown: `${reason}` }),
        );
      });
      await see("body:not(:has([data-cell]:not([data-ready])))");
    },
    async check(task, source, verdict) {
      await write(task, source);
      await click(`${task} ${action("check")}`);
      await look(`${task}[data-verdict="${verdict}"]`);
    },
    async choose(select, label) {
      await look(`${select}:has(option:enabled)`, label);
      await onIt((one, text) => {
        one.value = [...one.options].find((option) => option.text.includes(text)).value;
        one.dispatchEvent(new Event("change", { bubbles: true }));
      }, label);
    },
    async load(input, name, bytes) {
      await see(input);
      await onIt(
        (one, file, content) => {
          const carried = new DataTransfer();
          carried.items.add(new File([Uint8Array.from(content)], file));
          one.files = carried.files;
          one.dispatchEvent(new Event("change", { bubbles: true }));
        },
        name,
        [...bytes],
      );
    },
    /** The value that the database holds under a name of the open pupil's, once it has a text in it. */
    stored: (name, text = "") =>
      until(
        `The entry ${name}`,
        async (ending, words) => {
          const result = (request) =>
            new Promise((done) => request.addEventListener("success", () => done(request.result)));
          const base = await result(indexedDB.open("move-by-move"));
          const table = base.transaction("work").objectStore("work");
          const [keys, texts] = await Promise.all([table.getAllKeys(), table.getAll()].map(result));
          base.close();
          const entry = texts[keys.findIndex((key) => key.endsWith(`:${ending}`))];
          return entry?.includes(words) && JSON.stringify(JSON.parse(entry).value);
        },
        name,
        text,
      ),
  };
}
