import { type Refusal, refusal, refuse, refuseIf } from "../../../refusal.ts";
import { counted, listed } from "../../../words.ts";
import { endEffects, isSameEffect, ROUNDS_IN } from "../../core/effect.ts";
import { halved } from "../../core/harm.ts";
import { drain } from "../harm/damage.ts";
import { isPoisoned, poisonsIn } from "../harm/poisons.ts";
import { type RollTerms, rollStatCheck } from "../model/checks.ts";
import { type Adventurer, type Combatant } from "../model/combatant.ts";
import { dispel } from "../model/effects.ts";
import { type CombatContext, everyoneIn, type Scene } from "../model/scene.ts";
import { doing, owning } from "../model/sentences.ts";

/** `terms` apply to a poison's check; stress is spent on the first such check only. */
function poisonsAct(context: CombatContext, who: Combatant, terms: RollTerms): void {
  for (const [place, { trait, effect }] of poisonsIn(who).entries()) {
    const { stat, resistDice, loss } = trait;
    if (who.condition === "dead") return;
    const stress = terms.stress && place === 0 && who.kind === "adventurer";
    if (
      resistDice &&
      rollStatCheck(context, who, { kind: "resist", stat }, resistDice, { modifier: terms.modifier, stress })
    ) {
      dispel(context, who, (each) => each === effect);
    } else {
      const current = who.stats[stat]?.current ?? 0;
      drain(context, who, stat, loss === "half" ? current - halved(current) : 1, trait);
    }
  }
}

/** Counts effects down, starts those that were waiting, and ends those that run out. */
function age(context: CombatContext, who: Combatant, rounds: number): void {
  const restarting = who.effects.filter(({ waiting }) => waiting);
  endEffects(who, (effect) => !effect.waiting && restarting.some((next) => isSameEffect(next, effect)));
  for (const effect of who.effects) {
    if (effect.rounds !== null) effect.elapsed += rounds - Number(effect.waiting);
    effect.waiting = false;
    if (effect.traits.some((trait) => trait.kind === "absorb" && trait.shape === "aura")) effect.spent = 0;
  }
  dispel(context, who, (effect) => effect.rounds !== null && effect.elapsed >= effect.rounds);
}

function recover({ say }: CombatContext, who: Adventurer, days: number, resting: boolean): void {
  if (who.condition === "dead") return;
  const recovered = Object.entries(who.stats).flatMap(([stat, score]) => {
    const missing = score.permanent - score.current;
    const points = Math.min(days, resting ? missing : score.mending);
    score.current += points;
    // Rest mends first what only rest can.
    score.mending = resting ? Math.min(score.mending, missing - points) : score.mending - points;
    return points > 0 ? `${stat} to ${score.current}` : [];
  });
  if (recovered.length > 0) say(`${doing(who, "recover")} ${listed(recovered)}.`);
}

/** A round can pass with a consciousness roll owed, as the GM runs the turn order. Nothing longer can. */
export function whyNoTime({ prompts, party }: Scene, rounds: number): Refusal | undefined {
  if (prompts.length > 0)
    return refusal("unanswered", "Answer the open roll first: it belongs to this round.");
  const owing = party.find(({ owed }) => owed === "stay");
  return owing && rounds > 1
    ? refusal("unanswered", `${doing(owing, "owe")} a roll to stay conscious first.`)
    : undefined;
}

/** The GM's modifier holds for all of the time, and stress for its first check only. */
export function elapse(
  context: CombatContext,
  rounds: number,
  { resting = false, ...terms }: RollTerms & { resting?: boolean } = {},
): void {
  const { state } = context;
  refuseIf(whyNoTime(state, rounds));
  const everyone = everyoneIn(state);
  // Poison acts round by round. Once there is none, the rest can pass at a stroke.
  for (let left = rounds; left > 0; ) {
    const step = everyone.some(isPoisoned) ? 1 : left;
    for (const who of everyone) {
      poisonsAct(context, who, { ...terms, stress: terms.stress && left === rounds });
      age(context, who, step);
    }
    left -= step;
  }
  for (const who of state.party)
    if (who.owed === "stay") context.say(`${owning(who, "roll to stay conscious")} is still owed.`);
  for (const who of state.party)
    recover(context, who, Math.floor((state.clock + rounds) / ROUNDS_IN.day), resting);
  state.clock = (state.clock + rounds) % ROUNDS_IN.day;
}

export function passTime(
  context: CombatContext,
  { span, ...terms }: { span: keyof typeof ROUNDS_IN } & RollTerms,
): string {
  if (context.state.melee) refuse("fighting", "In a melee, time passes a round at a time.");
  context.say(`${span === "hour" ? "An" : "A"} ${span} passes.`);
  elapse(context, ROUNDS_IN[span], terms);
  return counted(1, span);
}
