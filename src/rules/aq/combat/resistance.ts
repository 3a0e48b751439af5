import { refuse } from "../../refusal.ts";
import { type CheckPlan } from "../core/checks.ts";
import { type EffectName, isSameEffect } from "../core/effect.ts";
import { type Harm, type Resistance } from "../core/harm.ts";
import { landBlow } from "./blows.ts";
import { planStatCheck, type RollTerms } from "./checks.ts";
import { type Combatant, isInPlay } from "./combatant.ts";
import {
  addPrompt,
  type CombatTurn,
  combatantIn,
  type Delivery,
  type Scene,
  type Threat,
  UNAIMED,
} from "./scene.ts";
import { doing } from "./voice.ts";
import { meetWards } from "./wards.ts";

/** Lands at once if it cannot be resisted. Otherwise it waits in the scene for its check. */
function threaten(turn: CombatTurn, threat: Threat): void {
  const { state } = turn;
  const { name, resist, blow } = threat.harm;
  const victim = combatantIn(state, threat.victim);
  if (!resist) {
    landBlow(turn, victim, threat, blow);
    return;
  }
  addPrompt(state, { kind: "resist", ...threat });
  turn.say(
    `${doing(victim, "may")} resist ${name}: ${Math.max(0, resist.dice - threat.eased)}d6 against ${resist.stat}.`,
  );
}

/** Sends a harm at anyone, through their wards. What is reflected meets none on its way back. */
export function inflict(
  turn: CombatTurn,
  victim: Combatant,
  harm: Harm,
  delivery: Delivery,
  attackRoll?: number,
): void {
  const { fate, halvings, eased } = meetWards(
    turn,
    victim,
    delivery,
    harm.blow.damage !== undefined,
    attackRoll,
  );
  if (fate === "lands") threaten(turn, { harm, victim: victim.id, delivery, halvings, eased });
  if (fate === "reflected") {
    const back = { ...UNAIMED, su: delivery.su, source: victim.id };
    threaten(turn, { harm, victim: delivery.source, delivery: back, halvings, eased: 0 });
  }
}

const leavesSame = ({ blow }: Harm, effect: EffectName | undefined): boolean =>
  blow.effect !== undefined && effect !== undefined && isSameEffect(blow.effect, effect);

export const isAfflictedBy = ({ effects }: Combatant, harm: Harm): boolean =>
  effects.some((effect) => leavesSame(harm, effect));

/** It has hold already, or its check is waiting to be rolled. */
export const hasDoseOf = ({ prompts }: Scene, who: Combatant, harm: Harm): boolean =>
  isAfflictedBy(who, harm) ||
  prompts.some(
    (each) => each.kind === "resist" && each.victim === who.id && leavesSame(harm, each.harm.blow.effect),
  );

/** One check a round, and doses do not add up. */
export function envenom(turn: CombatTurn, victim: Combatant, harm: Harm): void {
  const doses = turn.state.melee?.doses;
  const isDosed = doses?.some(({ on, poison }) => on === victim.id && poison === harm.name);
  if (!isInPlay(victim) || isDosed || hasDoseOf(turn.state, victim, harm)) return;
  doses?.push({ on: victim.id, poison: harm.name });
  inflict(turn, victim, harm, UNAIMED);
}

export const resistanceOf = ({ harm }: Threat): Resistance =>
  harm.resist ?? refuse("missing", `${harm.name} cannot be resisted.`);

export function planResistance(scene: Scene, threat: Threat, terms: RollTerms): CheckPlan {
  const { stat, dice } = resistanceOf(threat);
  return planStatCheck(
    combatantIn(scene, threat.victim),
    { kind: "resist", stat },
    dice - threat.eased,
    terms,
  );
}
