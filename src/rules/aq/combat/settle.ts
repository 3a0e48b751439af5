import { isInPlay, isUp } from "./combatant.ts";
import { settleHolds } from "./holds.ts";
import { isAfflictedBy } from "./resistance.ts";
import { type CombatTurn, combatantIn, everyoneIn, type Prompt, type Scene } from "./scene.ts";
import { settleHealth } from "./wounds.ts";

/** Whether any answer to it could still change anything. */
function stillMatters(scene: Scene, prompt: Prompt): boolean {
  const who = prompt.kind === "hit" ? prompt.hit.target : prompt.victim;
  const subject = combatantIn(scene, who);
  if (subject.id !== who || !isInPlay(subject)) return false;
  if (prompt.kind === "hit")
    return prompt.hit.damage !== null || isUp(combatantIn(scene, prompt.hit.delivery.source));
  return prompt.delivery.su !== null || !isAfflictedBy(subject, prompt.harm);
}

/** Ends whatever has lost its cause. Any game that is built on combat calls this after every move. */
export function settle(turn: CombatTurn): void {
  const { state } = turn;
  for (const who of everyoneIn(state)) settleHealth(turn, who);
  settleHolds(turn);
  state.prompts = state.prompts.filter((prompt) => stillMatters(state, prompt));
}
