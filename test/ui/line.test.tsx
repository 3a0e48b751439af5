import { screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { tableOf } from "../rules/gm/playing.ts";
import { questGame } from "../rules/quest/playing.ts";
import { field, fill, meter, mount, tap } from "./mounted.tsx";

async function typing(text) {
  const session = await mount("quest", questGame());
  await tap("Add to the pack");
  await fill({ "New item": text });
  return session;
}

test("an answer that is typed over is not remembered", async () => {
  const session = await typing("2 skill");
  await tap("Skill −2");
  await fill({ "New item": "-3 strength" });
  await tap("Add item");
  expect([meter("Strength"), session.state.typed]).toEqual([15, undefined]);
});

test("the preview tells of no death that a later part prevents", async () => {
  await typing("-30 strength, +4 strength");
  expect(screen.getByRole("list", { name: "Understood as" }).textContent).not.toMatch(/dead/);
});

test("a name that was added once is finished the next time", async () => {
  const session = await typing("Quillon");
  await tap("Add item");
  await session.play({ type: "newAttempt" });
  await tap("Add to the pack");
  await fill({ "New item": "rope, qu" });
  await tap("Finish as Quillon");
  expect(field("New item").value).toBe("rope, Quillon");
});

test("a card's weapon with no dice is asked about, and not dropped", async () => {
  await mount("gm", tableOf());
  await tap("Add to the party", /^Type/);
  await fill({ Name: "Cy", "Maximum DP": 9, "Other weapons, and armour": "whip, staff 1d6" });
  await tap(/^(Save|Add)/);
  expect(screen.getByText(/^Give the dice for “whip”/)).toBeTruthy();
});

test("the editor, which would clear the line, is not offered while a question is open", async () => {
  await typing("rope, 2 skill");
  expect(screen.queryByRole("button", { name: /It does something/ })).toBeNull();
  await fill({ "New item": "rope" });
  expect(screen.getByRole("button", { name: /It does something/ })).toBeTruthy();
});

test("a part that is left out takes its comma with it", async () => {
  await typing("bad omen, -1 skill");
  await tap("Only the reason");
  expect(field("New item").value).toBe("-1 skill");
});

test("a line that was left is read again by the sheet as it now is", async () => {
  const session = await typing("lose the lamp");
  await tap("Close");
  await session.play({ type: "addItem", item: { name: "Brass lamp", count: 1 } });
  await tap("Add to the pack");
  expect(screen.getByRole("button", { name: "Correct Lose Brass lamp" })).toBeTruthy();
});

test("a refusal goes once the line is typed over", async () => {
  await typing("lose the sceptre");
  await tap("Add item");
  expect(screen.getByRole("alert").textContent).toMatch(/no sceptre/);
  await fill({ "New item": "rope" });
  expect(screen.queryByRole("alert")).toBeNull();
});

test("an award offers a thing's worth, and not its purchase", async () => {
  await mount("gm", tableOf("Ann"));
  await tap("Award");
  await fill({ "For each of them": "ruby $50" });
  expect(screen.getByRole("button", { name: "It is worth $50.00" })).toBeTruthy();
  expect(screen.queryByRole("button", { name: /^Buy it/ })).toBeNull();
});
