import { screen } from "@testing-library/preact";
import { describe, expect, test } from "vitest";
import { giftIdOf } from "../../src/ui/games/gm/party/handing.ts";
import { BANDIT, creatureNamed } from "../rules/aq/playing.ts";
import { tableOf } from "../rules/gm/playing.ts";
import { dice, meter, mount, result, tap } from "./mounted.tsx";

const [PIRANHA, SQUID] = ["Piranha", "Giant Squid"].map(creatureNamed);
const bite = (table, faces) =>
  table.play(
    "attack",
    { attackers: [table.foes[0].id], arm: PIRANHA.attacks[0], target: table.id("Ann") },
    faces,
  );

test("a hit in a later round is a new gift, though it is just like one that was undone", () => {
  const table = tableOf("Ann").against(PIRANHA);
  const idOfLast = () => giftIdOf({ head: { id: "table" } }, table.state.results.at(-1));
  bite(table, [9, 3]);
  const undone = idOfLast();
  bite(table.undo(), [9, 3]);
  expect(idOfLast()).toBe(undone);
  bite(table.undo().play("nextRound"), [9, 3]);
  expect(idOfLast()).not.toBe(undone);
});

describe("in a melee", () => {
  test("a held character is offered an escape in place of an attack", async () => {
    const table = tableOf("Ann").against(SQUID);
    await mount("gm", table.play("takeHold", { who: table.id("Ann"), by: table.foes[0].id }));
    await tap("Ann attacks");
    expect(screen.queryByRole("button", { name: "Does it hit?" })).toBeNull();
    await tap("They escape");
    expect(result()).toBe("Ann breaks free.");
  });

  test("an encounter's notes are there while it runs, and a creature flees in two taps", async () => {
    const plan = { name: "Lagoon", notes: "It flees at 20 DP", groups: [{ creature: SQUID, count: 1 }] };
    await mount("gm", tableOf("Ann").play("saveEncounter", plan).play("runEncounter", { number: 1 }));
    expect(screen.getByText(plan.notes)).toBeTruthy();
    await tap("Giant Squid attacks", "It flees");
    expect(result()).toBe("Giant Squid flees.");
    await tap("End melee");
    expect(screen.queryByText(plan.notes)).toBeNull();
  });

  test("one answer does for every attack of the same total on a card with no defences", async () => {
    const { modifiers } = BANDIT;
    const defences = { hand: null, missile: null, gun: null, grapple: null };
    const figures = { name: "Bob", dp: { current: 30, max: 30 }, modifiers, defences, skills: [], stats: {} };
    await mount("gm", tableOf().play("writeCard", { figures }).against(PIRANHA, 3));
    dice(12, 5, 12, 1, 2, 4);
    await tap("Piranha attacks", "Bite at Bob", "It hits");
    expect(meter("Bob DP")).toBe(25);
    expect(screen.getByRole("button", { name: "Secret check" })).toBeTruthy();
    await tap("It misses");
    expect(screen.queryByRole("button", { name: "It hits" })).toBeNull();
  });
});
