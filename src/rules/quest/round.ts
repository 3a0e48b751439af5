import type { RuleSet } from "./rule-set.ts";
import { type Enemy, type FightSetup, isStanding } from "./state.ts";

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

export const enemyName = (fight: FightSetup, enemy: Enemy): string =>
  enemy.name || (fight.enemies.length > 1 ? `Enemy ${fight.enemies.indexOf(enemy) + 1}` : "Enemy");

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
