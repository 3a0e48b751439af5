import { type Damage } from "../../pack/item.ts";
import { type RuleSet } from "../rule-set.ts";
import { type Enemy, type FightSetup } from "../state.ts";
import { type SpecialBlow, type Way } from "../way.ts";
export const waysOf = (rules: RuleSet): [Way, ...Way[]] => [rules, ...(rules.ways ?? [])];

/** One that the rules no longer have is fought the usual way. */
export const wayOf = (rules: RuleSet, { way }: Pick<FightSetup, "way">): Way =>
  rules.ways?.find(({ wayName }) => wayName === way) ?? rules;

export const usualTaken = ({ damage, taken }: Way): Damage => taken ?? damage;

export const specialsOf = ({ doubleKills, specials = [] }: Way): SpecialBlow[] =>
  doubleKills ? [{ blow: "double" }, ...specials] : specials;

/** A book that fights by a table reads every d10 as a pick. */
export const usesPicks = (rules: RuleSet): boolean => waysOf(rules).some(({ table }) => table);

/** A fight that needs nothing but its enemies. */
export const usualFight = (rules: RuleSet, enemies: Enemy[], way: Way = rules): FightSetup => ({
  enemies,
  ...(way !== rules && { way: way.wayName }),
  together: way.together,
  dealt: way.damage,
  taken: usualTaken(way),
  modifier: 0,
  laser: way.laser !== null,
});

export const hasUsualDamage = (way: Way, { dealt, taken }: FightSetup): boolean =>
  dealt === way.damage && taken === usualTaken(way);
