import { spawnSync } from "node:child_process";
import {
  action,
  anyMove,
  CHAPTERS,
  cell,
  check,
  expect,
  open,
  sampled,
  solutionOf,
  test,
  toEditor,
  write,
} from "./site.ts";

const READERS = [
  { lang: "en", code: "typescript", comment: "// mine", command: process.execPath },
  { lang: "de", code: "python", comment: "# meins", command: "python3" },
];
const PLAYER = {
  python: `import random
def meinZug(self):
    if len(self.freieFelder()) == 9:
        return random.choice([0, 2, 6, 8])
    neu, wert = make_move(tic_tac_toe, self.spielstand, 9, 2)
    return [f for f in range(9) if neu[f] != self.spielstand[f]][0]`,
  typescript: `meinZug() {
  if (this.freieFelder().length === 9) return [0, 2, 6, 8][Math.floor(Math.random() * 4)];
  const { newBoard } = makeMove(ticTacToe, this.spielstand, 9, 2);
  return newBoard.findIndex((mark, feld) => mark !== this.spielstand[feld]);
}`,
};

for (const { lang, code, comment, command } of sampled(READERS, 2)) {
  test(`a reader does the whole course in ${code}, and takes the game home`, async ({
    page,
  }, info) => {
    test.setTimeout(600_000);
    for (const slug of CHAPTERS) {
      await open(page, `/${lang}/${slug}/?code=${code}`);
      const tasks = await cell(page, "exercise").all();
      const folded = await page.locator("[data-exercise][data-folded]").count();
      for (const [i, task] of tasks.entries()) {
        // The unit tests check every task. Here a sample of the folded ones is enough.
        const skipped = !process.env.EVERY_CASE && (CHAPTERS.indexOf(slug) + i) % 4 > 0;
        if (skipped && (await task.getAttribute("data-folded")) !== null) continue;
        await toEditor(task);
        await check(task, `${comment}\n${await solutionOf(task)}`, "pass");
      }
      if (slug === "your-player") {
        const workshop = cell(page, "workshop");
        await write(workshop, PLAYER[code]);
        await action(workshop, "examine").click();
        await expect(workshop).toHaveAttribute("data-verdict", "unbeatable", { timeout: 120_000 });
      }
      // Code that has just passed takes over the closing game.
      const own = cell(page, "play").locator('option[value="own"]');
      if (tasks.length > folded && (await own.count()) > 0) {
        await expect(page.locator("[data-member]").first()).toBeVisible();
        await expect(page.locator('[data-member]:not([data-whose="passed"])')).toHaveCount(0);
      }
      await anyMove(cell(page, "play").last());
      await expect(page.locator("[data-foul]")).toHaveCount(0);
    }

    await open(page, `/${lang}/my-work/`);
    const downloading = page.waitForEvent("download", { timeout: 60_000 });
    await action(page, "download").click();
    const download = await downloading;
    const file = info.outputPath(download.suggestedFilename().replace(/js$/, "cjs"));
    await download.saveAs(file);
    const input = "6\n0\n1\n2\n3\n4\n5\n6\n7\n8\n";
    const { stdout, stderr, status } = spawnSync(command, [file], { input, encoding: "utf8" });
    expect(status, stderr).toBe(0);
    expect(stdout).toMatch(/(Der Computer gewinnt|The computer wins)\.\n$/);
  });
}
