import { type Refusal, refusal, refuseIf } from "../refusal.ts";
import { describeSpan } from "./blows.ts";
import { type AqTurn, type Character, whyNoFight } from "./character.ts";
import { addEffect, type EffectPlan, type Harm } from "./effect.ts";
import { weaponNamed } from "./hands.ts";
import { harmOther } from "./harm.ts";
import type { SpellGroup } from "./terms.ts";

export interface Spell {
  name: string;
  /** Missing for a player's own spell. */
  school?: { group: SpellGroup; rank: number };
  cost: number;
  summary: string;
  /** What it puts on the caster. */
  effect?: EffectPlan;
  /** What it sends at a target. */
  harm?: Harm;
  handOnly?: true;
}

export const hasMagic = ({ priest, spells }: Character): boolean => priest !== null || spells.length > 0;

export const knows = ({ priest }: Character, { school }: Spell): boolean =>
  !school || school.rank <= (priest?.groups[school.group] ?? 0);

function lackFor(character: Character, spell: Spell, cost: number): string | undefined {
  const weapon = weaponNamed(character, character.readied);
  const needs = spell.effect?.needs;
  if (!knows(character, spell)) return `You do not know ${spell.name}.`;
  if (needs === "weapon" && !weapon) return `${spell.name} needs a weapon in hand.`;
  if (needs === "shield" && !character.shield) return `${spell.name} needs a readied shield.`;
  if (spell.handOnly && weapon?.style !== "hand") return `${spell.name} needs a hand-to-hand weapon.`;
  return character.su.current < cost
    ? `${spell.name} costs ${cost} SU, and you have ${character.su.current}.`
    : undefined;
}

export function whyNoCast(character: Character, spell: Spell, cost = spell.cost): Refusal | undefined {
  const lack = lackFor(character, spell, cost);
  return whyNoFight(character) ?? (lack ? refusal("lacking", lack) : undefined);
}

export function cast(
  turn: AqTurn,
  { spell, cost = spell.cost, target = null }: { spell: Spell; cost?: number; target?: number | null },
): string {
  const { state } = turn;
  refuseIf(whyNoCast(state, spell, cost));
  state.su.current -= cost;
  // Outside a melee nobody counts the round of casting, so the spell starts at once.
  const waiting = state.melee !== null;
  if (spell.effect) addEffect(state, spell.effect, { waiting, su: cost });
  turn.say(
    `You cast ${spell.name} for ${cost} SU${spell.effect ? `. It lasts ${describeSpan(spell.effect, waiting)}` : ""}.`,
  );
  if (spell.harm) harmOther(turn, spell.harm, target, cost);
  return `Cast ${spell.name}`;
}
