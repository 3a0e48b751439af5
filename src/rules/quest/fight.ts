import { type Revision, sayCorrected, withSameLoss } from "../correction.ts";
import type { Marks, Roll } from "../dice/roll.ts";
import { copyOf } from "../edits.ts";
import { LIMITS } from "../limits.ts";
import type { Tone } from "../narrator.ts";
import { marking } from "../narrator.ts";
import { refuse, refuseIf } from "../refusal.ts";
import { capitalised, counted, listed, shortened } from "../words.ts";
import { rememberCorrection, rememberFight } from "./known-fights.ts";
import { type Fighter, isDeadlocked, worstRound } from "./odds.ts";
import { attackersOf, damageDealt, enemyName, loserOf, POWER_DICE, powerOf } from "./round.ts";
import type { RuleSet } from "./rule-set.ts";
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
  type QuestState,
  type QuestTurn,
  type Wound,
  whyOver,
} from "./state.ts";

/** A fight that is nearly a stalemate could otherwise fill the journal from one tap. */
const MOST_ROUNDS_AT_ONCE = 100;

export const fighterOf = ({ scores }: QuestState): Fighter => ({
  dexterity: scores[FIGHTING].current,
  strength: scores[LIFE].current,
});

export const enemyNames = (fight: FightSetup): string =>
  listed(fight.enemies.map((enemy) => enemyName(fight, enemy)));

function fightInProgress(state: QuestState): Fight {
  refuseIf(whyOver(state));
  if (!state.fight || !isFighting(state)) return refuse("missing", "No fight is in progress.");
  return state.fight;
}

export function startFight(turn: QuestTurn, { setup }: { setup: FightSetup }): string {
  const { state } = turn;
  refuseIf(whyOver(state));
  if (isFighting(state)) refuse("fighting", "Finish or stop this fight first.");
  state.fight = { ...copyOf(setup), rounds: 0, left: null, wounds: [] };
  rememberFight(turn, setup);
  const enemies = setup.enemies.map(
    (each) => `${enemyName(setup, each)} (${each.dexterity}, ${each.strength})`,
  );
  const manner = setup.together ? ", all at once" : ", in turn";
  turn.say(`A fight begins: ${listed(enemies)}${enemies.length > 1 ? manner : ""}.`);
  return "Start fight";
}

function playRound(turn: QuestTurn, fight: Fight): void {
  const { state } = turn;
  const skill = state.rules.scores[FIGHTING].name;
  const rollPower = (purpose: string, marks: Marks): Roll =>
    marking(turn, marks).roll({ count: POWER_DICE, sides: 6, purpose, eachFace: false });
  const attackers = attackersOf(fight).map((enemy) => {
    const owner = { name: enemyName(fight, enemy), seat: fight.enemies.indexOf(enemy) + 1 };
    return {
      enemy,
      theirs: rollPower(`${owner.name}’s roll`, { owner, bonus: [{ name: skill, amount: enemy.dexterity }] }),
    };
  });
  const modifiers = fight.modifier ? [{ name: "modifier", amount: fight.modifier }] : [];
  const yours = rollPower("Your roll", {
    bonus: [{ name: skill, amount: fighterOf(state).dexterity }, ...modifiers],
  });
  const life = state.scores[LIFE];
  fight.wounds = [];

  for (const [place, { enemy, theirs }] of attackers.entries()) {
    const name = enemyName(fight, enemy);
    const loser = loserOf(powerOf(yours), powerOf(theirs));
    const missed = fight.laser && place === 0 ? " Your laser is spent." : "";
    const say = (upshot: string, after: string, tone?: Tone): void =>
      turn.say(`${powerOf(yours)} against ${powerOf(theirs)}: ${upshot}.${after}`, tone, {
        headline: capitalised(upshot),
        rolls: [yours, theirs],
      });
    if (loser === "player") {
      fight.wounds.push({ enemy: null, amount: fight.taken, spare: Math.max(0, fight.taken - life.current) });
      life.current = Math.max(0, life.current - fight.taken);
      say(`${name} wounds you for ${fight.taken}`, missed, "hurt");
    } else if (loser === "enemy" && place === 0) {
      const amount = damageDealt(state.rules, fight);
      if (amount > enemy.strength) enemy.overkill = amount - enemy.strength;
      enemy.strength = Math.max(0, enemy.strength - amount);
      if (isStanding(enemy)) fight.wounds.push({ enemy: fight.enemies.indexOf(enemy), amount, spare: 0 });
      const beaten = isStanding(enemy) ? "" : ` ${name} is beaten.`;
      say(`${fight.laser ? "your laser hits" : "you hit"} for ${amount}`, beaten, "hit");
    } else {
      say(loser ? `you fend off ${name}` : "a tie, and nobody is hurt", missed);
    }
  }
  fight.wounds = state.rules.woundTest ? fight.wounds.filter(({ amount }) => amount > 0) : [];
  fight.laser = false;
  fight.rounds += 1;
}

