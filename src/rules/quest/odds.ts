import { shortOfCertain, totalChances } from "../dice/odds.ts";
import { attackersOf, damageDealt, loserOf, POWER_DICE } from "./round.ts";
import type { RuleSet } from "./rule-set.ts";
import { type Enemy, type FightSetup, isStanding } from "./state.ts";

export interface Fighter {
  dexterity: number;
  strength: number;
}

export interface FightOdds {
  /** Exactly 0 or 1 only when the result is certain. */
  win: number;
  expectedLoss: number;
  /** Neither side can ever end it. */
  stalemate: boolean;
}

/** One way that a round can go. */
interface RoundResult {
  hit: boolean;
  wounds: number;
  chance: number;
}

/** How a fight turns out from some point on. `left` is the Strength expected at its end. */
interface Prospect {
  win: number;
  lose: number;
  stall: number;
  left: number;
}

/** A prospect for each Strength that the player may have. */
type Row = Prospect[];

const DEAD: Prospect = { win: 0, lose: 1, stall: 0, left: 0 };
const ROLLS = [...totalChances(POWER_DICE).entries()].filter(([, chance]) => chance > 0);

/** A product that cannot underflow to 0, so that the barely possible stays apart from the impossible. */
const share = (chance: number, of: number): number => (of === 0 ? 0 : Math.max(chance * of, 1e-200));

function roundResults(bonus: number, attackers: readonly Enemy[]): RoundResult[] {
  const results = Array.from({ length: 2 * (attackers.length + 1) }, (_, index) => ({
    hit: index % 2 === 1,
    wounds: index >> 1,
    chance: 0,
  }));
  for (const [roll, rollChance] of ROLLS) {
    // Indexed as `results` is: a hit adds 1 and a wound adds 2.
    let chances = [rollChance];
    for (const [place, enemy] of attackers.entries()) {
      const outcomes = { player: 0, enemy: 0, nobody: 0 };
      for (const [enemyRoll, enemyChance] of ROLLS) {
        const loser = loserOf(roll + bonus, enemyRoll + enemy.dexterity);
        outcomes[loser === "player" || (loser && place === 0) ? loser : "nobody"] += enemyChance;
      }
      const earlier = chances;
      chances = [...earlier, 0, 0].map(
        (chance, index) =>
          chance * outcomes.nobody +
          (earlier[index - 1] ?? 0) * outcomes.enemy +
          (earlier[index - 2] ?? 0) * outcomes.player,
      );
    }
    results.forEach((result, index) => {
      result.chance += chances[index] ?? 0;
    });
  }
  return results.filter(({ chance }) => chance > 0);
}

/** The average over a round's results. Rounds that change nothing are left out of `results`. */
function blend(results: RoundResult[], strength: number, taken: number, missed: Row, struck: Row): Prospect {
  if (results.length === 0) return { win: 0, lose: 0, stall: 1, left: strength };
  const total = results.reduce((all, { chance }) => all + chance, 0);
  const blended: Prospect = { win: 0, lose: 0, stall: 0, left: 0 };
  for (const { hit, wounds, chance } of results) {
    const next = (hit ? struck : missed)[Math.max(0, strength - wounds * taken)] ?? DEAD;
    blended.win += share(chance / total, next.win);
    blended.lose += share(chance / total, next.lose);
    blended.stall += share(chance / total, next.stall);
    blended.left += (chance / total) * next.left;
  }
  return blended;
}

/**
 * Exact odds, taking the enemies in the order listed, with no escape and no test after a wound.
 * It works backwards from the last enemy, one landed hit at a time.
 */
export function fightOdds(rules: RuleSet, player: Fighter, fight: FightSetup): FightOdds {
  const { dealt, taken, together } = fight;
  const standing = fight.enemies.filter(isStanding);
  const resultsFrom = (place: number): RoundResult[] =>
    roundResults(
      player.dexterity + fight.modifier,
      attackersOf({ enemies: standing.slice(place), together }),
    );

  /** The row facing the enemy at `place`, once it has taken `damage`. `beyond` follows its defeat. */
  function facing(place: number, damage: number, beyond: Row): Row {
    const { strength = 0, beatenAt = 0 } = standing[place] ?? {};
    const needed = strength - beatenAt - damage;
    const results = resultsFrom(place).filter(({ hit, wounds }) => (hit && dealt > 0) || wounds * taken > 0);
    let row = beyond;
    for (let owed = needed; owed > 0; owed -= dealt || needed) {
      const next = [DEAD];
      for (let life = 1; life <= player.strength; life++) {
        next.push(blend(results, life, taken, next, dealt > 0 ? row : next));
      }
      row = next;
    }
    return row;
  }

  let beyond: Row = Array.from({ length: player.strength + 1 }, (_, left) =>
    left === 0 ? DEAD : { win: 1, lose: 0, stall: 0, left },
  );
  for (let place = standing.length - 1; place > 0; place--) beyond = facing(place, 0, beyond);
  const unhurt = facing(0, 0, beyond);
  const { win, lose, stall, left } =
    fight.laser && standing.length > 0
      ? blend(resultsFrom(0), player.strength, taken, unhurt, facing(0, damageDealt(rules, fight), beyond))
      : (unhurt[player.strength] ?? DEAD);
  return {
    win: lose + stall === 0 ? 1 : shortOfCertain(win),
    expectedLoss: Math.max(0, player.strength - left),
    stalemate: win + lose === 0,
  };
}

/** The most Strength that the next round can cost. */
export const worstRound = (player: Fighter, fight: FightSetup): number =>
  fight.taken *
  Math.max(
    0,
    ...roundResults(player.dexterity + fight.modifier, attackersOf(fight)).map(({ wounds }) => wounds),
  );

/** No round from here on can change either side's Strength. */
export function isDeadlocked(rules: RuleSet, player: Fighter, fight: FightSetup): boolean {
  const canHit = roundResults(player.dexterity + fight.modifier, attackersOf(fight)).some(({ hit }) => hit);
  const canWound = canHit && (damageDealt(rules, fight) > 0 || fight.dealt > 0);
  return !canWound && worstRound(player, fight) === 0;
}
