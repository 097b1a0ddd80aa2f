// Typing in the first own cell of a page, in Chromium with its thread slowed four times.
import { action } from "../browser/verbs.mjs";
import { close, newPage, slowDown } from "./stage.mjs";

function store(count) {
  const put = (name, value) =>
    localStorage.setItem(`move-by-move:1:${name}`, JSON.stringify({ at: Date.now(), value }));
  put("pupil", "p");
  for (let order = 0; order < count; order++) {
    put(`p:answer/cell/${order}`, { kind: "typescript", page: "notebook", gap: "start", order });
    put(
      `p:code/typescript/cell/${order}`,
      `const b${order} = [1,0,0, 0,2,0, 0,0,0];\nb${order}[8] = 1;\nb${order}`,
    );
  }
}

async function measured(cells) {
  const page = await newPage();
  await page.addInitScript(store, cells);
  await page.goto("/en/notebook/");
  await action(page, "run")
    .nth(cells - 1)
    .click();
  await page
    .locator("[data-output]")
    .nth(cells - 1)
    .waitFor();
  await page.getByRole("textbox").first().focus();
  await page.locator(".cm-content").waitFor();
  await slowDown(page);
  const times = await page.evaluate(async () => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const times = [];
    for (let key = 0; key < 40; key++) {
      await painted();
      const start = performance.now();
      document.execCommand("insertText", false, "/");
      await painted();
      times.push(performance.now() - start);
    }
    return times;
  });
  await page.close();
  const first = times[0];
  return {
    cells,
    "first key ms": Math.round(first),
    "median ms": Math.round(times.sort((a, b) => a - b)[20]),
  };
}

const rows = [await measured(1), await measured(100)];
console.table(
  rows.map((row) => ({ ...row, ratio: (row["median ms"] / rows[0]["median ms"]).toFixed(1) })),
);
await close();
