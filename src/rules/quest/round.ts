import { rollTotal } from "../dice/reading.ts";
import type { Roll } from "../dice/roll.ts";
import { totalOf } from "../sums.ts";
import { sameName } from "../words.ts";
import type { RuleSet } from "./rule-set.ts";
import type { QuestState } from "./state.ts";
import { type Enemy, endingOf, type FightSetup, isFighting, isStanding, LIFE } from "./state.ts";

/* What the rolled fight and its exact odds must agree on. */

export const POWER_DICE = 2;

/** The enemies who roll this round. The first is the target. */
export const attackersOf = ({ enemies, together }: Pick<FightSetup, "enemies" | "together">): Enemy[] =>
  enemies.filter(isStanding).slice(0, together ? undefined : 1);

export const damageDealt = (rules: RuleSet, fight: FightSetup): number =>
  (fight.laser ? rules.laser : null) ?? fight.dealt;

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
  taken: rules.damage,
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

/** The next wound could be the last. */
export function isInDanger(state: QuestState): boolean {
  const { fight, rules, scores } = state;
  const wound = fight && isFighting(state) ? fight.taken * attackersOf(fight).length : rules.damage;
  return !endingOf(state) && scores[LIFE].current <= wound;
}
