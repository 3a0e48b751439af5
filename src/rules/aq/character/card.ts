import { LIMITS } from "../../limits.ts";
import { editList, type ListEdit } from "../../list.ts";
import { refuse, requireRoom } from "../../refusal.ts";
import { sameName, signed } from "../../words.ts";
import { letGo } from "../combat/hands.ts";
import { whyNoAction } from "../combat/hindrances.ts";
import { changeSu } from "../combat/wounds.ts";
import type { AqTurn, OwnSpell, Priesthood, Skill, Weapon } from "./character.ts";

/* Writing on the character's card by hand. */

export function adjustSu({ character, say }: AqTurn, { by }: { by: number }): string {
  const change = changeSu(character, by);
  const limit = by < 0 ? "it stops at 0" : "that is your maximum";
  if (change === 0) refuse("no-change", `SU stays ${character.su.current}: ${limit}.`);
  say(`SU ${signed(change)}, now ${character.su.current}${change === by ? "" : `: ${limit}`}.`);
  return `SU ${signed(change)}`;
}

export const editGear = (turn: AqTurn, edit: ListEdit): string =>
  editList(turn, turn.character.gear, "gear", edit);

export function setRollUnder({ character, say }: AqTurn, { on }: { on: boolean }): string {
  character.rollUnder = on;
  say(`The consciousness roll now needs your DP or ${on ? "less" : "more, as printed"}.`);
  return "Roll direction";
}

export function setStacked({ character, say }: AqTurn, { on }: { on: boolean }): string {
  character.stacked = on;
  say(`Stacked skills are ${on ? "on" : "off"}.`);
  return "Stacked skills";
}

/** Adds `to`, removes the one named `from`, or replaces one with the other. */
interface NamedEdit<T> {
  from?: string;
  to?: T;
}

function editNamed<T extends { name: string }>(
  { say }: AqTurn,
  list: T[],
  noun: string,
  { from, to }: NamedEdit<T>,
): string {
  const place = from === undefined ? list.length : list.findIndex(({ name }) => name === from);
  if (place < 0) refuse("missing", `You no longer have ${from}.`);
  if (to && list.some(({ name }, other) => other !== place && sameName(name, to.name))) {
    refuse("duplicate", `You have a ${noun} called ${to.name} already.`);
  }
  list.splice(place, 1, ...(to ? [to] : []));
  requireRoom(list.length, LIMITS.listLength, "A character", `${noun}s`);
  const verb = from === undefined ? "Added" : to ? "Changed" : "Removed";
  say(`${verb} the ${noun} ${to?.name ?? from}.`);
  return `${verb} ${to?.name ?? from}`;
}

export const editSkill = (turn: AqTurn, edit: NamedEdit<Skill>): string =>
  editNamed(turn, turn.character.skills, "skill", edit);

export const editSpell = (turn: AqTurn, edit: NamedEdit<OwnSpell>): string =>
  editNamed(turn, turn.character.spells, "spell", edit);

export function editWeapon(turn: AqTurn, edit: NamedEdit<Weapon>): string {
  const { state, character } = turn;
  const label = editNamed(turn, character.weapons, "weapon", edit);
  const isFirst = edit.from === undefined && character.weapons.length === 1 && !whyNoAction(state, character);
  if (edit.to && (isFirst || edit.from === character.readied)) character.readied = edit.to.name;
  else if (edit.from === character.readied) letGo(turn, character, "weapon");
  return label;
}

export function setPriesthood({ character, say }: AqTurn, { priest }: { priest: Priesthood | null }): string {
  const joins = !character.priest;
  character.priest = priest;
  if (!priest) say("You leave the priesthood of Tost.");
  else say(`${joins ? "You join the priests of Tost" : "Your ranks are set"}: ${priest.rank}.`);
  return "Priesthood";
}
