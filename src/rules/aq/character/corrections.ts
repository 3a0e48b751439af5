import { type Difference, sayCorrected, withSameLoss } from "../../correction.ts";
import { refuse } from "../../refusal.ts";
import { conditionAt } from "../combat/harm/consciousness.ts";
import { collapse, SAFE_DP } from "../combat/harm/damage.ts";
import { type OwnCondition, statValue } from "../combat/model/combatant.ts";
import { styleDifferences } from "../combat/model/creature.ts";
import { type Pool, type Stat, type StatScore } from "../core/stats.ts";
import { type AqContext, type Character } from "./character.ts";

/* The GM's word on a figure. Each move names only what the player typed, and the rest follows from that. */

/** Gives whether it was a placeholder until now. */
function confirmFigure(character: Character, name: Character["placeholders"][number]): boolean {
  const { placeholders } = character;
  character.placeholders = placeholders.filter((each) => each !== name);
  return placeholders.includes(name);
}

/** A placeholder grows into its real maximum. A real figure stays where it is, if it still fits. */
export function correctedPool(character: Character, name: "dp" | "su", to: Partial<Pool>): Pool {
  const { current, max: oldMax } = character[name];
  const { max = oldMax } = to;
  const grows = character.placeholders.includes(name) && current >= 0 && max > oldMax;
  return {
    current: Math.min(to.current ?? (grows ? withSameLoss(current, oldMax, max) : current), max),
    max,
  };
}

const poolDifferences = (before: Pool, after: Pool): Difference[] => [
  ["maximum", before.max, after.max],
  ["current", before.current, after.current],
];

export function correctHealth(
  context: AqContext,
  { condition, dp: to }: { dp: Partial<Pool>; condition?: OwnCondition },
): string {
  const { character } = context;
  const dp = correctedPool(character, "dp", to);
  if (dp.current < 0 && condition && condition !== "dead")
    refuse("dead", "Below 0 DP is death. Correct Current DP too.");
  const becomes = dp.current < 0 ? "dead" : (condition ?? conditionAt(character, to.current));
  if (becomes !== "dead" && statValue(character, "HEA") === 0) {
    refuse("dead", "HEA 0 is death. Correct HEA, or end what lowers it, first.");
  }
  const differences: Difference[] = [
    ...poolDifferences(character.dp, dp),
    ["condition", character.condition, becomes],
  ];
  sayCorrected(context, "DP", differences, confirmFigure(character, "dp"));
  character.dp = dp;
  if (becomes !== character.condition) {
    Object.assign(character, { condition: "conscious", owed: null });
    if (becomes !== "conscious") collapse(context, character, becomes);
  }
  if (dp.current >= SAFE_DP) character.owed = null;
  return "Correct DP";
}

export function correctSu(context: AqContext, { su: to }: { su: Partial<Pool> }): string {
  const { character } = context;
  const su = correctedPool(character, "su", to);
  sayCorrected(context, "SU", poolDifferences(character.su, su), confirmFigure(character, "su"));
  character.su = su;
  return "Correct SU";
}

type StatCorrection = Partial<Pick<StatScore, "permanent" | "current">>;

/** What has been drained stays drained, short of taking the last point. */
export function correctedStat(
  score: StatScore,
  { permanent = score.permanent, ...to }: StatCorrection,
): StatScore {
  const follows = Math.max(
    Math.min(1, score.current),
    withSameLoss(score.current, score.permanent, permanent),
  );
  const current = Math.min(to.current ?? follows, permanent);
  return { permanent, current, mending: Math.min(score.mending, permanent - current) };
}

export function correctStat(context: AqContext, { stat, ...to }: { stat: Stat } & StatCorrection): string {
  const { character } = context;
  const before = character.stats[stat];
  const wasLifeless = statValue(character, "HEA") === 0;
  const after = correctedStat(before, to);
  character.stats[stat] = after;
  sayCorrected(context, stat, [
    ["permanent", before.permanent, after.permanent],
    ["current", before.current, after.current],
  ]);
  if (wasLifeless && statValue(character, "HEA") > 0 && character.dp.current >= 0) {
    character.condition = "conscious";
    context.say("You live after all.");
  }
  return `Correct ${stat}`;
}

export type CombatFigures = Pick<Character, "modifiers" | "defences" | "movement">;

export function correctCombat(context: AqContext, { figures }: { figures: CombatFigures }): string {
  const { character } = context;
  const differences: Difference[] = [
    ...styleDifferences(character, figures),
    ["movement", character.movement, figures.movement],
  ];
  sayCorrected(context, "your combat figures", differences, confirmFigure(character, "combat"));
  Object.assign(character, figures);
  return "Combat figures";
}
