import { type Marks, type Roll, rollTotal } from "../../dice/roll.ts";
import { copyOf } from "../../edits.ts";
import { marking, type Tone } from "../../narrator.ts";
import { refuse, refuseIf } from "../../refusal.ts";
import { describeAddends, describeSum } from "../../sums.ts";
import { capitalised, counted, listed } from "../../words.ts";
import { endBoosts, fighterOf } from "../bonuses.ts";
import { type RuleSet, usualTaken } from "../rule-set.ts";
import {
  type Enemy,
  endingOf,
  FIGHTING,
  type Fight,
  type FightSetup,
  fightOutcome,
  isFighting,
  isStanding,
  LIFE,
  type QuestContext,
  type QuestState,
  type Wound,
  whyOver,
} from "../state.ts";
import { rememberFight } from "./known-fights.ts";
import { isDeadlocked, worstRound } from "./odds.ts";
import { attackersOf, enemyName, loserOf, POWER_DICE, powerOf, stanceOf, type Term } from "./round.ts";
import { makePick } from "./table.ts";

/** A fight that is nearly a stalemate could otherwise fill the journal from one tap. */
const MOST_ROUNDS_AT_ONCE = 100;

export const enemyNames = (fight: FightSetup): string =>
  listed(fight.enemies.map((enemy) => enemyName(fight, enemy)));

export function fightInProgress(state: QuestState): Fight {
  refuseIf(whyOver(state));
  if (!state.fight || !isFighting(state)) return refuse("missing", "No fight is in progress.");
  return state.fight;
}

export function startFight(context: QuestContext, { setup }: { setup: FightSetup }): string {
  const { state } = context;
  refuseIf(whyOver(state));
  if (isFighting(state)) refuse("fighting", "Finish or stop this fight first.");
  state.fight = { ...copyOf(setup), rounds: 0, left: null, wounds: [] };
  rememberFight(context, setup);
  const enemies = setup.enemies.map(
    (each) => `${enemyName(setup, each)} (${each.dexterity}, ${each.strength})`,
  );
  const manner = setup.together ? ", all at once" : ", in turn";
  context.say(`A fight begins: ${listed(enemies)}${enemies.length > 1 ? manner : ""}.`);
  return "Start fight";
}

function playRound(context: QuestContext, fight: Fight): void {
  const { state } = context;
  const skill = state.rules.scores[FIGHTING].name;
  // A double cannot be told from a total.
  const rollPower = (purpose: string, marks: Marks): Roll =>
    marking(context, marks).roll({
      count: POWER_DICE,
      sides: 6,
      purpose,
      eachFace: state.rules.doubleKills === true && !marks.owner,
    });
  const attackers = attackersOf(fight).map((enemy) => {
    const owner = { name: enemyName(fight, enemy), seat: fight.enemies.indexOf(enemy) + 1 };
    return {
      enemy,
      theirs: rollPower(`${owner.name}’s roll`, { owner, bonus: [{ name: skill, amount: enemy.dexterity }] }),
    };
  });
  const { power, dealt, taken } = stanceOf(state.rules, fighterOf(state), fight);
  const yours = rollPower("Your roll", { bonus: [{ name: skill, amount: power.base }, ...power.addends] });
  const working = ({ base, addends }: Term): string =>
    addends.length > 0 ? ` (${base} ${describeAddends(addends)})` : "";
  const life = state.scores[LIFE];
  fight.wounds = [];

  for (const [place, { enemy, theirs }] of attackers.entries()) {
    const name = enemyName(fight, enemy);
    const loser = loserOf(powerOf(yours), powerOf(theirs));
    const missed = fight.laser && place === 0 ? " Your laser is spent." : "";
    const aided =
      power.addends.length > 0 ? describeSum(rollTotal(yours) + power.base, power.addends) : powerOf(yours);
    const say = (upshot: string, after: string, tone?: Tone, sum = ""): void =>
      context.say(`${aided} against ${powerOf(theirs)}: ${upshot}${sum}.${after}`, tone, {
        headline: capitalised(upshot),
        rolls: [yours, theirs],
      });
    if (place === 0 && state.rules.doubleKills && yours.faces[0] === yours.faces[1]) {
      woundEnemy(enemy, enemy.strength);
      say(`your double kills ${name}`, "", "hit");
    } else if (loser === "player") {
      fight.wounds.push({ enemy: null, amount: taken.total, spare: Math.max(0, taken.total - life.current) });
      life.current = Math.max(0, life.current - taken.total);
      say(`${name} wounds you for ${taken.total}`, missed, "hurt", working(taken));
    } else if (loser === "enemy" && place === 0) {
      const amount = dealt.total;
      woundEnemy(enemy, amount);
      if (isStanding(enemy)) fight.wounds.push({ enemy: fight.enemies.indexOf(enemy), amount, spare: 0 });
      const beaten = isStanding(enemy) ? "" : ` ${name} is beaten.`;
      say(`${fight.laser ? "your laser hits" : "you hit"} for ${amount}`, beaten, "hit", working(dealt));
    } else {
      say(loser ? `you fend off ${name}` : "a tie, and nobody is hurt", missed);
    }
  }
  fight.wounds = state.rules.woundTest ? fight.wounds.filter(({ amount }) => amount > 0) : [];
  endRound(context, fight);
}

