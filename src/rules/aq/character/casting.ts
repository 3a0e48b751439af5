import { rollAmount } from "../../amount.ts";
import { type Refusal, refusal, refuseIf } from "../../refusal.ts";
import { applyConsequences } from "../combat/harm/consequences.ts";
import { heal } from "../combat/harm/damage.ts";
import { inflict } from "../combat/harm/resistance.ts";
import { type Combatant, YOU } from "../combat/model/combatant.ts";
import { whyDead, whyNoFight, whyOutOfPlay } from "../combat/model/hindrances.ts";
import { combatantIn, type Scene, UNAIMED } from "../combat/model/scene.ts";
import { doing } from "../combat/model/sentences.ts";
import { addEffect, describeSpan } from "../core/effect.ts";
import { type Spell } from "../core/spell.ts";
import { type AqContext, type Character } from "./character.ts";
import { weaponNamed } from "./weapons.ts";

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

function castHealing(context: AqContext, patient: Combatant, dice: string): void {
  const amount = rollAmount(context, { dice, sign: 1 }, "DP");
  if (patient.kind === "stranger") context.say(`${doing(patient, "heal")} ${amount} DP.`);
  else if (patient.condition !== "dead") heal(context, patient, amount);
}

export function cast(
  context: AqContext,
  { spell, cost = spell.cost, target = null }: { spell: Spell; cost?: number; target?: number | null },
): string {
  const { state, character } = context;
  const victim = combatantIn(state, target);
  refuseIf(
    whyNoCast(state, character, spell, cost) ??
      (spell.harm ? whyOutOfPlay(victim) : spell.heal?.aimed ? whyDead(victim) : undefined),
  );
  character.su.current -= cost;
  // Outside a melee nobody counts the round of casting, so the spell starts at once.
  const waiting = state.melee !== null;
  if (spell.effect) addEffect(character, spell.effect, { waiting, su: cost });
  context.say(
    `You cast ${spell.name} for ${cost} SU${spell.effect ? `. It lasts ${describeSpan(spell.effect, waiting)}` : ""}.`,
  );
  if (spell.heal) castHealing(context, spell.heal.aimed ? victim : character, spell.heal.dice);
  const { harm } = spell;
  const delivery = { ...UNAIMED, su: cost, source: YOU };
  // Nobody wards off or resists their own help.
  if (harm && spell.helps && victim === character)
    applyConsequences(context, victim, { harm, victim: YOU, delivery, halvings: 0, eased: 0 }, harm.blow);
  else if (harm) inflict(context, victim, harm, delivery);
  return `Cast ${spell.name}`;
}
