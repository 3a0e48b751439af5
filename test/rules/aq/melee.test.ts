import { describe, expect, test } from "vitest";
import { LISTED_WEAPONS } from "../../../src/rules/aq/character/arms.ts";
import { planEscape } from "../../../src/rules/aq/combat/grapple/escape.ts";
import { YOU } from "../../../src/rules/aq/combat/model/combatant.ts";
import {
  firstToAct,
  initiativeChance,
  roundName,
  secondsElapsed,
} from "../../../src/rules/aq/combat/model/melee.ts";
import { STYLE_TERMS, STYLES } from "../../../src/rules/aq/core/styles.ts";
import { packOf } from "../../../src/rules/pack/item.ts";
import { recordOf } from "../../../src/rules/records.ts";
import { BANDIT, hero, SWORD, totalling } from "./playing.ts";

const weapon = (name) => ({ arm: { kind: "weapon", name } });

describe("rounds", () => {
  test.each([
    [[3, 4, 3, 3], "players"],
    [[3, 4, 3, 4], "players"],
    [[3, 4, 4, 4], "opponents"],
  ])("initiative of %j goes to the %s", (faces, side) => {
    expect(firstToAct(hero().against().play("rollInitiative", {}, faces).state.melee.initiative)).toBe(side);
  });

  test("the chance to go first counts the ties", () => {
    expect(initiativeChance()).toBeCloseTo((575 + 146) / 1296, 9);
  });

  test("surprise is one free round, with no initiative, before round 1", () => {
    const game = hero().play("startMelee", { surprise: "opponents" });
    expect([roundName(game.state.melee), game.refuses("rollInitiative")]).toEqual([
      "Free round",
      "not-allowed",
    ]);
    game.rounds(1);
    expect([roundName(game.state.melee), secondsElapsed(game.state.melee)]).toEqual(["Round 1", 4]);
  });

  test("15 rounds are a minute", () => {
    expect(secondsElapsed(hero().against().rounds(15).state.melee)).toBe(60);
  });
});

describe("attacks", () => {
  test("the listed weapons are as printed", () => {
    expect(
      LISTED_WEAPONS.map(({ name, weapon: { type, range, damage, style } }) => [
        name,
        type,
        range,
        damage,
        STYLE_TERMS[style].defence,
      ]),
    ).toEqual([
      ["Bow and arrow", "pierce", 160, "1d8", "MDV"],
      ["Cannon", "pierce", 500, "5d10", "PDV"],
      ["Club", "blunt", null, "1d6", "CDV"],
      ["Knife, held", "edged", null, "1d4", "CDV"],
      ["Knife, thrown", "edged", 25, "1d2", "MDV"],
      ["Pistol", "pierce", 100, "1d10", "PDV"],
      ["Rifle", "pierce", 200, "1d8", "PDV"],
    ]);
  });

  test.each([
    ["Club", 9, 0.6],
    ["Bow and arrow", 10, 0.55],
    ["Pistol", 11, 0.5],
  ])("a %s hits on a %i, which equals the defence of its own style", (name, face, chance) => {
    const game = hero().against({ ...BANDIT, defences: { hand: 11, missile: 13, gun: 15, grapple: 9 } });
    expect(game.chanceToHit({ ...weapon(name), target: game.foe.id })).toBe(chance);
    expect([game.attack([face - 1], weapon(name)).foeDp, game.attack([face, 4], weapon(name)).foeDp]).toEqual(
      [100, 96],
    );
  });

  test.each([
    ["a natural 1 misses whatever the bonus", [1], { modifier: 50 }, 0],
    ["a natural 20 hits any defence, doubled", [20, 5], { defence: 99 }, 10],
    ["bonuses are added after doubling", [20, 5], { damageModifier: 3 }, 13],
    ["damage is never below 0", [15, 2], { damageModifier: -5 }, 0],
    ["the GM's modifier counts", [5, 4], { modifier: 3 }, 4],
    ["several attacks each roll", [15, 4, 2, 15, 3], { count: 3 }, 7],
    ["specialisation in accuracy", [3, 4, 6, 5], { special: { dice: 2, improves: "accuracy" } }, 5],
    ["specialisation in damage", [3, 4, 8, 5], { special: { dice: 2, improves: "damage" } }, 7],
    ["specialisation in attacks", [3, 4, 8, 1, 8, 2, 8, 3], { special: { dice: 2, improves: "attacks" } }, 6],
    ["a failed specialisation gives nothing", [4, 4, 8, 5], { special: { dice: 2, improves: "damage" } }, 5],
  ])("%s", (_, faces, terms, damage) => {
    expect(100 - hero().against().attack(faces, terms).foeDp).toBe(damage);
  });

  test.each([
    ["1d6! keen", [6, 2], 8],
    ["(1d6+2)/2", [5], 3],
    ["4dF", [1, 1, 1, 2], 0],
  ])("damage of %s is rolled in full, and the chance to hit stays exact", (damage, faces, dealt) => {
    const game = hero({ pack: packOf([{ ...SWORD, weapon: { ...SWORD.weapon, damage } }]) }).against();
    expect(game.chanceToHit({ ...weapon("Sword"), target: game.foe.id })).toBe(0.65);
    expect(100 - game.attack([15, ...faces]).foeDp).toBe(dealt);
  });

  test("the chance to hit counts the specialisation's own chance", () => {
    const attack = { ...weapon("Sword"), defence: 10, special: { dice: 2, improves: "accuracy" } };
    expect(hero().chanceToHit(attack)).toBeCloseTo(0.65 + 0.1 * (21 / 36), 9);
  });

  test("there is no default for a specialisation", () => {
    expect(
      hero().refuses("attackWith", { ...weapon("Club"), special: { dice: 1, improves: "damage" } }),
    ).toBe("lacking");
  });

  test("against a secret defence, the total and damage wait for the GM's word", () => {
    const game = hero()
      .against({ ...BANDIT, defences: recordOf(STYLES, () => null) })
      .attack([12, 5]);
    expect(game.said).toBe("Sword: 14 (12 + 2 CM). The GM decides if that meets their CDV. 5 damage.");
    expect([game.foeDp, game.refuses("nextRound")]).toEqual([100, "unanswered"]);
    const { id } = game.state.prompts[0];
    expect([
      game.play("confirmHit", { id, hit: false }).foeDp,
      game.undo().play("confirmHit", { id, hit: true }).foeDp,
    ]).toEqual([100, 95]);
  });

  test.each([
    ["hand", 8],
    ["missile", 9],
    ["gun", 10],
  ])("an incoming %s attack meets the character's own defence of %i", (style, defence) => {
    const game = hero({ defences: { hand: 8, missile: 9, gun: 10, grapple: 11 } });
    expect([game.attacked(style, [defence - 1]).dp, game.attacked(style, [defence, 4]).dp]).toEqual([20, 16]);
  });

  test("an incoming natural 20 is doubled, and leads to the consciousness roll", () => {
    expect(hero().attacked("hand", [20, 8]).character).toMatchObject({ dp: { current: 4 }, owed: "stay" });
  });

  test.each([
    ["unconscious", { condition: "unconscious" }],
    ["dead", { condition: "dead" }],
    ["held", { held: true }],
  ])("the %s cannot attack", (code, card) => {
    expect(hero(card).refuses("attackWith", weapon("Sword"))).toBe(code);
  });
});

