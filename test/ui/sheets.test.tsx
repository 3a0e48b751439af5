import { screen } from "@testing-library/preact";
import { options } from "preact";
import { describe, expect, test, vi } from "vitest";
import { saveStatus } from "../../src/state/saving.ts";
import { hero, priest } from "../rules/aq/playing.ts";
import { LOSE, questGame, WIN } from "../rules/quest/playing.ts";
import { dice, fill, meter, mount, result, tap } from "./mounted.tsx";

/** The names of the components that a tap draws again, as far as it being saved. */
async function drawnBy(name) {
  const drawn = new Set();
  const { __r: rendering } = options;
  options.__r = (vnode) => {
    drawn.add(vnode.type.name);
    rendering?.(vnode);
  };
  await tap(name);
  await vi.waitFor(() => expect(saveStatus.value).toBe("saved"));
  options.__r = rendering;
  return [...drawn];
}

describe("a whole Quest Sheet", () => {
  test("is walked, fought, lost, undone and begun again", async () => {
    await mount("quest", questGame().lose(14));
    await tap("Turn to a section", "4", "8", "Backspace", "7", "Turn to", "New fight");
    expect(result()).toBe("You turn to section 47.");
    await fill({ "Enemy Dexterity": 9 });
    await fill({ "Enemy Strength": 12 });
    dice(WIN, LOSE, LOSE);
    await tap("Start fight", "Fight round", "Fight round");
    expect([meter("Enemy Strength"), meter("Strength")]).toEqual([6, 2]);
    await tap("Fight round");
    expect(screen.getByRole("heading", { name: "You are dead" })).toBeDefined();
    await tap("Undo");
    expect(meter("Strength")).toBe(2);
    dice(6, 6, 6, 6);
    await tap("Redo");
    await screen.findByRole("button", { name: "New attempt" }, { timeout: 5000 });
    await tap("New attempt", "Turn to a section");
    await fill({ Section: 47 });
    await tap("Turn to");
    expect([meter("Strength"), result()]).toEqual([24, expect.stringContaining("You have died here before")]);
  });

  test("draws again only what shows a score, when a score changes", async () => {
    await mount("quest", questGame().walk(1, 2).lose(1));
    const drawn = await drawnBy("Decrease Strength");
    expect(drawn).toEqual(expect.arrayContaining(["OneScore", "Meal", "ResultLine"]));
    const others = [
      "Play",
      "SheetFrame",
      "QuestDock",
      "SheetTab",
      "Here",
      "Items",
      "Secrets",
      "Notes",
      "TestButton",
    ];
    expect(drawn.filter((name) => others.includes(name))).toEqual([]);
  });
});

describe("a whole AQ character", () => {
  test("meets a creature in one move, strikes it, is bitten and rolls to stay conscious", async () => {
    await mount("aq", hero().hurt(10), "melee");
    await tap("Add opponents", "Add Giant Squid", "Undo");
    expect(screen.getByRole("button", { name: "Start melee" })).toBeDefined();
    dice(10, 7);
    await tap("Redo", "Attack");
    expect(result()).toContain("Giant Squid takes 7: 41 DP left.");
    dice(15, 6);
    await tap("Giant Squid attacks you", "Roll their attack");
    expect(meter("DP")).toBe(4);
    dice(3);
    await tap("Roll to stay conscious");
    expect(screen.getByText("Unconscious")).toBeDefined();
  });

  test("draws again only what shows DP, when DP changes", async () => {
    await mount("aq", priest().against().raise("Hone"), "sheet");
    const drawn = await drawnBy("Decrease DP");
    expect(drawn).toEqual(expect.arrayContaining(["Dp", "ResultLine"]));
    const others = [
      "Play",
      "SheetFrame",
      "Su",
      "Subtitle",
      "Countdowns",
      "Stats",
      "Combat",
      "Supplies",
      "Effects",
      "Gear",
    ];
    expect(drawn.filter((name) => others.includes(name))).toEqual([]);
  });
});

test("a stat's tile shows a drain beneath a bonus", async () => {
  const { stats } = hero().character;
  const game = hero({ stats: { ...stats, HEA: { permanent: 11, current: 9, mending: 0 } } });
  await mount("aq", game.add("Ring", { worn: true, bonuses: [{ to: "score", score: "HEA", amount: 2 }] }));
  expect(screen.getByRole("button", { name: /^Check HEA/ }).textContent).toContain("11 9 of 11, +2");
});
