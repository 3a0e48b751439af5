import { expect, test } from "../browser/fixtures.ts";

test("a new Special Item is three taps and its name, from any tab, and all fits above a keyboard", async ({
  player,
  page,
}) => {
  await player.tap("New Quest Sheet");
  await player.book("Lone Wolf 2");
  await player.tap("Start");
  await player.tab("Map");
  // What is left of 375×667 when its keyboard is up.
  await page.setViewportSize({ width: 375, height: 667 - 304 });
  await player.tap("Add to the pack");
  await player.fill({ "New item": "Jade Seal" });
  for (const part of [player.field("New item"), player.button("Special Item"), player.button("Add item")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await player.tap("Special Item");
  await expect(player.field("New item")).toBeFocused();
  await player.tap("Add item");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await player.tab("Sheet");
  await expect(player.role("list", "Special items")).toContainText("Jade Seal");
});

test("a doubt is asked in place, and its answer outlasts a restart", async ({ player }) => {
  await player.newQuest();
  await player.tap("Add to the pack");
  await player.fill({ "New item": "2 strenght" });
  await player.tap("Add item");
  await player.sees("Say what “2 strenght” is first.");
  await player.role("group", "What is “2 strenght”?").getByRole("button", { name: "Strength −2" }).click();
  await player.sees("now 16");
  await player.tap("Add item");
  await player.has("Strength", 16);
  await player.saved();
  await player.open();
  await player.tap("Add to the pack");
  await player.fill({ "New item": "3 strenght" });
  await player.tap("Add item");
  await player.has("Strength", 13);
});

test("with a keyboard up, a question that holds the line back comes into view", async ({ player, page }) => {
  await player.newQuest();
  await page.setViewportSize({ width: 375, height: 400 });
  await player.tap("Add to the pack");
  await player.fill({ "New item": "rope, lamp, key, bell, comb, net, flute, 2 skill" });
  const answer = player.button("Skill −2");
  for (const time of ["first", "second"]) {
    await player.field("New item").scrollIntoViewIfNeeded();
    await expect(answer).not.toBeInViewport();
    await player.field("New item").press("Enter");
    await expect(answer, `the ${time} time`).toBeInViewport({ ratio: 1 });
  }
  const [{ y, height }, button] = [await answer.boundingBox(), await player.button("Add item").boundingBox()];
  expect(y + height).toBeLessThanOrEqual(button.y);
});
