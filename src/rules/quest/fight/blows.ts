import { endBoosts } from "../bonuses.ts";
import { type Enemy, type Fight, type QuestTurn } from "../state.ts";

/* What the two kinds of round have in common. */

export function woundEnemy(enemy: Enemy, amount: number): void {
  if (amount > enemy.strength) enemy.overkill = amount - enemy.strength;
  enemy.strength = Math.max(0, enemy.strength - amount);
}

export function endRound(turn: QuestTurn, fight: Fight): void {
  fight.laser = false;
  fight.rounds += 1;
  for (const boost of turn.state.boosts) if (boost.rounds !== null) boost.rounds -= 1;
  endBoosts(turn, ({ rounds }) => rounds === 0);
}
