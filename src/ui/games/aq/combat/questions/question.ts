import { consciousnessChance } from "../../../../../rules/aq/combat/harm/consciousness.ts";
import { planResistance, resistanceOf } from "../../../../../rules/aq/combat/harm/resistance.ts";
import { type RollTerms } from "../../../../../rules/aq/combat/model/checks.ts";
import { type Adventurer } from "../../../../../rules/aq/combat/model/combatant.ts";
import { combatantIn, type Prompt, type Scene } from "../../../../../rules/aq/combat/model/scene.ts";
import { doing, isYou, nameOf } from "../../../../../rules/aq/combat/model/sentences.ts";
import { type CombatMove } from "../../../../../rules/aq/combat/moves.ts";
import { type Stat } from "../../../../../rules/aq/core/stats.ts";
import { figure, joined, percent } from "../../../../../rules/words.ts";
import { describeOdds } from "../describe.ts";

/** A question that dice answer. Its terms, such as the GM's modifier, are settled in a dialog if at all. */
export interface RolledQuestion<M = CombatMove> {
  text: string;
  /** The name of the button that rolls. */
  action: string;
  odds(terms: RollTerms): string;
  move(terms: RollTerms): M;
  /** The stat that may be stressed for it. */
  stressing?: Stat;
  /** For someone else's roll: the stat that it needs, which the GM may not have given, and a word in its place. */
  theirs?: { stat: Stat; known: number | null; ruled(resisted: boolean): M };
  others?: Answer<M>[];
}

export interface Answer<M = CombatMove> {
  name: string;
  caption?: string;
  move: M;
}

/** Something that the rules are waiting for. It takes the place of the main action, and blocks nothing else. */
export type Question<M = CombatMove> =
  RolledQuestion<M> | { text: string; answer: Answer<M>; others: Answer<M>[] };

export function consciousnessQuestion(who: Adventurer): RolledQuestion {
  const { id, dp, owed, rollUnder } = who;
  return {
    text: `${doing(who, "may")} ${owed === "stay" ? "pass out" : "come round"}.`,
    action: owed === "stay" ? "Roll to stay conscious" : "Roll to wake",
    odds: ({ modifier }) =>
      `${percent(consciousnessChance(who, modifier))} · ${dp.current} or ${rollUnder ? "less" : "more"} on a d6`,
    move: ({ modifier }) => ({ type: "rollConsciousness", who: id, modifier }),
  };
}

export function prompted(scene: Scene, prompt: Prompt): Question {
  const { id } = prompt;
  const more = scene.prompts.length > 1 ? ` ${scene.prompts.length - 1} more to come.` : "";
  if (prompt.kind === "hit") {
    return {
      text: `Does ${figure(prompt.total)} hit ${nameOf(combatantIn(scene, prompt.hit.target))}?${more}`,
      answer: { name: "It hits", move: { type: "confirmHit", id, hit: true } },
      others: [{ name: "It misses", move: { type: "confirmHit", id, hit: false } }],
    };
  }
  const { stat } = resistanceOf(prompt);
  const victim = combatantIn(scene, prompt.victim);
  const roll: Pick<RolledQuestion, "odds" | "move"> = {
    odds: (terms) => describeOdds(planResistance(scene, prompt, terms)),
    move: (terms) => ({ type: "resist", id, ...terms }),
  };
  if (isYou(victim))
    return {
      ...roll,
      text: `Resist ${prompt.harm.name} with ${stat}.${more}`,
      action: "Roll to resist",
      stressing: stat,
    };
  return {
    ...roll,
    text: `Does ${nameOf(victim)} resist ${prompt.harm.name}?${more}`,
    action: "Roll their resistance",

    odds: (terms) => joined([victim.kind === "adventurer" && nameOf(victim), roll.odds(terms)]),
    theirs: {
      stat,
      known: victim.stats[stat]?.current ?? null,
      ruled: (resisted) => ({ type: "resist", id, resisted }),
    },
  };
}
