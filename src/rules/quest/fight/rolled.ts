import { rollNotation } from "../../dice/evaluate.ts";
import { type DiceRequest, type Roll } from "../../dice/roll.ts";
import { clamp } from "../../limits.ts";
import { marking } from "../../narrator.ts";
import { KILLED } from "../../pack/nature.ts";
import { describeAddends } from "../../sums.ts";
import { QUEST_LIMITS } from "../limits.ts";
import { type Fight, type QuestContext, type Wound } from "../state.ts";
import { countDownBoosts } from "./boosts.ts";
import { realChance } from "./chance.ts";
import {
  type FightContext,
  fightContextOf,
  type Harm,
  isOursUp,
  isTheirsUp,
  type RoundState,
  resultOf,
  statsOf,
} from "./context.ts";
import { type Blow, type Landed, ourName, type RoundEvent, type Sentence, theirName } from "./kinds/kind.ts";
import { afterBlow, amountOf, hasDiceIn, hasUpkeep, kindOf, playTurn, woundOf, woundsLeft } from "./round.ts";
import { type Ally, lifeOf, sharesOf } from "./sides.ts";
import { termsAfter } from "./terms.ts";

/* A round with real dice, and writing it on the sheet. */

function changeLife(ally: Ally, to: number): void {
  let loss = lifeOf(ally) - Math.max(0, to);
  const shares = sharesOf(ally);
  for (const [place, pool] of ally.pools.entries()) {
    const share = Math.min(loss, shares[place] as number);
    pool.current -= share;
    loss -= share;
  }
}

export function writeRoundState(
  { state, fight, ours, scores }: FightContext,
  roundState: RoundState,
  wounds: Wound[],
): void {
  if (fight.unhurt) {
    const loss = lifeOf(ours[0] as Ally) - Math.max(0, roundState.ours[0] as number);
    fight.lost = Math.max(0, (fight.lost ?? 0) + loss);
  }
  for (const [place, ally] of ours.entries()) {
    const life = roundState.ours[place] as number;
    if (fight.stun && fight.taken === KILLED && life <= 0 && lifeOf(ally) > ally.floor)
      fight.stunned = [...(fight.stunned ?? []), place];
    else changeLife(ally, life);
  }
  for (const [place, enemy] of fight.enemies.entries()) {
    const life = roundState.theirs[place] as number;
    if (life < 0) enemy.overkill = Math.min(-life, QUEST_LIMITS.damage.max);
    enemy.life = clamp(life, { min: 0, max: enemy.initial });
    enemy.poisoned = roundState.poisoned[place] || undefined;
  }
  const stock = state.scores[scores.stock];
  if (stock && stock.current > 0) stock.current = roundState.stock;

  // Damage that went past 0 still has to be made up before luck can save anyone.
  const last = wounds.findLast(({ enemy }) => enemy === null);
  fight.wounds = wounds.map((wound) => ({
    ...wound,
    spare: wound === last ? Math.max(0, -(roundState.ours[0] as number)) : 0,
  }));
}

const TIMES_WORDS: Partial<Record<number, string>> = {
  0: "ignored",
  0.5: "halved",
  2: "doubled",
  3: "trebled",
};

function workingOf({ addends, times = 1 }: Harm, rolled: number): string {
  const sum = `${rolled} ${describeAddends(addends)}`.trim();
  return rolled > 0 && (addends.length > 0 || times !== 1)
    ? ` (${[sum, times === 1 ? [] : (TIMES_WORDS[times] ?? `× ${times}`)].flat().join(", ")})`
    : "";
}

/** Rolls the damage of an event's blows, and says it. */
export function landEvent(
  context: QuestContext,
  fightContext: FightContext,
  before: RoundState,
  event: RoundEvent,
): [RoundState, Wound[]] {
  const rolls = event.dice.flatMap(({ roll }) => roll ?? []);
  const roll = (request: DiceRequest): Roll => rolls[rolls.push(context.roll(request)) - 1] as Roll;
  const wounds: Wound[] = [];
  let roundState = before;
  const landed = event.blows.map((blow): Landed => {
    const { to, place, harm } = blow;
    const victim = (to === "theirs" ? theirName : ourName)(fightContext, place);
    const rolled = hasDiceIn(harm)
      ? rollNotation(
          marking({ ...context, roll }, { label: "damage" }),
          String(harm.base),
          `Damage to ${victim}`,
        )
      : Number(harm.base);
    const amount = amountOf(blow, roundState, rolled);
    roundState = afterBlow(roundState, blow, amount);
    wounds.push(...woundOf(fightContext, blow, amount));
    return {
      amount,
      working: workingOf(harm, rolled),
      isOut: !(to === "theirs" ? isTheirsUp : isOursUp)(fightContext, roundState, place),
    };
  });
  const told = event.tell(...landed);
  const isKillIgnored = event.blows.some(({ harm }) => harm.base === KILLED && harm.times === 0);
  const { text, tone, headline }: Sentence = isKillIgnored
    ? { text: `${told.text} But the story ignores that kill.`, headline: "A kill is ignored" }
    : told;
  context.say(text, tone, { rolls, ...(headline && { headline }) });
  return [roundState, wounds];
}

/** What a weapon has just cost is gone for good. */
function sap({ state }: QuestContext, fightContext: FightContext): void {
  const { saps } = statsOf(fightContext, fightContext.start).weapon;
  const score = state.scores[fightContext.scores.life];
  if (saps && score && hasUpkeep(fightContext.mode)) score.initial = Math.max(1, score.initial - saps);
}

/** It stops short, with the fight's `lookup` set, if it needs a cell that the table lacks. */
export function rollRound(
  context: QuestContext,
  fight: Fight,
  { table, given = [] }: Partial<Pick<FightContext, "table" | "given">>,
  chance = realChance(context),
): void {
  const fightContext = { ...fightContextOf(context.state, { ...fight, wounds: [] }, table), given };
  const wounds: Wound[] = [];
  let now = fightContext.start;
  const beats = (blow: Blow): boolean =>
    blow.to === "theirs" &&
    termsAfter(fight, fight.rounds).dealt >= 1 &&
    !isTheirsUp(fightContext, afterBlow(now, blow, amountOf(blow, now)), blow.place);
  for (
    let number = 0;
    number < kindOf(fightContext.mode).turns(fightContext) && !resultOf(fightContext, now);
    number++
  ) {
    for (const event of playTurn(
      { context: fightContext, start: fightContext.start, now, number, beats },
      chance,
    )) {
      const [after, fresh] = landEvent(context, fightContext, now, event);
      if (event.lookup) {
        fight.lookup = event.lookup;
        return;
      }
      now = after;
      wounds.push(...fresh);
    }
  }
  writeRoundState({ ...fightContext, fight }, now, woundsLeft(fightContext, now, wounds));
  if (fight.lookup?.evading && isOursUp(fightContext, now, 0)) fight.left = "escaped";
  sap(context, fightContext);
  delete fight.lookup;
  fight.laser = false;
  fight.rounds += 1;
  countDownBoosts(context);
}