describe("grappling", () => {
  test.each([
    [9, 10, true],
    [8, 10, false],
    [1, 0, false],
    [20, 99, true],
  ])("a %i against GDV %i holds: %s, and the hands are emptied either way", (face, grapple, holds) => {
    const game = hero()
      .against({ ...BANDIT, defences: { ...BANDIT.defences, grapple } })
      .grapple(face);
    expect([game.foeHeld !== null, game.character.readied, game.character.shield]).toEqual([
      holds,
      null,
      false,
    ]);
  });

  test("breaking free is 4d6 STR, a die more for each extra holder and failed try, and starts afresh once free", () => {
    const game = hero().against().attacked("grapple", [10]);
    game.play("breakFree", {}, totalling(4, 13)).play("takeHold");
    expect(game.play("breakFree", {}, totalling(6, 12)).held).toBeNull();
    expect(planEscape(game.attacked("grapple", [10]).state, game.character).dice).toBe(4);
  });

  test("being held drops nothing", () => {
    expect(hero().play("takeHold").character).toMatchObject({ readied: "Sword", shield: true });
  });

  test("a held opponent cannot attack, and escapes by the same rule", () => {
    const game = hero().against().grapple(15);
    const { id } = game.foe;
    expect(
      game.refuses("attack", {
        attackers: [id],
        target: YOU,
        arm: { name: "Blow", style: "hand", damage: "1" },
      }),
    ).toBe("held");
    game.play("breakFree", { who: id, given: 10 }, totalling(4, 11));
    expect(game.play("breakFree", { who: id, given: 10 }, totalling(5, 10)).foeHeld).toBeNull();
  });

  test("a throw does the GM's damage and ends the hold, both ways", () => {
    const game = hero().against().grapple(15);
    game.play("throwHeld", { who: game.foe.id, by: YOU, feet: 10, damage: 4 });
    expect([game.foeDp, game.foeHeld]).toEqual([96, null]);
    game.play("takeHold").play("throwHeld", { feet: 5, damage: 3 });
    expect([game.dp, game.held]).toEqual([17, null]);
  });

  test("falling unconscious lets go", () => {
    expect(hero().against().grapple(15).hurt(15).play("rollConsciousness", {}, [1]).foeHeld).toBeNull();
  });
});
