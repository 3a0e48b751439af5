import { rollNotation } from "../dice/evaluate.ts";
import { clamp } from "../limits.ts";
import { counted, figure } from "../words.ts";
import type { AqTurn, ResistPrompt } from "./character.ts";
import { actsEachRound, addEffect, type Blow, type Effect, type EffectPlan, endEffects } from "./effect.ts";
import { announceEnd } from "./hands.ts";
import { findFoe, hurtFoe, settleFoe } from "./opponents.ts";
import { AQ_LIMITS, type Stat } from "./terms.ts";
import { halved, soak } from "./wards.ts";
import { changeSu, collapse, drain } from "./wounds.ts";

export type Threat = Omit<ResistPrompt, "kind" | "id">;

/** The character and an opponent take the same blows, each in their own way. */
interface Victim {
  name: string;
  bearer: { effects: Effect[] };
  hurt(amount: number): void;
  drain(stat: Stat, kills?: true): void;
  loseSu(amount: number): void;
  leave(left: NonNullable<Blow["leaves"]>): void;
  reveal(what: string): void;
}

function self(turn: AqTurn, { delivery }: Threat): Victim {
  const { state, say } = turn;
  return {
    name: "you",
    bearer: state,
    hurt: (amount) => soak(turn, delivery, amount),
    drain: (stat, kills) => drain(turn, stat, 1, { kills }),
    loseSu: (amount) => say(`You lose ${Math.abs(changeSu(state, -amount))} SU: ${state.su.current} left.`),
    leave(left) {
      if (left === "at-zero" && state.dp.current > 0) {
        state.dp.current = 0;
        say("You drop to 0 DP.");
      }
      collapse(turn, left === "dead" ? "dead" : "unconscious");
    },
    reveal: (what) => say(`The caster learns your ${what}. Tell the GM.`),
  };
}

function other(turn: AqTurn, { victim }: Threat): Victim {
  const foe = findFoe(turn.state, victim);
  const name = foe?.name ?? "The target";
  const leave: Victim["leave"] = (left) => {
    turn.say(`${name} is ${left === "at-zero" ? "unconscious at 0 DP" : left}.`);
    if (!foe) return;
    if (left === "at-zero") foe.opponent.dp = Math.min(0, foe.opponent.dp);
    if (foe.opponent.out !== "dead") foe.opponent.out = left === "dead" ? "dead" : "unconscious";
    settleFoe(turn, foe);
  };
  return {
    name: foe?.name ?? "the target",
    bearer: foe?.opponent ?? { effects: [] },
    leave,
    hurt: (amount) => (foe ? hurtFoe(turn, foe, amount) : turn.say(`${name} takes ${figure(amount)}.`)),
    drain(stat, kills) {
      turn.say(`${name} loses 1 ${stat}.`);
      if (!foe) return;
      const { stats, drained } = foe.opponent;
      drained[stat] = (drained[stat] ?? 0) + 1;
      if (stats[stat] !== undefined) stats[stat] = Math.max(0, stats[stat] - 1);
      if (stats[stat] === 0 && (kills || stat === "HEA")) leave("dead");
    },
    loseSu(amount) {
      if (foe) foe.opponent.suLost = clamp(foe.opponent.suLost + amount, AQ_LIMITS.points);
      turn.say(`${name} loses ${amount} SU.`);
    },
    reveal: (what) => turn.say(`Ask the GM for ${foe?.name ?? "the target"}’s ${what}.`),
  };
}

export const describeSpan = ({ rounds }: EffectPlan, waiting: boolean): string =>
  `${rounds === null ? "until it is ended" : `for ${counted(rounds, "round")}`}${waiting ? ", from the next round" : ""}`;

export function landBlow(turn: AqTurn, threat: Threat, blow: Blow): void {
  const { harm, delivery, halvings } = threat;
  const victim = (threat.victim === "self" ? self : other)(turn, threat);
  if (blow.damage) {
    const rolled = Math.max(0, rollNotation(turn, blow.damage, `${harm.name} damage`));
    const amount = halved(rolled, halvings);
    turn.say(`${harm.name} does ${figure(rolled)}${halvings ? `, cut to ${figure(amount)}` : ""}.`);
    victim.hurt(amount);
  }
  for (const stat of blow.drain ?? []) victim.drain(stat, blow.drainKills);
  if (typeof blow.suLoss === "number") victim.loseSu(blow.suLoss);
  const { dispel } = blow;
  if (dispel) {
    announceEnd(
      turn,
      endEffects(victim.bearer, ({ su }) => su !== null && su <= dispel),
    );
  }
  if (blow.effect) {
    const waiting = turn.state.melee !== null && !actsEachRound(blow.effect);
    const source = threat.victim === "self" ? delivery.source : "self";
    addEffect(victim.bearer, blow.effect, { waiting, su: delivery.su, source });
    turn.say(`${blow.effect.name} takes hold of ${victim.name} ${describeSpan(blow.effect, waiting)}.`);
  }
  if (blow.leaves) victim.leave(blow.leaves);
  if (blow.reveals) victim.reveal(blow.reveals);
  if (Object.keys(blow).length === 0) turn.say(`${harm.name} works on ${victim.name}, as the GM describes.`);
}
