import { refuse } from "../../refusal.ts";
import { describeSum } from "../../sums.ts";
import { fighterOf } from "../bonuses.ts";
import { isStanding, LIFE, type QuestContext } from "../state.ts";
import { endRound, woundEnemy } from "./fight.ts";
import { attackersOf, enemyName, stanceOf, type Term } from "./round.ts";

/** What a table prints for an outright kill. */
export const KILLED = "K";

export type Loss = number | typeof KILLED;

export function takeLosses(context: QuestContext, losses: Record<"theirs" | "yours", Loss>): string {
  const { state, say } = context;
  const { fight } = state;
  const [enemy] = fight ? attackersOf(fight) : [];
  if (!fight?.lookup || !enemy) return refuse("missing", "Make the pick first.");
  const { evading } = fight.lookup;
  const life = state.scores[LIFE];
  const name = enemyName(fight, enemy);
  const { dealt, taken } = stanceOf(state.rules, fighterOf(state), {
    ...fight,
    laser: false,
    dealt: Number(losses.theirs) || 0,
    taken: Number(losses.yours) || 0,
  });
  const words = (loss: Loss, { base, addends }: Term): string =>
    loss === KILLED ? "everything" : describeSum(base, addends);
  if (!evading) woundEnemy(enemy, losses.theirs === KILLED ? enemy.strength : dealt.total);
  life.current = losses.yours === KILLED ? 0 : Math.max(0, life.current - taken.total);
  const theirs = evading
    ? ""
    : `${name} loses ${words(losses.theirs, dealt)}${isStanding(enemy) ? "" : " and is beaten"}. `;
  const away = evading && life.current > 0;
  say(
    `${theirs}You lose ${words(losses.yours, taken)}${away ? ", and get away" : ""}.`,
    losses.yours === 0 ? "hit" : "hurt",
  );
  if (away) fight.left = "escaped";
  delete fight.lookup;
  endRound(context, fight);
  return `Round ${fight.rounds}`;
}
