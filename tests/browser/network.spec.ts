import {
  action,
  boardIn,
  cell,
  check,
  exercise,
  expect,
  expectAccessible,
  move,
  open,
  test,
} from "./site.ts";

const training = (page, id) => page.locator(`[data-cell="train"][data-learner="${id}"]`);
const misplays = (within) => within.locator(".curve-key b");
const SLOW = { timeout: 60_000 };

test("chapter 19: the network is proved, saved, played, compared and put on the ladder", async ({
  page,
}) => {
  await open(page, "/en/network/");
  const net = training(page, "network");
  await net.getByRole("spinbutton").fill("1");
  await page.keyboard.press("Enter");
  await expect(net).toHaveAttribute("data-verdict", "beaten");
  await expect(net.getByRole("spinbutton")).toBeFocused();
  await action(net, "train").click();
  await expect(net).toHaveAttribute("data-verdict", "unbeatable", SLOW);
  await expect(net).not.toHaveAttribute("data-running");
  const rounds = await net.getAttribute("data-rounds");
  await expectAccessible(page);

  await action(net, "reset").click();
  await expect(net).toHaveAttribute("data-rounds", "0");
  await open(page, "/en/network/");
  await net.scrollIntoViewIfNeeded();
  await action(net, "earlier").click();
  await action(net, "confirm").click();
  await expect(net).toHaveAttribute("data-verdict", "unbeatable");
  await expect(cell(page, "neurons")).toHaveAttribute("data-rounds", rounds);

  const game = cell(page, "play");
  await move(game, 0);
  // Only the centre holds the draw.
  await expect(boardIn(game)).toHaveAttribute("data-board", "X---O----");
  await action(game, "why").click();
  await expect(cell(page, "reasons").locator(".field-note")).toHaveCount(8);
  await page.keyboard.press("Escape");

  const ways = cell(page, "three-ways");
  await ways.scrollIntoViewIfNeeded();
  const verdicts = ways.locator('[data-row="verdict"] td');
  await expect(verdicts).toHaveText(["beaten", "unbeatable", "unbeatable"]);

  await open(page, "/en/your-player/");
  const ladder = cell(page, "ladder");
  await ladder.locator('[data-pick="shown"]').selectOption("Network");
  const losses = ladder.locator('p:not(.earlier) > [data-end="loss"]');
  await expect(losses).toHaveText(Array(22).fill("it loses 0"), SLOW);
});

test("the reader's target drives the training: wrong, broken and right, and none is lost", async ({
  page,
}) => {
  await open(page, "/en/network/");
  const [net, task] = [training(page, "network"), exercise(page, "target-for")];
  const stretch = async (rounds) => {
    await action(net, "train-step").click();
    await expect(net).toHaveAttribute("data-rounds", String(rounds), SLOW);
  };
  await stretch(500);
  const ours = await misplays(net).textContent();

  await check(task, "function targetFor(v) { return Math.min(...v); }", "fail");
  await expect(task).toHaveAttribute("data-mistake", "not-flipped-back");
  await net.locator('[data-setting="code"]').selectOption("my code");
  await expect(net).toHaveAttribute("data-rounds", "0");
  await action(net, "train").click();
  await expect(net).toContainText("Worse than at the start", SLOW);
  await action(net, "pause").click();
  const worse = [await net.getAttribute("data-rounds"), await misplays(net).textContent()];

  await check(task, "function targetFor(v) { return best; }", "error");
  await action(net, "train").click();
  await expect(net.getByRole("alert")).toContainText("The name best is not known");
  await expect(net).toHaveAttribute("data-rounds", worse[0]);

  await check(task, "function targetFor(v) { return -Math.min(...v); }", "pass");
  await stretch(500);
  await expect(misplays(net)).toHaveText(ours);

  // Two trainings later, and with other code in the editor, it comes back as it was.
  await net.locator('[data-setting="neurons"]').selectOption("1");
  await expect(net).toHaveAttribute("data-rounds", "0");
  await action(net, "earlier").click();
  await expect(net.getByRole("radio")).toHaveCount(3);
  await net.getByRole("radio").nth(1).check();
  await action(net, "confirm").click();
  await expect(net).toHaveAttribute("data-rounds", worse[0], SLOW);
  await expect(net).not.toHaveAttribute("data-running");
  await expect(misplays(net)).toHaveText(worse[1]);
});
