import { sum } from "../../dice/roll.ts";
import { clamp } from "../../limits.ts";
import { refuse } from "../../refusal.ts";
import { QUEST_LIMITS, usualTaken } from "../rule-set.ts";
import { rollTest, scoreAt } from "../scores.ts";
import { LIFE, type QuestContext, type QuestState, type Wound } from "../state.ts";

export type WoundSide = "dealt" | "taken";

export interface WoundOffer {
  /** The score to test. */
  index: number;
  wound: Wound;
  lucky: number;
  unlucky: number;
}

/** A wound of unusual size shifts by as much as an ordinary one would. */
export function woundOffer({ rules, fight, declared }: QuestState, side: WoundSide): WoundOffer | undefined {
  const test = rules.woundTest;
  const wound = fight?.wounds.findLast(({ enemy }) => (enemy === null) === (side === "taken"));
  const { lucky = null, unlucky = null } = test?.[side] ?? {};
  if (!test || !wound || declared || lucky === null || unlucky === null) return undefined;
  const usual = side === "taken" ? usualTaken(rules) : rules.damage;
  const shifted = (ordinary: number): number => Math.max(0, wound.amount + ordinary - usual);
  return {
    index: rules.scores.findIndex(({ name }) => name === test.score),
    wound,
    lucky: shifted(lucky),
    unlucky: shifted(unlucky),
  };
}

export function testWound(context: QuestContext, { side }: { side: WoundSide }): string {
  const { state } = context;
  const offer = woundOffer(state, side);
  if (!offer || !state.fight) return refuse("missing", "There is no fresh wound to test.");
  const { wound } = offer;
  const amount = rollTest(context, offer.index) ? offer.lucky : offer.unlucky;
  const extra = amount - wound.amount;
  const enemy = wound.enemy === null ? undefined : state.fight.enemies[wound.enemy];
  const others = state.fight.wounds.filter((each) => each !== wound);
  if (enemy) {
    enemy.strength = clamp(enemy.strength - extra, { min: 0, max: enemy.initial });
  } else {
    // Damage that went past 0 still has to be made up before luck can save anyone.
    const { score, cap } = scoreAt(state, LIFE);
    const before = score.current + wound.amount;
    const life = score.current - sum(state.fight.wounds.map(({ spare }) => spare)) - extra;
    score.current = clamp(life, { min: 0, max: clamp(before, { min: cap, max: QUEST_LIMITS.score.max }) });
    if (wound.parting && life > 0) state.fight.left = "escaped";
    const next = others.findLast((each) => each.enemy === null);
    for (const each of others) each.spare = each === next ? Math.max(0, -life) : 0;
  }
  state.fight.wounds = others;
  context.say(`The wound you ${enemy ? "dealt" : "took"} is ${amount} instead of ${wound.amount}.`);
  return "Test the wound";
}
