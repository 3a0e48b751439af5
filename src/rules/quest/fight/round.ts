import { type Roll, rollTotal } from "../../dice/roll.ts";
import { clamp } from "../../limits.ts";
import { type Bonus } from "../../pack/item.ts";
import { type Addend, totalOf } from "../../sums.ts";
import { sameName } from "../../words.ts";
import { QUEST_LIMITS, type RuleSet, usualTaken } from "../rule-set.ts";
import { type Enemy, type FightSetup, isStanding } from "../state.ts";

/* What the rolled fight and its exact odds must agree on. */

export const POWER_DICE = 2;

type Enemies = Pick<FightSetup, "enemies" | "together" | "target">;

/** Those still standing, in the order that they will be fought. */
export const standingIn = ({ enemies, target = 0 }: Enemies): Enemy[] =>
  [...enemies.slice(target, target + 1), ...enemies.toSpliced(target, 1)].filter(isStanding);

/** The enemies who roll this round. The first is the target. */
export const attackersOf = (fight: Enemies): Enemy[] =>
  standingIn(fight).slice(0, fight.together ? undefined : 1);

export interface Fighter {
  dexterity: number;
  strength: number;
  /** One with `rounds` lasts for that many more. */
  bonuses?: (Addend & Bonus & { rounds?: number | null })[];
}

/** A figure of a round, and what is added to it. */
export interface Term {
  base: number;
  addends: Addend[];
  total: number;
}

/** What the player brings to one round. */
export type Stance = Record<"power" | "dealt" | "taken", Term>;

/** For the round that is `ahead` of the next one. */
export function stanceOf(rules: RuleSet, player: Fighter, fight: FightSetup, ahead = 0): Stance {
  const added = (kind: Bonus["to"]): Addend[] =>
    (player.bonuses ?? [])
      .filter(({ to, rounds }) => to === kind && (rounds ?? Infinity) > ahead)
      .map(({ name, amount }) => ({ name, amount }));
  // A wound that the story makes harmless stays so.
  const wound = (base: number, addends: Addend[]): Term =>
    base === 0
      ? { base, addends: [], total: 0 }
      : { base, addends, total: clamp(base + totalOf(addends), QUEST_LIMITS.damage) };
  const laser = fight.laser && ahead === 0 ? rules.laser : null;
  const addends = [
    ...added("rolls"),
    ...(fight.modifier ? [{ name: "modifier", amount: fight.modifier }] : []),
  ];
  return {
    power: { base: player.dexterity, addends, total: player.dexterity + totalOf(addends) },
    dealt: laser === null ? wound(fight.dealt, added("dealt")) : wound(laser, []),
    taken: wound(fight.taken, added("taken")),
  };
}

/** After this many rounds the laser is spent and every timed bonus has run out, so the rest are all alike. */
export const openingRounds = ({ bonuses = [] }: Fighter, { laser }: FightSetup): number =>
  Math.max(Number(laser), ...bonuses.map(({ rounds }) => rounds ?? 0));

/** Who is wounded, given the player's Fighting Power and an enemy's. Equal power hurts nobody. */
export function loserOf(player: number, enemy: number): "player" | "enemy" | null {
  if (player === enemy) return null;
  return player > enemy ? "enemy" : "player";
}

/** With a number, if that is all that tells it from another. */
export function enemyName({ enemies }: FightSetup, enemy: Enemy): string {
  const alike = enemy.name ? enemies.filter(({ name }) => sameName(name, enemy.name)) : enemies;
  return `${enemy.name || "Enemy"}${alike.length > 1 ? ` ${alike.indexOf(enemy) + 1}` : ""}`;
}

/** The usual fight of a book, which needs nothing but its enemies. */
export const usualFight = (rules: RuleSet, enemies: Enemy[]): FightSetup => ({
  enemies,
  together: rules.together,
  dealt: rules.damage,
  taken: usualTaken(rules),
  modifier: 0,
  laser: rules.laser !== null,
});

export const freshEnemy = (dexterity: number, strength: number, name = ""): Enemy => ({
  name,
  dexterity,
  strength,
  initial: strength,
  beatenAt: 0,
});

/** Two dice and what is added to them. */
export const powerOf = (roll: Roll): number => rollTotal(roll) + totalOf(roll.bonus ?? []);
