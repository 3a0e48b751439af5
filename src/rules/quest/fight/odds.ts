import { shortOfCertain, totalChances } from "../../dice/odds.ts";
import { type RuleSet } from "../rule-set.ts";
import { type Enemy, type FightSetup } from "../state.ts";
import {
  attackersOf,
  type Fighter,
  loserOf,
  openingRounds,
  POWER_DICE,
  stanceOf,
  standingIn,
} from "./round.ts";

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
  /** The target dies whatever it has left. */
  kills: boolean;
  wounds: number;
  chance: number;
}

/** How a fight turns out from some point on. `left` is the Strength expected at its end. */
interface Outlook {
  win: number;
  lose: number;
  stall: number;
  left: number;
}

/** An outlook for each Strength that the player may have. */
type Row = Outlook[];

const DEAD: Outlook = { win: 0, lose: 1, stall: 0, left: 0 };
const ROLLS = [...totalChances(POWER_DICE).entries()].filter(([, chance]) => chance > 0);

/** A product that cannot underflow to 0, so that the barely possible stays apart from the impossible. */
const share = (chance: number, of: number): number => (of === 0 ? 0 : Math.max(chance * of, 1e-200));

const DOUBLE = 1 / 36;

function roundResults({ doubleKills }: RuleSet, bonus: number, attackers: readonly Enemy[]): RoundResult[] {
  if (!doubleKills) return resultsOfRolls(ROLLS, bonus, attackers, false);
  const others = ROLLS.map(([roll, chance]): [number, number] => [roll, roll % 2 ? chance : chance - DOUBLE]);
  const doubles = ROLLS.flatMap(([roll]): [number, number][] => (roll % 2 ? [] : [[roll, DOUBLE]]));
  return [
    ...resultsOfRolls(others, bonus, attackers, false),
    ...resultsOfRolls(doubles, bonus, attackers, true),
  ];
}

function resultsOfRolls(
  rolls: [roll: number, chance: number][],
  bonus: number,
  attackers: readonly Enemy[],
  kills: boolean,
): RoundResult[] {
  const results = Array.from({ length: 2 * (attackers.length + 1) }, (_, index) => ({
    hit: index % 2 === 1,
    kills,
    wounds: index >> 1,
    chance: 0,
  }));
  for (const [roll, rollChance] of rolls) {
    // Indexed as `results` is: a hit adds 1 and a wound adds 2.
    let chances = [rollChance];
    for (const [place, enemy] of attackers.entries()) {
      const outcomes = { player: 0, enemy: 0, nobody: 0 };
      for (const [enemyRoll, enemyChance] of ROLLS) {
        const loser = kills && place === 0 ? "enemy" : loserOf(roll + bonus, enemyRoll + enemy.dexterity);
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

/** The average over a round's results, each of which leads to some outlook. */
function blend(results: RoundResult[], after: (result: RoundResult) => Outlook | undefined): Outlook {
  const total = results.reduce((all, { chance }) => all + chance, 0);
  const blended: Outlook = { win: 0, lose: 0, stall: 0, left: 0 };
  for (const result of results) {
    const chance = result.chance / total;
    const next = after(result) ?? DEAD;
    blended.win += share(chance, next.win);
    blended.lose += share(chance, next.lose);
    blended.stall += share(chance, next.stall);
    blended.left += chance * next.left;
  }
  return blended;
}

function remembering<T>(work: (...figures: number[]) => T): (...figures: number[]) => T {
  const known = new Map<string, T>();
  return (...figures) => {
    const result = known.get(figures.join()) ?? work(...figures);
    known.set(figures.join(), result);
    return result;
  };
}

/**
 * Exact odds, taking the target and then the rest as listed, with no escape and no test after a wound. The opening rounds
 * are followed one by one. The rest are all alike, so those in which nothing happens can be left out.
 */
export function fightOdds(rules: RuleSet, player: Fighter, fight: FightSetup): FightOdds {
  const standing = standingIn(fight);
  const opening = openingRounds(player, fight);
  const stanceIn = remembering((round) => stanceOf(rules, player, fight, round));
  const resultsOf = remembering((round, place) =>
    roundResults(
      rules,
      stanceIn(round).power.total,
      attackersOf({ together: fight.together, enemies: standing.slice(place) }),
    ),
  );
  const toBeat = (place: number): number =>
    (standing[place]?.strength ?? 0) - (standing[place]?.beatenAt ?? 0);

  /** After the opening, facing the enemy at `place`, who can take `owed` more. */
  const steady = remembering((place, owed): Row => {
    if (owed <= 0 && place < standing.length) return steady(place + 1, toBeat(place + 1));
    const { dealt, taken } = stanceIn(opening);
    const results = resultsOf(opening, place).filter(
      ({ hit, kills, wounds }) => kills || (hit && dealt.total > 0) || wounds * taken.total > 0,
    );
    const row = [DEAD];
    const struck = owed > 0 && dealt.total > 0 ? steady(place, Math.max(0, owed - dealt.total)) : row;
    const killed = owed > 0 ? steady(place, 0) : row;
    for (let left = 1; left <= player.strength; left++) {
      if (owed <= 0) row.push({ win: 1, lose: 0, stall: 0, left });
      else if (results.length === 0) row.push({ win: 0, lose: 0, stall: 1, left });
      else
        row.push(
          blend(
            results,
            ({ hit, kills, wounds }) =>
              (kills ? killed : hit ? struck : row)[Math.max(0, left - wounds * taken.total)],
          ),
        );
    }
    return row;
  });

  const outlook = remembering((round, place, owed, life): Outlook => {
    if (life <= 0) return DEAD;
    if (round === opening || place === standing.length) return steady(place, owed)[life] ?? DEAD;
    if (owed <= 0) return outlook(round, place + 1, toBeat(place + 1), life);
    const { dealt, taken } = stanceIn(round);
    return blend(resultsOf(round, place), ({ hit, kills, wounds }) =>
      outlook(
        round + 1,
        place,
        kills ? 0 : Math.max(0, owed - (hit ? dealt.total : 0)),
        life - wounds * taken.total,
      ),
    );
  });

  const { win, lose, stall, left } = outlook(0, 0, toBeat(0), player.strength);
  return {
    win: lose + stall === 0 ? 1 : shortOfCertain(win),
    expectedLoss: Math.max(0, player.strength - left),
    stalemate: win + lose === 0,
  };
}

/** The most Strength that the next round can cost. */
export function worstRound(rules: RuleSet, player: Fighter, fight: FightSetup): number {
  const { power, taken } = stanceOf(rules, player, fight);
  return (
    taken.total *
    Math.max(0, ...roundResults(rules, power.total, attackersOf(fight)).map(({ wounds }) => wounds))
  );
}

/** No round from here on can change either side's Strength. */
export function isDeadlocked(rules: RuleSet, player: Fighter, fight: FightSetup): boolean {
  return Array.from({ length: openingRounds(player, fight) + 1 }, (_, ahead) =>
    stanceOf(rules, player, fight, ahead),
  ).every(({ power, dealt, taken }) =>
    roundResults(rules, power.total, attackersOf(fight)).every(
      ({ hit, kills, wounds }) => !kills && !(hit && dealt.total) && wounds * taken.total === 0,
    ),
  );
}
