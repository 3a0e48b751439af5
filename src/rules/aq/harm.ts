import { refuse, refuseIf } from "../refusal.ts";
import { landBlow, type Threat } from "./blows.ts";
import {
  type AqTurn,
  type Character,
  type Delivery,
  type Prompt,
  type ResistPrompt,
  whyDead,
} from "./character.ts";
import {
  type CheckPlan,
  planCheck,
  planFoeCheck,
  type RollTerms,
  rollPlan,
  rollResistance,
} from "./checks.ts";
import type { Harm, Resistance } from "./effect.ts";
import { findFoe } from "./opponents.ts";
import { screen } from "./wards.ts";

export const UNAIMED: Delivery = { style: null, su: null, source: null, outside: false };

/** Lands at once if it cannot be resisted. Otherwise it waits on the sheet for its check. */
function threaten(turn: AqTurn, threat: Threat): void {
  const { state } = turn;
  const { name, resist, blow } = threat.harm;
  if (!resist) {
    landBlow(turn, threat, blow);
    return;
  }
  state.prompts.push({ kind: "resist", id: state.nextId++, ...threat });
  const who = threat.victim === "self" ? "You" : (findFoe(state, threat.victim)?.name ?? "The target");
  turn.say(`${who} may resist ${name}: ${Math.max(0, resist.dice - threat.eased)}d6 against ${resist.stat}.`);
}

export function harmOther(
  turn: AqTurn,
  harm: Harm,
  victim: number | null,
  su: number | null,
  halvings = 0,
): void {
  threaten(turn, { harm, victim, delivery: { ...UNAIMED, su }, halvings, eased: 0 });
}

export function harmSelf(turn: AqTurn, harm: Harm, delivery: Delivery, attackRoll?: number): void {
  const { fate, halvings, eased } = screen(turn, delivery, harm.blow.damage !== undefined, attackRoll);
  if (fate === "reflected") harmOther(turn, harm, delivery.source, delivery.su, halvings);
  if (fate === "lands") threaten(turn, { harm, victim: "self", delivery, halvings, eased });
}

const isAfflictedBy = ({ effects }: Character, { blow }: Harm): boolean =>
  effects.some(({ name }) => name === blow.effect?.name);

/** One check a round, and doses do not add up. */
export function poison(turn: AqTurn, harm: Harm): void {
  const { state } = turn;
  if (state.condition === "dead" || isAfflictedBy(state, harm) || state.melee?.dosed.includes(harm.name))
    return;
  state.melee?.dosed.push(harm.name);
  harmSelf(turn, harm, UNAIMED);
}

export function suffer(turn: AqTurn, { harm, delivery }: { harm: Harm; delivery: Delivery }): string {
  const { state } = turn;
  refuseIf(whyDead(state));
  if (delivery.su === null && isAfflictedBy(state, harm)) {
    refuse("duplicate", `${harm.name} has hold of you already, and doses do not add up.`);
  }
  harmSelf(turn, harm, delivery);
  return harm.name;
}

export function takePrompt<K extends Prompt["kind"]>(
  state: Character,
  kind: K,
  id: number,
): Extract<Prompt, { kind: K }> {
  const prompt = state.prompts.find(
    (each): each is Extract<Prompt, { kind: K }> => each.id === id && each.kind === kind,
  );
  if (!prompt) return refuse("missing", "That has been answered already.");
  state.prompts = state.prompts.filter((each) => each !== prompt);
  return prompt;
}

export const resistanceOf = ({ harm }: ResistPrompt): Resistance =>
  harm.resist ?? refuse("missing", `${harm.name} cannot be resisted.`);

/** `theirStat` is the GM's figure, needed when an opponent resists. */
export function planResistance(
  state: Character,
  prompt: ResistPrompt,
  terms: RollTerms,
  theirStat = 0,
): CheckPlan {
  const { stat, dice } = resistanceOf(prompt);
  if (prompt.victim === "self") return planCheck(state, { kind: "resist", stat }, dice - prompt.eased, terms);
  const check = { name: `${stat} resistance`, dice, base: theirStat, modifier: terms.modifier };
  return planFoeCheck(findFoe(state, prompt.victim), "resistDice", check);
}

interface Answer extends RollTerms {
  id: number;
  theirStat?: number;
  /** The GM's word, in place of a roll. */
  resisted?: boolean;
}

function decide(turn: AqTurn, prompt: ResistPrompt, { resisted, theirStat, ...terms }: Answer): boolean {
  const { stat, dice } = resistanceOf(prompt);
  if (resisted !== undefined) return resisted;
  if (prompt.victim === "self") return rollResistance(turn, stat, dice - prompt.eased, terms);
  if (theirStat === undefined) return refuse("missing", `Enter their ${stat}, or the GM’s outcome.`);
  const foe = findFoe(turn.state, prompt.victim);
  if (foe) foe.opponent.stats[stat] = theirStat;
  return rollPlan(turn, planResistance(turn.state, prompt, terms, theirStat));
}

export function resist(turn: AqTurn, answer: Answer): string {
  const prompt = takePrompt(turn.state, "resist", answer.id);
  const { name, blow, lesser } = prompt.harm;
  if (!decide(turn, prompt, answer)) landBlow(turn, prompt, blow);
  else if (resistanceOf(prompt).halves && blow.damage) {
    landBlow(turn, { ...prompt, halvings: prompt.halvings + 1 }, { damage: blow.damage });
  } else if (lesser) landBlow(turn, prompt, lesser);
  else turn.say(`${name} is resisted${blow.reveals ? ", which usually shows" : ""}.`);
  return `Resist ${name}`;
}

/** Fills in what a harm takes from the hit that carried it. */
export const withHitDamage = (harm: Harm, damage: number): Harm =>
  harm.blow.suLoss === "as-damage" ? { ...harm, blow: { ...harm.blow, suLoss: damage } } : harm;