export function fightRound(turn: QuestTurn): string {
  const { state } = turn;
  const fight = fightInProgress(state);
  if (isDeadlocked(state.rules, fighterOf(state), fight)) {
    refuse("stalemate", "Nobody can win this fight. Correct its numbers, or stop it.");
  }
  playRound(turn, fight);
  return `Round ${fight.rounds}`;
}

/** With `oneRound` it goes no further, for a player whose own dice must be kept and shown round by round. */
export function fightToEnd(turn: QuestTurn, { oneRound }: { oneRound?: boolean }): string {
  const { state } = turn;
  const fight = fightInProgress(state);
  const couldDie = (): boolean => worstRound(fighterOf(state), fight) >= state.scores[LIFE].current;
  if (couldDie()) refuse("too-risky", "The next round could kill you, so it is yours to roll.");
  const label = fightRound(turn);
  if (oneRound) return label;
  for (let played = 1; isFighting(state); played++) {
    const pause =
      (couldDie() && "the next one could kill you") ||
      (isDeadlocked(state.rules, fighterOf(state), fight) && "nobody can win from here") ||
      (played === MOST_ROUNDS_AT_ONCE && "tap again to go on");
    if (pause) {
      turn.say(`Paused after ${counted(played, "round")}: ${pause}.`);
      break;
    }
    playRound(turn, fight);
  }
  return "Fight to the end";
}

export const isEscapeFatal = ({ rules, scores }: QuestState): boolean =>
  rules.escapeCost >= scores[LIFE].current;

/** The round about to be fought, counting from 1. */
export const nextRoundOf = ({ rounds }: Fight): number => rounds + 1;

/** The first one standing, or once they are all beaten, the last. */
export const targetIn = (fight: FightSetup): Enemy | undefined =>
  attackersOf(fight)[0] ?? fight.enemies.at(-1);

export const hasUsualDamage = ({ damage }: RuleSet, { dealt, taken }: FightSetup): boolean =>
  dealt === damage && taken === damage;

export function escapeFight({ state, say }: QuestTurn): string {
  const fight = fightInProgress(state);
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

export function stopFight({ state, say }: QuestTurn): string {
  const fight = fightInProgress(state);
  fight.left = "stopped";
  fight.wounds = [];
  say(`The fight stops after ${counted(fight.rounds, "round")}.`);
  return "Stop fight";
}

/** The target moves to the head of the list, which is the order that the odds assume. */
export function chooseTarget({ state, say }: QuestTurn, { place }: { place: number }): string {
  const fight = fightInProgress(state);
  const target = fight.enemies[place];
  if (!target || !isStanding(target)) return refuse("missing", "That enemy is already beaten.");
  // Enemies with no name, or with the same one, are known by their place, which is about to change.
  const names = fight.enemies.map((enemy) => shortened(enemyName(fight, enemy), LIMITS.nameLength));
  for (const [place, enemy] of fight.enemies.entries()) enemy.name = names[place] as string;
  fight.enemies = [target, ...fight.enemies.filter((enemy) => enemy !== target)];
  fight.wounds = fight.wounds.filter(({ enemy }) => enemy === null);
  say(`You turn on ${target.name}.`);
  return "Change target";
}

function enemyRevisions({ scores }: RuleSet, before: FightSetup, after: FightSetup): Revision[] {
  if (before.enemies.length !== after.enemies.length)
    return [["the enemies", enemyNames(before), enemyNames(after)]];
  return after.enemies.flatMap((enemy, place): Revision[] => {
    const was = before.enemies[place] as Enemy;
    const whose = `${enemyName(after, enemy)}’s`;
    return [
      ["a name", enemyName(before, was), enemyName(after, enemy)],
      [`${whose} ${scores[FIGHTING].name}`, was.dexterity, enemy.dexterity],
      [`${whose} ${scores[LIFE].name}`, was.initial, enemy.initial],
      [`${whose} ${scores[LIFE].name} now`, was.strength, enemy.strength],
      [`${whose} stopping point`, was.beatenAt, enemy.beatenAt],
    ];
  });
}

/** What an enemy has left if it began with `initial`, and took the same wounds. */
export const strengthLeft = (enemy: Enemy, initial: number): number =>
  Math.max(0, withSameLoss(enemy.strength - (enemy.overkill ?? 0), enemy.initial, initial));

/** A fight that was won can be corrected too, since it may have been won by a slip. */
export const canCorrectFight = (state: QuestState): boolean =>
  !endingOf(state) && (isFighting(state) || fightOutcome(state) === "won");

export function correctFight(turn: QuestTurn, { setup }: { setup: FightSetup }): string {
  const { state } = turn;
  const fight = state.fight && canCorrectFight(state) ? state.fight : fightInProgress(state);
  sayCorrected(turn, "the fight", [
    ...enemyRevisions(turn.state.rules, fight, setup),
    ["all at once", fight.together, setup.together],
    ["damage dealt", fight.dealt, setup.dealt],
    ["damage taken", fight.taken, setup.taken],
    ["the modifier", fight.modifier, setup.modifier],
    ["the laser", fight.laser, setup.laser],
  ]);
  rememberCorrection(turn, fight, setup);
  Object.assign(fight, setup, { wounds: [] });
  return "Correct fight";
}
