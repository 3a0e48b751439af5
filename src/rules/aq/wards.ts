import { figure } from "../words.ts";
import type { AqTurn, Character, Delivery } from "./character.ts";
import { type Effect, endEffects, type Trait, traitsOf, type WARDS } from "./effect.ts";
import { announceEnd } from "./hands.ts";
import { findFoe, hurtFoe } from "./opponents.ts";
import { changeSu, wound } from "./wounds.ts";

/*
 * Incoming harm meets, in order: Absorption, Invulnerability, Reflection and Deflect (`screen`),
 * then Energy Shield, Flame Shield, an aura and DP (`soak`). Any check to resist falls between the two.
 */

export const FIELD_RADIUS = 30;
const EASED_DICE = 2;

export interface Screening {
  fate: "stopped" | "reflected" | "lands";
  halvings: number;
  eased: number;
}

export const halved = (amount: number, times = 1): number => Math.floor(amount / 2 ** times);

export function wardOf(
  { effects }: Character,
  ward: (typeof WARDS)[number],
): { name: string; upToSu: number } | undefined {
  const found = traitsOf(effects, "ward").find(({ trait }) => trait.ward === ward);
  return found && { name: found.effect.name, upToSu: found.trait.upToSu ?? 0 };
}

export const isProtected = ({ effects }: Character): boolean =>
  traitsOf(effects, "ward").length + traitsOf(effects, "absorb").length > 0;

export const hasField = ({ effects }: Character): boolean =>
  traitsOf(effects, "absorb").some(({ trait }) => trait.shape === "field");

function deflects(turn: AqTurn, { style }: Delivery, attackRoll: number | undefined): boolean {
  const ward = wardOf(turn.state, "deflect");
  if (!ward || (style !== "hand" && style !== "missile")) return false;
  const theirs = attackRoll ?? turn.total(1, 20, "The attacker’s d20");
  const yours = turn.total(1, 20, ward.name);
  turn.say(
    `${ward.name}: your ${yours} against their ${theirs} ${yours > theirs ? "turns it aside" : "fails"}.`,
  );
  return yours > theirs;
}

export function screen(turn: AqTurn, delivery: Delivery, damaging: boolean, attackRoll?: number): Screening {
  const { state, say } = turn;
  const { su } = delivery;
  const screening: Screening = { fate: "lands", halvings: 0, eased: 0 };
  // Neither an attack nor magic: a swallowed poison, say.
  if (su === null && delivery.style === null) return screening;

  const end = (fate: Screening["fate"], text: string): Screening => {
    say(text);
    return { ...screening, fate };
  };
  const blunt = (name: string): void => {
    if (damaging) screening.halvings += 1;
    else screening.eased += EASED_DICE;
    say(`${name} ${damaging ? "halves the damage" : `makes the check ${EASED_DICE} dice easier`}.`);
  };

  const absorption = wardOf(state, "absorption");
  if (absorption && su !== null && su <= absorption.upToSu) {
    return end("stopped", `${absorption.name} swallows the magic, and you gain ${changeSu(state, su)} SU.`);
  }
  const invulnerability = wardOf(state, "invulnerability");
  if (invulnerability && su === null) return end("stopped", `${invulnerability.name} stops the attack.`);
  if (invulnerability) blunt(invulnerability.name);
  const reflection = wardOf(state, "reflection");
  if (reflection && (su === null || su <= reflection.upToSu)) {
    return end("reflected", `${reflection.name} turns it on the attacker.`);
  }
  if (reflection) blunt(reflection.name);
  return deflects(turn, delivery, attackRoll) ? { ...screening, fate: "stopped" } : screening;
}

export function hurtAttacker(turn: AqTurn, { source }: Delivery, amount: number): void {
  const attacker = findFoe(turn.state, source);
  if (attacker) hurtFoe(turn, attacker, amount);
  else turn.say(`The attacker takes ${figure(amount)}.`);
}

type Absorber = { trait: Extract<Trait, { kind: "absorb" }>; effect: Effect };

const allowance = ({ trait, effect }: Absorber): number => trait.amount - trait.fallsBy * effect.elapsed;

export const absorbLeft = (absorber: Absorber): number =>
  Math.max(0, allowance(absorber) - absorber.effect.spent);

function absorb(turn: AqTurn, shape: "aura" | "field", amount: number): number {
  const [strongest] = traitsOf(turn.state.effects, "absorb")
    .filter(({ trait }) => trait.shape === shape)
    .sort((a, b) => allowance(b) - allowance(a));
  const absorbed = strongest ? Math.min(amount, absorbLeft(strongest)) : 0;
  if (!strongest || absorbed === 0) return amount;
  strongest.effect.spent += absorbed;
  turn.say(`${strongest.effect.name} absorbs ${absorbed}.`);
  if (shape === "field" && absorbLeft(strongest) === 0) {
    announceEnd(
      turn,
      endEffects(turn.state, (effect) => effect === strongest.effect),
    );
  }
  return amount - absorbed;
}

/** Returns the damage that reached DP. */
export function soak(turn: AqTurn, delivery: Delivery, full: number): number {
  let amount = delivery.outside ? absorb(turn, "field", full) : full;
  const flame = wardOf(turn.state, "flame");
  if (flame && delivery.su === null && amount > 0) {
    amount = halved(amount);
    turn.say(`${flame.name} halves it to ${amount}.`);
    if (delivery.style === "hand") hurtAttacker(turn, delivery, full);
  }
  amount = absorb(turn, "aura", amount);
  wound(turn, amount);
  return amount;
}
