import { rollAmount } from "../../amount.ts";
import { type Refusal, refusal, refuseIf } from "../../refusal.ts";
import { type Combatant } from "../combat/combatant.ts";
import { whyDead, whyNoFight, whyOutOfPlay } from "../combat/hindrances.ts";
import { inflict } from "../combat/resistance.ts";
import { combatantIn, type Scene, UNAIMED } from "../combat/scene.ts";
import { doing } from "../combat/voice.ts";
import { heal } from "../combat/wounds.ts";
import { addEffect, describeSpan, type EffectPlan } from "../core/effect.ts";
import { type Harm } from "../core/harm.ts";
import { type AqTurn, type Character, type SpellGroup, YOU } from "./character.ts";
import { weaponNamed } from "./weapons.ts";

export interface Spell {
  name: string;
  /** Missing for a player's own spell. */
  school?: { group: SpellGroup; rank: number };
  /** The group that the player has put it in. */
  group?: string;
  cost: number;
  summary: string;
  /** The DP that it gives back: to the caster, unless it is `aimed`. */
  heal?: { dice: string; aimed: boolean };
  /** What it puts on the caster. */
  effect?: EffectPlan;
  /** What it sends at a target. */
  harm?: Harm;
}

export const knows = ({ priest }: Character, { school }: Spell): boolean =>
  !school || school.rank <= (priest?.groups[school.group] ?? 0);

function lackFor(character: Character, spell: Spell, cost: number): string | undefined {
  const weapon = weaponNamed(character, character.readied)?.weapon;
  const needs = spell.effect?.needs;
  if (!knows(character, spell)) return `You do not know ${spell.name}.`;
  if (needs === "weapon" && !weapon) return `${spell.name} needs a weapon in hand.`;
  if (needs === "shield" && !character.shield) return `${spell.name} needs a readied shield.`;
  // A sword spell helps only hand-to-hand hits, but its bolts fly from any weapon.
  if (
    needs === "weapon" &&
    weapon?.style !== "hand" &&
    !spell.effect?.traits.some(({ kind }) => kind === "bolt")
  ) {
    return `${spell.name} needs a hand-to-hand weapon.`;
  }
  return character.su.current < cost
    ? `${spell.name} costs ${cost} SU, and you have ${character.su.current}.`
    : undefined;
}

export function whyNoCast(
  scene: Scene,
  character: Character,
  spell: Spell,
  cost = spell.cost,
): Refusal | undefined {
  const lack = lackFor(character, spell, cost);
  return whyNoFight(scene, character) ?? (lack ? refusal("lacking", lack) : undefined);
}

function castHealing(turn: AqTurn, patient: Combatant, dice: string): void {
  const amount = rollAmount(turn, { dice, sign: 1 }, "DP");
  if (patient.kind === "stranger") turn.say(`${doing(patient, "heal")} ${amount} DP.`);
  else if (patient.condition !== "dead") heal(turn, patient, amount);
}

export function cast(
  turn: AqTurn,
  { spell, cost = spell.cost, target = null }: { spell: Spell; cost?: number; target?: number | null },
): string {
  const { state, character } = turn;
  const victim = combatantIn(state, target);
  refuseIf(
    whyNoCast(state, character, spell, cost) ??
      (spell.harm ? whyOutOfPlay(victim) : spell.heal?.aimed ? whyDead(victim) : undefined),
  );
  character.su.current -= cost;
  // Outside a melee nobody counts the round of casting, so the spell starts at once.
  const waiting = state.melee !== null;
  if (spell.effect) addEffect(character, spell.effect, { waiting, su: cost });
  turn.say(
    `You cast ${spell.name} for ${cost} SU${spell.effect ? `. It lasts ${describeSpan(spell.effect, waiting)}` : ""}.`,
  );
  if (spell.heal) castHealing(turn, spell.heal.aimed ? victim : character, spell.heal.dice);
  if (spell.harm) inflict(turn, victim, spell.harm, { ...UNAIMED, su: cost, source: YOU });
  return `Cast ${spell.name}`;
}
