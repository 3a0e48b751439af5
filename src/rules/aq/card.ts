import { clamp, LIMITS } from "../limits.ts";
import { editList, type ListEdit } from "../list.ts";
import { refuse, refuseIf } from "../refusal.ts";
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

export function adjustSupply({ state, say }: AqTurn, { supply, by }: { supply: Supply; by: number }): string {
  const { name, range } = SUPPLIES[supply];
  const next = state[supply] + by;
  if (next < 0) refuse("lacking", `${name}: you have only ${figure(state[supply])}.`);
  if (next > range.max) refuse("limit", `${name} cannot pass ${figure(range.max)}.`);
  state[supply] = next;
  say(`${name} ${signed(by)}, now ${figure(next)}.`);
  return `${name} ${signed(by)}`;
}

export function eatRation({ state, say }: AqTurn): string {
  refuseIf(whyNoAction(state));
  if (state.rations === 0) refuse("lacking", "You have no rations left.");
  state.rations -= 1;
  say(`You eat a ration. ${counted(state.rations, "ration")} left.`);
  return "Ration";
}

export const editGear = (turn: AqTurn, edit: ListEdit): string =>
  editList(turn, turn.state.gear, "gear", edit);

export function correctStat(
  turn: AqTurn,
  { stat, ...to }: { stat: Stat; permanent: number; current: number },
): string {
  const current = Math.min(to.current, to.permanent);
  const mending = clamp(turn.state.stats[stat].mending, { min: 0, max: to.permanent - current });
  turn.state.stats[stat] = { permanent: to.permanent, current, mending };
  turn.say(`${stat} is corrected to ${current}${current < to.permanent ? ` of ${to.permanent}` : ""}.`);
  if (stat === "HEA" && current === 0) collapse(turn, "dead");
  return `Correct ${stat}`;
}

export function correctSu({ state, say }: AqTurn, { su }: { su: Pool }): string {
  state.su = { current: Math.min(su.current, su.max), max: su.max };
  state.placeholders = state.placeholders.filter((each) => each !== "su");
  say(`Corrected to ${state.su.current} of ${su.max} SU.`);
  return "Correct SU";
}

export type CombatFigures = Pick<Character, "modifiers" | "defences" | "movement">;

export function correctCombat({ state, say }: AqTurn, { figures }: { figures: CombatFigures }): string {
  Object.assign(state, figures);
  state.placeholders = state.placeholders.filter((each) => each !== "combat");
  say("Modifiers, defences and movement are set.");
  return "Combat figures";
}

export function setRollUnder({ state, say }: AqTurn, { on }: { on: boolean }): string {
  state.rollUnder = on;
  say(`The consciousness roll now needs your DP or ${on ? "less" : "more, as printed"}.`);
  return "Roll direction";
}

export function setStacked({ state, say }: AqTurn, { on }: { on: boolean }): string {
  state.stacked = on;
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
  editNamed(turn, turn.state.skills, "skill", edit);

export const editSpell = (turn: AqTurn, edit: NamedEdit<OwnSpell>): string =>
  editNamed(turn, turn.state.spells, "spell", edit);

export function editWeapon(turn: AqTurn, edit: NamedEdit<Weapon>): string {
  const { state } = turn;
  const label = editNamed(turn, state.weapons, "weapon", edit);
  const isFirst = edit.from === undefined && state.weapons.length === 1 && !whyNoAction(state);
  if (edit.to && (isFirst || edit.from === state.readied)) state.readied = edit.to.name;
  else if (edit.from === state.readied) letGo(turn, "weapon");
  return label;
}

export function setPriesthood({ state, say }: AqTurn, { priest }: { priest: Priesthood | null }): string {
  const joins = !state.priest;
  state.priest = priest;
  if (!priest) say("You leave the priesthood of Tost.");
  else say(`${joins ? "You join the priests of Tost" : "Your ranks are set"}: ${priest.rank}.`);
  return "Priesthood";
}
