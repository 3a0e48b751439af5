import { refuse, refuseIf } from "../../refusal.ts";
import { describeSum } from "../../sums.ts";
import { figure } from "../../words.ts";
import { type Who } from "../core/effect.ts";
import { gmAddend } from "../core/modifier.ts";
import { landBlow } from "./blows.ts";
import { rollStatCheck } from "./check-rolls.ts";
import { type RollTerms } from "./checks.ts";
import { type Adventurer, isInPlay } from "./combatant.ts";
import { keepsSenses } from "./consciousness.ts";
import { whyNotAwake } from "./hindrances.ts";
import { landHit } from "./hits.ts";
import { ESCAPE, endHold, escapeDice, holdOrRefuse } from "./holds.ts";
import { isAfflictedBy, resistanceOf } from "./resistance.ts";
import { type CombatTurn, combatantIn, type Prompt, type Scene } from "./scene.ts";
import { spendStress } from "./stress.ts";
import { doing, isYou, rollingFor } from "./voice.ts";
import { collapse } from "./wounds.ts";

/* The moves that answer an open question. */

function takePrompt<K extends Prompt["kind"]>(
  scene: Scene,
  kind: K,
  id: number,
): Extract<Prompt, { kind: K }> {
  const prompt = scene.prompts.find(
    (each): each is Extract<Prompt, { kind: K }> => each.id === id && each.kind === kind,
  );
  if (!prompt) return refuse("missing", "That has been answered already.");
  scene.prompts = scene.prompts.filter((each) => each !== prompt);
  return prompt;
}

const owing = ({ party }: Scene, who: number): Adventurer =>
  party.find(({ id, owed }) => id === who && owed) ?? refuse("missing", "No consciousness roll is owed.");

export function rollConsciousness(
  turn: CombatTurn,
  { who, modifier = 0 }: { who: number; modifier?: number },
): string {
  const roller = owing(turn.state, who);
  const waking = roller.owed === "wake";
  const label = waking ? "Roll to wake" : "Roll to stay conscious";
  const face = rollingFor(turn, roller).total(1, 6, label);
  const passed = keepsSenses(roller, face, modifier);
  const rolled = describeSum(face, [gmAddend(roller.rollUnder ? -modifier : modifier)]);
  const stays = `${doing(roller, "stay")} ${waking ? "out" : "conscious"}`;
  const result = passed !== waking ? ` ${stays}.` : passed ? ` ${doing(roller, "wake")}.` : "";
  turn.say(
    `Rolled ${rolled}, needing ${roller.dp.current} or ${roller.rollUnder ? "less" : "more"}.${result}`,
    passed ? "success" : "failure",
  );
  roller.owed = null;
  if (passed) roller.condition = "conscious";
  else collapse(turn, roller, "unconscious");
  return label;
}

export function stressToStayConscious(turn: CombatTurn, { who }: { who: number }): string {
  const roller = owing(turn.state, who);
  if (roller.owed !== "stay") refuse("missing", "No roll to stay conscious is owed.");
  spendStress(turn, roller, "HEA");
  roller.owed = null;
  turn.say(`${doing(roller, "stay")} conscious, with no roll.`);
  return "Stress HEA";
}

interface Answer extends RollTerms {
  id: number;
  /** The GM's word, in place of a roll. */
  resisted?: boolean;
}

export function resist(turn: CombatTurn, { id, resisted, ...terms }: Answer): string {
  const threat = takePrompt(turn.state, "resist", id);
  const victim = combatantIn(turn.state, threat.victim);
  const { name, blow, lesser } = threat.harm;
  const { stat, dice, halves } = resistanceOf(threat);
  if (!(resisted ?? rollStatCheck(turn, victim, { kind: "resist", stat }, dice - threat.eased, terms))) {
    landBlow(turn, victim, threat, blow);
  } else if (halves && blow.damage) {
    landBlow(turn, victim, { ...threat, halvings: threat.halvings + 1 }, { damage: blow.damage });
  } else if (lesser) landBlow(turn, victim, threat, lesser);
  else if (isAfflictedBy(victim, threat.harm))
    turn.say(`This ${name} is resisted, but the earlier one goes on.`);
  else turn.say(`${name} is resisted${blow.reveals ? ", which usually shows" : ""}.`);
  return `Resist ${name}`;
}

/** The GM's answer to an attack on a secret defence value. It holds for every other of that total on that defence. */
export function confirmHit(turn: CombatTurn, { id, hit }: { id: number; hit: boolean }): string {
  const { state } = turn;
  const first = takePrompt(state, "hit", id);
  const { target, delivery } = first.hit;
  const alike = state.prompts.filter(
    (each) =>
      each.kind === "hit" &&
      each.total === first.total &&
      target !== null &&
      each.hit.target === target &&
      each.hit.delivery.style === delivery.style,
  );
  turn.say(`The GM says ${figure(first.total)} ${hit ? "hits" : "misses"}.`, hit ? "hit" : undefined);
  for (const prompt of [first, ...alike.map((each) => takePrompt(state, "hit", each.id))])
    if (hit && isInPlay(combatantIn(state, target))) landHit(turn, prompt.hit);
  return hit ? "Hit" : "Miss";
}

/** `escapes` is the GM's word, in place of a roll. */
export function breakFree(
  turn: CombatTurn,
  { who, escapes, ...terms }: { who: Who; escapes?: boolean } & RollTerms,
): string {
  const held = combatantIn(turn.state, who);
  refuseIf(whyNotAwake(held));
  const hold = holdOrRefuse(turn.state, held);
  if (escapes ?? rollStatCheck(turn, held, ESCAPE, escapeDice(hold), terms)) {
    endHold(turn.state, hold);
    turn.say(`${doing(held, "break")} free.`);
  } else {
    hold.failedTries += 1;
    turn.say(`${doing(held, "are")} still held, and the next try is a die harder.`);
  }
  return isYou(held) ? "Break free" : "Their escape";
}
