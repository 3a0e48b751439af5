import { refuse, refuseIf } from "../../refusal.ts";
import { type Arm, GRAPPLE } from "../combat/arm.ts";
import { attack } from "../combat/attack.ts";
import type { Attack } from "../combat/attack-plan.ts";
import { isUp } from "../combat/combatant.ts";
import { letGo, takeUp } from "../combat/hands.ts";
import { whyNoAction } from "../combat/hindrances.ts";
import { opponentsIn, type Scene } from "../combat/scene.ts";
import { traitsOf } from "../core/effect.ts";
import { type AqTurn, type Character, type Weapon, YOU } from "./character.ts";

/** One of the things that the character can attack with just now. */
export interface OwnArm extends Arm {
  kind: "weapon" | "bolt" | "grapple";
}

export type ArmChoice = Pick<OwnArm, "kind" | "name">;

export const OWN_GRAPPLE: OwnArm = { kind: "grapple", ...GRAPPLE };

export const boltName = (spell: string): string => (/bolt$/i.test(spell) ? spell : `${spell} bolt`);

export const armsOf = ({ weapons, effects }: Character): OwnArm[] => [
  ...weapons.map(
    ({ name, style, damage, specialisation }): OwnArm => ({
      kind: "weapon",
      name,
      style,
      damage,
      specialisation,
      wielded: true,
    }),
  ),
  ...traitsOf(effects, "bolt").map(
    ({ trait: { damage, resist }, effect: { name, su } }): OwnArm => ({
      kind: "bolt",
      name: boltName(name),
      style: "missile",
      damage,
      resist,
      su,
    }),
  ),
  OWN_GRAPPLE,
];

export const weaponNamed = ({ weapons }: Character, name: string | null): Weapon | undefined =>
  weapons.find((weapon) => weapon.name === name);

export interface OwnAttack extends Omit<Attack, "attackers" | "arm"> {
  arm: ArmChoice;
  count?: number;
}

export function attackOf(character: Character, { arm: choice, count = 1, ...terms }: OwnAttack): Attack {
  const arm =
    armsOf(character).find(({ kind, name }) => kind === choice.kind && name === choice.name) ??
    refuse("missing", `You have no ${choice.name} to attack with.`);
  return { ...terms, arm, attackers: Array(arm.kind === "grapple" ? 1 : count).fill(YOU) };
}

export function attackWith(turn: AqTurn, move: OwnAttack): string {
  const { state, character } = turn;
  const { target = null, limb = false } = move;
  character.aim = state.melee && { target, limb };
  return attack(turn, attackOf(character, move));
}

/** The last target while it stands, and otherwise the first opponent who does. */
export function likelyAim(scene: Scene, { aim }: Character): NonNullable<Character["aim"]> {
  const standing = opponentsIn(scene).filter(isUp);
  return aim && standing.some(({ id }) => id === aim.target)
    ? aim
    : { target: standing[0]?.id ?? null, limb: false };
}

export function readyWeapon(turn: AqTurn, { name }: { name: string | null }): string {
  const { state, character } = turn;
  refuseIf(whyNoAction(state, character));
  if (name === character.readied) refuse("no-change", "Your hands are like that already.");
  if (name === null) {
    turn.say(`You put your ${character.readied} away.`);
    letGo(turn, character, "weapon");
    return "Put weapon away";
  }
  if (!weaponNamed(character, name)) refuse("missing", `You have no ${name}.`);
  takeUp(turn, character, name);
  return `Ready ${name}`;
}

export function readyShield(turn: AqTurn, { on }: { on: boolean }): string {
  const { state, character } = turn;
  refuseIf(whyNoAction(state, character));
  turn.say(on ? "You ready your shield." : "You put your shield down.");
  if (on) character.shield = true;
  else letGo(turn, character, "shield");
  return "Shield";
}