export function fightRound(context: QuestContext): string {
  const { state } = context;
  const fight = fightInProgress(state);
  if (state.rules.table) return makePick(context, fight);
  if (isDeadlocked(state.rules, fighterOf(state), fight)) {
    refuse("stalemate", "Nobody can win this fight. Correct its numbers, or stop it.");
  }
  playRound(context, fight);
  return `Round ${fight.rounds}`;
}

/** With `oneRound` it goes no further, for a player whose own dice must be kept and shown round by round. */
export function fightToEnd(context: QuestContext, { oneRound }: { oneRound?: boolean }): string {
  const { state } = context;
  const fight = fightInProgress(state);
  const couldDie = (): boolean =>
    worstRound(state.rules, fighterOf(state), fight) >= state.scores[LIFE].current;
  if (state.rules.table) refuse("not-allowed", "Each round of this book needs its table.");
  if (couldDie()) refuse("too-risky", "The next round could kill you, so it is yours to roll.");
  const label = fightRound(context);
  if (oneRound) return label;
  for (let played = 1; isFighting(state); played++) {
    const pause =
      (couldDie() && "the next one could kill you") ||
      (isDeadlocked(state.rules, fighterOf(state), fight) && "nobody can win from here") ||
      (played === MOST_ROUNDS_AT_ONCE && "tap again to go on");
    if (pause) {
      context.say(`Paused after ${counted(played, "round")}: ${pause}.`);
      break;
    }
    playRound(context, fight);
  }
  return "Fight to the end";
}

export const isEscapeFatal = ({ rules, scores }: QuestState): boolean =>
  rules.escapeCost >= scores[LIFE].current;

/** The first one standing, or once they are all beaten, the last. */
export const targetIn = (fight: FightSetup): Enemy | undefined =>
  attackersOf(fight)[0] ?? fight.enemies.at(-1);

export const hasUsualDamage = (rules: RuleSet, { dealt, taken }: FightSetup): boolean =>
  dealt === rules.damage && taken === usualTaken(rules);

export function escapeFight(context: QuestContext): string {
  const { state, say } = context;
  const fight = fightInProgress(state);
  if (state.rules.table) return makePick(context, fight, true);
  const life = state.scores[LIFE];
  const cost = state.rules.escapeCost;
  const wound: Wound = { enemy: null, amount: cost, spare: Math.max(0, cost - life.current), parting: true };
  life.current = Math.max(0, life.current - cost);
  fight.wounds = state.rules.woundTest && cost > 0 ? [wound] : [];
  if (life.current > 0) fight.left = "escaped";
  const price = `, which costs ${cost} ${state.rules.scores[LIFE].name}`;
  say(`You ${fight.left ? "escape" : "turn to flee"}${cost ? price : ""}.`, cost ? "hurt" : undefined);
  return "Escape";
}

export function stopFight({ state, say }: QuestContext): string {
  const fight = fightInProgress(state);
  fight.left = "stopped";
  fight.wounds = [];
  say(`The fight stops after ${counted(fight.rounds, "round")}.`);
  return "Stop fight";
}

export function chooseTarget({ state, say }: QuestContext, { place }: { place: number }): string {
  const fight = fightInProgress(state);
  const target = fight.enemies[place];
  if (!target || !isStanding(target)) return refuse("missing", "That enemy is already beaten.");
  if (fight.lookup) refuse("unanswered", "Enter the losses from the book’s table first.");
  fight.target = place;
  fight.wounds = fight.wounds.filter(({ enemy }) => enemy === null);
  say(`You turn on ${enemyName(fight, target)}.`);
  return "Change target";
}

/** A fight that was won can be corrected too, since it may have been won by a slip. */
export const canCorrectFight = (state: QuestState): boolean =>
  !endingOf(state) && (isFighting(state) || fightOutcome(state) === "won");

export function woundEnemy(enemy: Enemy, amount: number): void {
  if (amount > enemy.strength) enemy.overkill = amount - enemy.strength;
  enemy.strength = Math.max(0, enemy.strength - amount);
}

export function endRound(context: QuestContext, fight: Fight): void {
  fight.laser = false;
  fight.rounds += 1;
  for (const boost of context.state.boosts) if (boost.rounds !== null) boost.rounds -= 1;
  endBoosts(context, ({ rounds }) => rounds === 0);
}
