import { createServer } from "node:http";
import { GEWONNEN } from "./programs.mjs";
import {
  action,
  cell,
  check,
  exercise,
  expect,
  expectAccessible,
  field,
  move,
  open,
  test,
  write,
} from "./site.ts";

for (const [code, programs] of Object.entries(GEWONNEN)) {
  test(`an exercise in ${code}: a named mistake, its case, a slip, endless code, Stop, and a pass`, async ({
    page,
  }) => {
    await open(page, `/en/board/?code=${code}`);
    const task = exercise(page, "gewonnen");
    await check(task, programs.rows, "fail");
    await expect(task).toHaveAttribute("data-mistake", /line/);
    await expect(task.locator(".verdict")).toContainText("of 5,478");
    await expectAccessible(page);
    await task.locator(".outcome").getByRole("button").click();
    const steps = cell(page.getByRole("dialog"), "stepper");
    await action(steps, "end").click();
    await expect(steps).toHaveAttribute("data-result", /false/i);
    await page.keyboard.press("Escape");

    // Without a failing case it opens on the exercise's own board, which here is a won one.
    await action(task, "step-own").first().click();
    await expect(steps.locator("[data-board]").first()).toHaveAttribute("data-board", "O-XOX-X--");
    await page.keyboard.press("Escape");

    await check(task, programs.slip, "error");
    await expect(task.getByRole("alert")).toContainText("Line 3: The name spielstand");
    await expect(task.locator(".original")).toContainText("Error");
    await expect(task.locator(".at-fault")).toContainText("spielstand[a]");

    for (const [kind, source] of Object.entries(programs.runaway)) {
      await check(task, source, "stopped");
      await expect(task.locator("[data-fault]")).toHaveAttribute("data-fault", kind);
    }
    await write(task, programs.long);
    await action(task, "check").click();
    await action(task, "stop").click();
    await expect(task.locator(".outcome")).toHaveText("Stopped. Your code is still there.");
    await expect(action(task, "check")).toBeFocused();
    await check(task, programs.right, "pass");

    // What has passed takes over the closing game, and is carried into later chapters.
    await expect(page.locator('[data-member="gewonnen"]')).toHaveAttribute("data-whose", "passed");
    await open(page, "/en/free-fields/");
    await action(page, "play-own").click();
    await expect(page.locator('[data-member="gewonnen"]')).toHaveCount(0);
    await open(page, "/en/win-check/");
    await action(page, "play-own").click();
    await expect(page.locator('[data-member="gewonnen"]')).toHaveAttribute("data-whose", "passed");
    await expect(page.locator('[data-member="probe"]')).toHaveAttribute("data-whose", "ours");
    await expect(field(cell(page, "play"), 0)).toBeFocused();
  });

  test(`code in ${code} reaches neither the network nor the site's storage`, async ({ page }) => {
    const heard = [];
    const server = createServer((request, response) => {
      heard.push(request.url);
      response.writeHead(200, { "access-control-allow-origin": "*" }).end();
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const url = `http://127.0.0.1:${server.address().port}/`;
    const script = `[() => { const r = new XMLHttpRequest(); r.open('GET', '${url}', false); r.send(); }, () => importScripts('${url}'), () => localStorage.length, () => indexedDB.open('x')].map((f) => { try { f(); return 'reached'; } catch { return 'barred'; } }).join()`;
    const source =
      code === "python"
        ? `try:\n    import js\n    print(js.eval("${script}"))\nexcept (ImportError, AttributeError):\n    print("barred,barred,barred,barred")`
        : `console.log(Function("return ${script}")());`;
    // The refusals are logged as errors, which the shared page would hold against the site.
    const own = await page.context().newPage();
    await open(own, `/en/board/?code=${code}`);
    await action(own.locator(".listing").first(), "try").click();
    await write(cell(own, "own-code"), source);
    await action(own, "run").click();
    await expect(own.locator(".printed pre")).toHaveText("barred,barred,barred,barred", {
      timeout: 60_000,
    });
    await own.evaluate((to) => fetch(`${to}control`), url);
    expect(heard).toEqual(["/control"]);
    server.close();
  });
}

test("what one program does to the language is gone for the next", async ({ page }) => {
  await open(page, "/en/board/");
  const task = exercise(page, "gewonnen");
  await check(task, `Array.prototype.some = () => false;\n${GEWONNEN.typescript.right}`, "fail");
  await check(task, GEWONNEN.typescript.right, "pass");
});

test("code that falls silent could not be checked, and can be tried again", async ({ page }) => {
  await open(page, "/en/board/");
  const task = exercise(page, "gewonnen");
  await check(task, 'gewonnen(s) {\n  return /^(a+)+$/.test("a".repeat(60) + "b");\n}', "stopped");
  await expect(task.getByRole("alert")).toContainText("could not be checked");
  await action(task, "retry").click();
  await action(task, "stop").click();
  await check(task, GEWONNEN.typescript.right, "pass");
});

test("hints come one at a time, the solution stands beside the code, and lines in order pass", async ({
  page,
}) => {
  await open(page, "/de/win-check/");
  const task = exercise(page, "win-check");
  await write(task, "// meins");
  await action(task, "hint").click();
  await expect(task.locator(".hint")).toHaveCount(1);
  await action(task, "hint").click();
  await expect(task.locator(".hint")).toHaveCount(2);
  await action(task, "solution").click();
  await expect(task).toContainText("this.probe(feld, 2)");
  await expect(task.getByRole("textbox")).toHaveText("// meins");
  await action(task, "solution").click();

  await action(task, "easier").click();
  await expectAccessible(page);
  for (const text of ["return null", "return feld", "if (", "for (", "const leer"]) {
    await task.locator(".pieces button", { hasText: text }).focus();
    for (let i = 0; i < 4; i++) await page.keyboard.press("ArrowUp");
  }
  await action(task, "check").click();
  await expect(task).toHaveAttribute("data-verdict", "pass");
  await action(task, "easier").click();
  await expect(task.getByRole("textbox")).toHaveValue("// meins");
  await expect(task).not.toHaveAttribute("data-verdict");
  await expect(task.locator(".passed")).toHaveText("Als Puzzle gelöst");
  await action(page, "play-own").click();
  await expect(page.locator('[data-member="win-check"]')).toHaveAttribute("data-whose", "ours");
  await expect(page.locator('.margin [data-lesson="win-check"] .done')).toBeVisible();
  await open(page, "/de/my-work/");
  await expect(cell(page, "progress")).toContainText(
    /1 von \d+ Kernaufgaben bestanden, davon 1 mit/,
  );
  await expect(page.locator('[data-chapter="win-check"] [data-standing="solved"]')).toHaveCount(1);
});

test("a pass belongs to its code, outlasts puzzle and solution, and can be gone back to", async ({
  page,
}) => {
  await open(page, "/en/block-check/");
  const task = exercise(page, "block-check");
  const [mark, text] = [task.locator(".passed"), task.getByRole("textbox")];
  const member = page.locator('[data-member="block-check"]');
  const mine =
    "pflichtZug() { return this.gewinnZug() ?? this.freieFelder().find((f) => this.probe(f, 1)); }";
  await check(task, mine, "pass");
  await expect(mark).toHaveText("Passed");

  await action(task, "easier").click();
  await expect(task.locator(".gaps")).toBeVisible();
  await expect(task).not.toHaveAttribute("data-verdict");
  const answers = [
    "this.gewinnZug()",
    "sieg !== null",
    "sieg",
    "this.probe(feld, 1)",
    "feld",
    "null",
  ];
  for (const [i, answer] of answers.entries())
    await task.getByRole("combobox").nth(i).selectOption(answer);
  await action(task, "check").click();
  await expect(task).toHaveAttribute("data-verdict", "pass");
  await action(task, "easier").click();
  await expect(mark).toHaveText("Passed");
  await expect(member).toHaveAttribute("data-whose", "passed");

  await action(task, "solution").click();
  await check(task, await task.locator("[data-solution] code").textContent(), "pass");
  await expect(mark).not.toHaveText("Passed");

  await write(task, "// later");
  await expect(task).not.toHaveAttribute("data-verdict");
  await expect(task.locator(".verdict")).toHaveCount(0);
  await expect(task).toContainText("An earlier version of your code passed.");
  await expectAccessible(page);
  await action(task, "to-passed").click();
  await expect(text).toHaveText(mine);
  await expect(mark).toHaveText("Passed");
  await open(page, "/en/block-check/");
  await action(task, "to-aside").click();
  await expect(text).toHaveValue("// later");
});

test("the editor mends a worksheet's text, indents, resets with a way back, and lets the keyboard out", async ({
  page,
}) => {
  await open(page, "/en/board/?code=python");
  const task = exercise(page, "gewonnen");
  await expect(task.getByRole("textbox")).toHaveAttribute("autocorrect", "off");
  await write(task, "");
  const text = task.getByRole("textbox");
  await text.evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "\tdef\u00a0gewonnen(self, s):\r\n\t\tprint(“a”)");
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  const lines = () => task.locator(".cm-line").allTextContents();
  expect(await lines()).toEqual(["def gewonnen(self, s):", '    print("a")']);
  await task.locator('[data-key="indent"]').click();
  expect((await lines())[1]).toBe('        print("a")');
  await expect(text).toHaveAttribute("autocorrect", "off");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(action(task, "check")).toBeFocused();
  await action(task, "reset").click();
  await expect(text).toContainText("return False");
  await action(task, "restore").click();
  await expect(text).toContainText('print("a")');
});

test("a wrong player can be played: its foul is explained, and the mended one goes on", async ({
  page,
}) => {
  await open(page, "/en/random-fallback/");
  const [task, game] = [exercise(page, "computer-zug"), cell(page, "play")];
  await write(task, "computerZug() { return 4; }");
  await game.getByRole("combobox").selectOption("own");
  await expect(page.locator('[data-member="computer-zug"]')).toHaveAttribute(
    "data-whose",
    "unchecked",
  );
  await move(game, 0);
  await field(game, 8).click();
  await expect(page.locator('[data-foul="taken"]')).toContainText("field 4, which is taken");
  await expectAccessible(page);
  await write(task, "computerZug() { return 5; }");
  await action(page, "retry").click();
  await expect(game.locator("[data-board]")).toHaveAttribute("data-board", "X---OO--X");
  await action(game, "why").first().click();
  await action(page.getByRole("dialog"), "end").click();
  await expect(cell(page.getByRole("dialog"), "stepper")).toHaveAttribute("data-result", "4");
});
