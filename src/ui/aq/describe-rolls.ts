import { type CheckPlan, chanceOf, targetOf } from "../../rules/aq/core/checks.ts";
import { type Resistance } from "../../rules/aq/core/harm.ts";
import { figure, percent } from "../../rules/words.ts";

export const describeResistance = ({ dice, stat, halves }: Resistance): string =>
  `${dice}d6 ${stat} ${halves ? "halves it" : "resists"}`;

export const describeOdds = (plan: CheckPlan): string =>
  `${plan.dice}d6 against ${figure(targetOf(plan))} · ${percent(chanceOf(plan))}`;
