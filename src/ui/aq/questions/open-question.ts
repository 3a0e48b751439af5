import type { Character } from "../../../rules/aq/character/character.ts";
import { YOU } from "../../../rules/aq/character/character.ts";
import type { Check } from "../../../rules/aq/character/checks.ts";
import { planCheck } from "../../../rules/aq/character/checks.ts";
import type { AqMove } from "../../../rules/aq/character/moves.ts";
import type { RollTerms } from "../../../rules/aq/combat/checks.ts";
import { consciousnessChance } from "../../../rules/aq/combat/consciousness.ts";
import { whyNotAwake } from "../../../rules/aq/combat/hindrances.ts";
import { planEscape } from "../../../rules/aq/combat/holds.ts";
import { planResistance, resistanceOf } from "../../../rules/aq/combat/resistance.ts";
import type { Prompt, Scene } from "../../../rules/aq/combat/scene.ts";
import { combatantIn, holdOn } from "../../../rules/aq/combat/scene.ts";
import { whyNoStress } from "../../../rules/aq/combat/stress.ts";
import { isYou, nameOf } from "../../../rules/aq/combat/voice.ts";
import type { Stat } from "../../../rules/aq/core/stats.ts";
import { figure, percent } from "../../../rules/words.ts";
import { describeOdds } from "../describe-rolls.ts";

/** A question that dice answer. Its terms, such as the GM's modifier, are settled in a dialog if at all. */
export interface RolledQuestion {
  text: string;
  /** The name of the button that rolls. */
  action: string;
  odds(terms: RollTerms): string;
  move(terms: RollTerms): AqMove;
  /** The stat that may be stressed for it. */
  stressing?: Stat;
  /** For an opponent's roll: the stat that it needs, which the GM may not have given, and the GM's word in its place. */
  theirs?: { stat: Stat; known: number | null; ruled(resisted: boolean): AqMove };
  other?: Answer;
}

export interface Answer {
  name: string;
  caption?: string;
  move: AqMove;
}

/** Something that the rules are waiting for. It takes the place of Attack, and blocks nothing else. */
export type Question = RolledQuestion | { text: string; answer: Answer; other: Answer };

function consciousness(scene: Scene, character: Character): Question {
  const { dp, owed, rollUnder } = character;
  const canStress = owed === "stay" && !whyNoStress(scene, character, "HEA");
  return {
    text: owed === "stay" ? "You may pass out." : "You may come round.",
    action: owed === "stay" ? "Roll to stay conscious" : "Roll to wake",
    odds: ({ modifier }) =>
      `${percent(consciousnessChance(character, modifier))} · ${dp.current} or ${rollUnder ? "less" : "more"} on a d6`,
    move: ({ modifier }) => ({ type: "rollConsciousness", who: YOU, modifier }),
    other: canStress
      ? { name: "Stress HEA", caption: "−1 for good", move: { type: "stressToStayConscious", who: YOU } }
      : undefined,
  };
}

function prompted(scene: Scene, prompt: Prompt): Question {
  const { id } = prompt;
  const more = scene.prompts.length > 1 ? ` ${scene.prompts.length - 1} more to come.` : "";
  if (prompt.kind === "hit") {
    return {
      text: `Does ${figure(prompt.total)} hit ${nameOf(combatantIn(scene, prompt.hit.target))}?${more}`,
      answer: { name: "It hits", move: { type: "confirmHit", id, hit: true } },
      other: { name: "It misses", move: { type: "confirmHit", id, hit: false } },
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
    theirs: {
      stat,
      known: victim.stats[stat]?.current ?? null,
      ruled: (resisted) => ({ type: "resist", id, resisted }),
    },
  };
}

const breakingFree = (scene: Scene, character: Character): Question => ({
  text: "You can only try to break free.",
  action: "Break free",
  odds: ({ modifier }) => describeOdds(planEscape(scene, character, { modifier })),
  move: ({ modifier }) => ({ type: "breakFree", who: YOU, modifier }),
});

function defaulting(
  character: Character,
  { skill, dice, modifier }: Character["failedSkills"][number],
): Question {
  const check: Check = { kind: "default", skill };
  return {
    text: `${skill.name} can fall back on ${skill.stat}.`,
    answer: {
      name: `Default to ${skill.stat}`,
      caption: describeOdds(planCheck(character, check, dice, { modifier })),
      move: { type: "rollCheck", check, dice, modifier },
    },
    other: { name: "Let it fail", move: { type: "waiveDefault", name: skill.name } },
  };
}

/** The most pressing of the rolls and answers that the character is waiting for. */
export function openQuestion(scene: Scene, character: Character): Question | undefined {
  const prompt = character.owed === "stay" ? undefined : scene.prompts[0];
  if (prompt) return prompted(scene, prompt);
  if (character.owed) return consciousness(scene, character);
  if (holdOn(scene, YOU) && !whyNotAwake(character)) return breakingFree(scene, character);
  const [failed] = character.failedSkills;
  return failed && defaulting(character, failed);
}
