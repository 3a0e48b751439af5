import { clamp, LIMITS } from "../limits.ts";
import { editList, type ListEdit } from "../list.ts";
import { refuse, refuseIf } from "../table.ts";
import { counted, figure, sameName, signed } from "../words.ts";
import {
  type AqTurn,
  type Character,
  type OwnSpell,
  type Pool,
  type Priesthood,
  type Skill,
  type Weapon,
  whyNoAction,
} from "./character.ts";
import { letGo } from "./hands.ts";
import { AQ_LIMITS, type Stat } from "./terms.ts";
import { collapse } from "./wounds.ts";

/* Writing on the character's card by hand. */

export const SUPPLIES = {
  rations: { name: "Rations", range: LIMITS.count },
  cents: { name: "Money in cents", range: AQ_LIMITS.wealth },
  experience: { name: "Experience", range: AQ_LIMITS.wealth },
} as const;
export type Supply = keyof typeof SUPPLIES;

export function adjustSupply({ sheet, say }: AqTurn, { supply, by }: { supply: Supply; by: number }): string {
  const { name, range } = SUPPLIES[supply];
  const next = sheet[supply] + by;
  if (next < 0) refuse("lacking", `${name}: you have only ${figure(sheet[supply])}.`);
  if (next > range.max) refuse("limit", `${name} cannot pass ${figure(range.max)}.`);
  sheet[supply] = next;
  say(`${name} ${signed(by)}, now ${figure(next)}.`);
  return `${name} ${signed(by)}`;
}

export function eatRation({ sheet, say }: AqTurn): string {
  refuseIf(whyNoAction(sheet));
  if (sheet.rations === 0) refuse("lacking", "You have no rations left.");
  sheet.rations -= 1;
  say(`You eat a ration. ${counted(sheet.rations, "ration")} left.`);
  return "Ration";
}

export const editGear = (turn: AqTurn, edit: ListEdit): string =>
  editList(turn, turn.sheet.gear, "gear", edit);

export function correctStat(
  turn: AqTurn,
  { stat, ...to }: { stat: Stat; permanent: number; current: number },
): string {
  const current = Math.min(to.current, to.permanent);
  const mending = clamp(turn.sheet.stats[stat].mending, { min: 0, max: to.permanent - current });
  turn.sheet.stats[stat] = { permanent: to.permanent, current, mending };
  turn.say(`${stat} is corrected to ${current}${current < to.permanent ? ` of ${to.permanent}` : ""}.`);
  if (stat === "HEA" && current === 0) collapse(turn, "dead");
  return `Correct ${stat}`;
}

export function correctSu({ sheet, say }: AqTurn, { su }: { su: Pool }): string {
  sheet.su = { current: Math.min(su.current, su.max), max: su.max };
  sheet.placeholders = sheet.placeholders.filter((each) => each !== "su");
  say(`Corrected to ${sheet.su.current} of ${su.max} SU.`);
  return "Correct SU";
}

export type CombatFigures = Pick<Character, "modifiers" | "defences" | "movement">;

export function correctCombat({ sheet, say }: AqTurn, { figures }: { figures: CombatFigures }): string {
  Object.assign(sheet, figures);
  sheet.placeholders = sheet.placeholders.filter((each) => each !== "combat");
  say("Modifiers, defences and movement are set.");
  return "Combat figures";
}

export function setRollUnder({ sheet, say }: AqTurn, { on }: { on: boolean }): string {
  sheet.rollUnder = on;
  say(`The consciousness roll now needs your DP or ${on ? "less" : "more, as printed"}.`);
  return "Roll direction";
}

export function setStacked({ sheet, say }: AqTurn, { on }: { on: boolean }): string {
  sheet.stacked = on;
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
  const verb = from === undefined ? "Added" : to ? "Changed" : "Removed";
  say(`${verb} the ${noun} ${to?.name ?? from}.`);
  return `${verb} ${to?.name ?? from}`;
}

export const editSkill = (turn: AqTurn, edit: NamedEdit<Skill>): string =>
  editNamed(turn, turn.sheet.skills, "skill", edit);

export const editSpell = (turn: AqTurn, edit: NamedEdit<OwnSpell>): string =>
  editNamed(turn, turn.sheet.spells, "spell", edit);

export function editWeapon(turn: AqTurn, edit: NamedEdit<Weapon>): string {
  const { sheet } = turn;
  const label = editNamed(turn, sheet.weapons, "weapon", edit);
  const isFirst = edit.from === undefined && sheet.weapons.length === 1 && !whyNoAction(sheet);
  if (edit.to && (isFirst || edit.from === sheet.readied)) sheet.readied = edit.to.name;
  else if (edit.from === sheet.readied) letGo(turn, "weapon");
  return label;
}

export function setPriesthood({ sheet, say }: AqTurn, { priest }: { priest: Priesthood | null }): string {
  const joins = !sheet.priest;
  sheet.priest = priest;
  if (!priest) say("You leave the priesthood of Tost.");
  else say(`${joins ? "You join the priests of Tost" : "Your ranks are set"}: ${priest.rank}.`);
  return "Priesthood";
}
