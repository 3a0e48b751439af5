import { expect, test } from "vitest";
import { nextAttack } from "../../../src/rules/aq/character/weapons.ts";
import { OWN_GRAPPLE } from "../../../src/rules/aq/combat/attack/arm.ts";
import { BANDIT, creatureNamed, hero } from "./playing.ts";

const coming = (game) => nextAttack(game.state, game.character);

test("the next attack is with what is in hand, at the first opponent", () => {
  expect(coming(hero().against(BANDIT, 3))).toEqual({
    arm: { kind: "weapon", name: "Sword" },
    target: 1,
    limb: false,
  });
});

test("a choice of weapon and target lasts, and the target gives way once it is out", () => {
  const club = { kind: "weapon", name: "Club" };
  const game = hero().against(BANDIT, 3).play("takeAim", { arm: club }).play("takeAim", { target: 3 });
  expect(coming(game.play("nextRound"))).toMatchObject({ arm: club, target: 3 });
  expect(coming(game.play("adjustDp", { who: 3, by: -999 }))).toMatchObject({ arm: club, target: 1 });
  expect(game.refuses("takeAim", { target: 3 })).toBe("out");
});

test("readying a weapon chooses it, and a weapon that is gone is not offered", () => {
  const game = hero().play("takeAim", { arm: OWN_GRAPPLE }).play("readyWeapon", { name: "Club" });
  expect(coming(game).arm.name).toBe("Club");
  game
    .play("takeAim", { arm: { kind: "weapon", name: "Rifle" } })
    .play("removeItem", { id: game.item("Rifle").id });
  expect(coming(game).arm.name).toBe("Club");
});

test("when one of a group falls, the next of that group is the target", () => {
  const game = hero().against().against(creatureNamed("Piranha"), 3).attack([15, 8], { target: 2 });
  expect(nextAttack(game.state, game.character).target).toBe(3);
});
