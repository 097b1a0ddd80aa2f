import { action, boardIn, cell, exercise, expect, field, move, open, test, write } from "./site.ts";

test("Hexapawn's boxes are trained bead by bead, and stay trained", async ({ page }) => {
  await open(page, "/en/matchboxes/");
  const boxes = cell(page, "hand-boxes");
  await field(boxes, 3).click();
  await expect(boxes.locator(".open-box")).toHaveAttribute("data-box", "1");
  await expect(boxes).toHaveAttribute("data-stage", "yours");
  await expect(boardIn(boxes)).not.toHaveAttribute("data-board", "OOOX---XX");

  let out = 0;
  while ((await boxes.getAttribute("data-verdict")) === "beaten") {
    await action(boxes, "spar").click();
    await action(boxes, "take-out").click();
    await expect(boxes).toHaveAttribute("data-out", String(++out));
  }
  await open(page, "/en/matchboxes/");
  await expect(boxes).toHaveAttribute("data-verdict", "unbeatable");
  await expect(boxes.locator('.pawn-shelf [data-state="gone"]')).toHaveCount(out);

  await action(boxes, "reset").click();
  await action(boxes, "confirm").click();
  await expect(boxes).toHaveAttribute("data-out", "0");
});

test("the reader's reward trains the boxes that then play", async ({ page }) => {
  await open(page, "/en/matchboxes/");
  await write(exercise(page, "reward"), "function reward(winner, side) { return 1000 }");
  const training = page.locator('[data-learner="matchboxes"]');
  await expect(training.locator('[data-setting="code"] option').last()).toBeEnabled();
  await training.locator('[data-setting="code"]').selectOption({ index: 1 });
  await expect(training.locator('[data-setting="rule"]')).toBeDisabled();
  await action(training, "train-step").click();
  await expect(training).toHaveAttribute("data-rounds", "200");

  const game = cell(page, "play");
  await game.getByRole("combobox").first().selectOption({ label: "Your boxes" });
  await move(game, 4);
  await action(game, "why").last().click();
  // Only this reward can have put thousands of beads into a box in so few games.
  await expect(cell(page, "reasons")).toContainText(/has the most: \d+,\d{3}/);
});

test("a training that cannot be read is put aside, and made again from its recipe", async ({
  page,
}) => {
  const value = {
    seed: 5,
    settings: { teacher: "perfect", rule: "michie" },
    rounds: 400,
    state: "later",
  };
  await page.addInitScript(
    (entry) => {
      if (window !== top) return;
      localStorage["move-by-move:1:pupil"] = JSON.stringify({ at: 1, value: "p" });
      localStorage["move-by-move:1:p:answer/trained/matchboxes"] = JSON.stringify(entry);
    },
    { at: 1, value },
  );
  await open(page, "/en/matchboxes/");
  const training = page.locator('[data-learner="matchboxes"]');
  await training.scrollIntoViewIfNeeded();
  await expect(training.getByRole("alert")).toContainText("cannot be read");
  await action(training, "train-step").click();
  await expect(training).toHaveAttribute("data-rounds", "200");
  await action(training, "earlier").click();
  await action(training, "confirm").click();
  await expect(training).toHaveAttribute("data-rounds", "400");
  await expect(training.getByRole("spinbutton")).toHaveValue("5");
});

test("the labels print on two pages", async ({ page }) => {
  await open(page, "/de/teachers/matchboxes/");
  await expect(page.locator(".box-labels svg")).toHaveCount(37);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});
