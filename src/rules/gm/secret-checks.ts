import { planCheck, type StatCheck } from "../aq/combat/model/checks.ts";
import { isUp } from "../aq/combat/model/combatant.ts";
import { owning, rollingFor, whose } from "../aq/combat/model/sentences.ts";
import { type CheckPlan, chanceOf, rollPlan } from "../aq/core/checks.ts";
import { type Skill } from "../aq/core/skill.ts";
import { refuse } from "../refusal.ts";
import { folded, percent, sameName } from "../words.ts";
import { type Card, cardIn, type Table, type TableContext } from "./table.ts";

export interface SecretCheck {
  who: number[];
  check: StatCheck | { kind: "skill"; name: string };
  dice: number;
  modifier?: number;
}

/** Every skill that anyone in the party has, each once. */
export const skillsIn = ({ party }: Table): Skill[] => [
  ...new Map(party.flatMap(({ skills }) => skills).map((skill) => [folded(skill.name), skill])).values(),
];

/** Its plan, or why this character cannot make it. One who lacks a skill tries it untrained, on the terms of one who has it. */
export function planSecretCheck(
  table: Table,
  card: Card,
  { check, dice, modifier }: SecretCheck,
): CheckPlan | string {
  const isIt = ({ name }: Skill): boolean => "name" in check && sameName(name, check.name);
  const known = skillsIn(table).find(isIt);
  const skill = card.skills.find(isIt) ?? (known && { ...known, rank: 0 });
  const stat = "stat" in check ? check.stat : (card.stacked || !skill?.rank) && skill?.stat;
  if (card.condition === "dead" || (check.kind !== "resist" && !isUp(card))) return `is ${card.condition}`;
  if (stat && !card.stats[stat]) return `has no ${stat} on the card`;
  if ("stat" in check) return planCheck(card, check, dice, { modifier });
  if (!skill || (skill.rank === 0 && skill.extraDice === null)) return `cannot try ${check.name} untrained`;
  return planCheck(card, { kind: "skill", skill }, dice, { modifier });
}

export function checkInSecret(context: TableContext, move: SecretCheck): string {
  const plans = move.who
    .map((who) => cardIn(context.state, who))
    .map((card) => ({ card, plan: planSecretCheck(context.state, card, move) }));
  if (plans.every(({ plan }) => typeof plan === "string"))
    refuse("lacking", "Nobody here can make that check.");
  for (const { card, plan } of plans) {
    if (typeof plan === "string") context.say(`${card.name} ${plan}.`);
    else
      rollPlan(rollingFor(context, card), {
        ...plan,
        name: `${plan.name.startsWith(whose(card)) ? plan.name : owning(card, plan.name)} (${percent(chanceOf(plan))})`,
      });
  }
  return `Secret ${"stat" in move.check ? move.check.stat : move.check.name} check`;
}
