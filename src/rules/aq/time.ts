import { refuse } from "../refusal.ts";
import { counted, listed } from "../words.ts";
import { describeSpan } from "./blows.ts";
import type { AqTurn, Character } from "./character.ts";
import { type RollTerms, rollResistance } from "./checks.ts";
import { addEffect, type Effect, type EffectPlan, endEffects, type Resistance, traitsOf } from "./effect.ts";
import { announceEnd } from "./hands.ts";
import { foeOf, opponentsOf } from "./opponents.ts";
import { ROUNDS_IN, STATS } from "./terms.ts";
import { halved } from "./wards.ts";
import { drain } from "./wounds.ts";

export const isPoisoned = ({ effects, condition }: Character): boolean =>
  condition !== "dead" && traitsOf(effects, "per-round").length > 0;

/** The check that the next round calls for, if a poison can be thrown off. */
export function poisonCheck(character: Character): Resistance | undefined {
  const trait = traitsOf(character.effects, "per-round").find(({ trait }) => trait.resistDice)?.trait;
  return trait?.resistDice && isPoisoned(character)
    ? { stat: trait.stat, dice: trait.resistDice }
    : undefined;
}

/** `terms` apply to a poison's check; stress is spent on the first such check only. */
function poisonsAct(turn: AqTurn, terms: RollTerms): void {
  const { state } = turn;
  let { stress } = terms;
  const checksFirst = traitsOf(state.effects, "per-round").sort(
    (a, b) => (b.trait.resistDice ?? 0) - (a.trait.resistDice ?? 0),
  );
  for (const { trait, effect } of checksFirst) {
    if (state.condition === "dead") return;
    if (trait.resistDice) {
      const resisted = rollResistance(turn, trait.stat, trait.resistDice, { ...terms, stress });
      stress = false;
      if (resisted) {
        announceEnd(
          turn,
          endEffects(state, (each) => each === effect),
        );
        continue;
      }
    }
    const { current } = state.stats[trait.stat];
    drain(turn, trait.stat, trait.loss === "half" ? current - halved(current) : 1, trait);
  }
}

/** Counts effects down, starts those that were waiting, and returns the names of those that ran out. */
function age(bearer: { effects: Effect[] }, rounds: number): string[] {
  const restarting = bearer.effects.filter(({ waiting }) => waiting).map(({ name }) => name);
  endEffects(bearer, ({ name, waiting }) => !waiting && restarting.includes(name));
  for (const effect of bearer.effects) {
    if (effect.rounds !== null) effect.elapsed += rounds - Number(effect.waiting);
    effect.waiting = false;
    if (effect.traits.some((trait) => trait.kind === "absorb" && trait.shape === "aura")) effect.spent = 0;
  }
  return endEffects(bearer, (effect) => effect.rounds !== null && effect.elapsed >= effect.rounds);
}

function recover({ state, say }: AqTurn, days: number, resting: boolean): void {
  if (state.condition === "dead") return;
  const recovered = STATS.flatMap((stat) => {
    const score = state.stats[stat];
    const missing = score.permanent - score.current;
    const points = Math.min(days, resting ? missing : score.mending);
    score.current += points;
    // Rest mends first what only rest can.
    score.mending = resting ? Math.min(score.mending, missing - points) : score.mending - points;
    return points > 0 ? `${stat} to ${score.current}` : [];
  });
  if (recovered.length > 0) say(`You recover ${listed(recovered)}.`);
}

export function elapse(
  turn: AqTurn,
  rounds: number,
  { resting = false, ...terms }: RollTerms & { resting?: boolean } = {},
): void {
  const { state } = turn;
  if (state.prompts.length > 0) refuse("unanswered", "Answer the open roll first: it belongs to this round.");
  // Poison acts round by round. Once there is none, the rest can pass at a stroke.
  for (let left = rounds; left > 0; ) {
    const step = isPoisoned(state) ? 1 : left;
    poisonsAct(turn, left === rounds ? terms : {});
    announceEnd(turn, age(state, step));
    for (const { opponent, name } of opponentsOf(state)) {
      announceEnd(
        turn,
        age(opponent, step).map((effect) => `${effect} on ${name}`),
      );
    }
    left -= step;
  }
  recover(turn, Math.floor((state.clock + rounds) / ROUNDS_IN.day), resting);
  state.clock = (state.clock + rounds) % ROUNDS_IN.day;
}

export function passTime(
  turn: AqTurn,
  { span, ...terms }: { span: keyof typeof ROUNDS_IN } & RollTerms,
): string {
  if (turn.state.melee) refuse("fighting", "In a melee, time passes a round at a time.");
  turn.say(`${span === "hour" ? "An" : "A"} ${span} passes.`);
  elapse(turn, ROUNDS_IN[span], terms);
  return counted(1, span);
}

export function startEffect({ state, say }: AqTurn, { effect }: { effect: EffectPlan }): string {
  addEffect(state, effect);
  say(`${effect.name} begins, ${describeSpan(effect, false)}.`);
  return effect.name;
}

/** An antidote, a cure or the GM's word. `on` is an opponent; without it, the character. */
export function endEffect(turn: AqTurn, { name, on }: { name: string; on?: number }): string {
  const bearer = on === undefined ? turn.state : foeOf(turn.state, on).opponent;
  const ended = endEffects(bearer, (effect) => effect.name === name);
  if (ended.length === 0) refuse("missing", `${name} has ended already.`);
  announceEnd(turn, ended);
  return `End ${name}`;
}
