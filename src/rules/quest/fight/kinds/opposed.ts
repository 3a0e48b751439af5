import { type Tone } from "../../../narrator.ts";
import { KILLED } from "../../../pack/nature.ts";
import { type Addend, describeSum, totalOf } from "../../../sums.ts";
import { capitalised } from "../../../words.ts";
import { type FightMode, type SpecialBlow } from "../../rule-kinds/fight-modes.ts";
import { wordFor } from "../../rule-set.ts";
import { type Chance, readEach, type Thrown } from "../chance.ts";
import {
  type FightContext,
  type Harm,
  isTheirsUp,
  oursUp,
  plainHarm,
  type RoundStats,
  type Sum,
  statsOf,
  sumOf,
  theirsUp,
} from "../context.ts";
import { ROLLED_TERMS } from "../terms.ts";
import {
  type Blow,
  type FightKind,
  type FightTurn,
  type Landed,
  ourMarks,
  ourName,
  type RoundEvent,
  theirMarks,
  theirName,
  totalIn,
} from "./kind.ts";

/* Each side rolls two dice and adds its skill, and the lower is wounded. */

const DICE = 2;

/** One of the player's side against those whom they face. Only the first of those can be wounded. */
interface Match {
  context: FightContext;
  place: number;
  stats: RoundStats;
  foes: [number, ...number[]];
  /** Its foe is busy with another, and cannot wound it. */
  isSafe: boolean;
}

/** Allies take on an enemy each, if all attack at once. Any left over join in against the target. */
function matchOf({ context, start, now, number: place }: FightTurn): Match | undefined {
  const [ours, theirs] = [oursUp(context, start), theirsUp(context, start)];
  const rank = ours.indexOf(place);
  const attackers = context.fight.together ? theirs : theirs.slice(0, 1);
  const faced =
    rank === 0
      ? attackers.filter((_, each) => each === 0 || each >= ours.length)
      : [attackers[rank] ?? (theirsUp(context, now)[0] as number)];
  const [foe, ...others] = faced.filter((each) => isTheirsUp(context, now, each));
  if (rank < 0 || foe === undefined) return undefined;
  return {
    context,
    place,
    stats: statsOf(context, start, place),
    foes: [foe, ...others],
    isSafe: rank >= attackers.length,
  };
}

const specialIn = ({ stats }: Match, blow: SpecialBlow["blow"]): SpecialBlow | undefined =>
  stats.specials.find((each) => each.blow === blow);

/** The faster of two that are ridden adds 1. */
function speedOf({ context, place }: Match, foe: number): Record<"ours" | "theirs", Addend[]> {
  const lead = (context.ours[place]?.member?.edge ?? 0) - (context.fight.enemies[foe]?.edge ?? 0);
  const added = (isFaster: boolean): Addend[] =>
    isFaster && context.mode.members === "ridden" ? [{ name: "speed", amount: 1 }] : [];
  return { ours: added(lead > 0), theirs: added(lead < 0) };
}

/** Dice that have what is added to them written on. */
interface Powered extends Thrown {
  added: number;
}

const skillName = ({ state, scores }: FightContext): string => state.rules.scores[scores.skill]?.name ?? "";

const theirBonus = (match: Match, foe: number): Addend[] => [
  { name: skillName(match.context), amount: match.context.fight.enemies[foe]?.skill ?? 0 },
  ...speedOf(match, foe).theirs,
];

function theirRoll(match: Match, foe: number, chance: Chance): Powered {
  const { context } = match;
  const bonus = theirBonus(match, foe);
  return {
    ...chance({
      count: DICE,
      purpose: `${theirName(context, foe)}’s roll`,
      ...theirMarks(context, foe),
      bonus,
    }),
    added: totalOf(bonus),
  };
}

const powerIn = (match: Match): Sum =>
  sumOf(match.stats.power.base, [...match.stats.power.addends, ...speedOf(match, match.foes[0]).ours]);

function ourRoll(match: Match, chance: Chance): Powered {
  const { context, place, stats } = match;
  const { base, addends, total } = powerIn(match);
  const marks = ourMarks(context, place);
  const eachFace = specialIn(match, "double") !== undefined || stats.weapon.onDouble !== undefined;
  const purpose = marks.owner ? `${marks.owner.name}’s roll` : "Your roll";
  return {
    ...chance({
      count: DICE,
      purpose,
      eachFace,
      ...marks,
      bonus: [{ name: skillName(context), amount: base }, ...addends],
    }),
    added: total,
  };
}

const doing = ({ context, place }: Match, verb: string): string =>
  context.ours[place]?.isYou ? `you ${verb}` : `${ourName(context, place)} ${verb.replace(/^\w+/, "$&s")}`;

const hitOn = ({ place, stats }: Match, foe: number, harm: Harm): Blow => ({
  to: "theirs",
  place: foe,
  harm,
  testable: place === 0,
  poison: stats.weapon.poison,
});

/** An event that compares two rolls. `upshot` gives its headline, and then anything more to say. */
function clash(
  match: Match,
  dice: [Powered, Powered],
  blows: Blow[],
  upshot: (landed: Landed) => [string, string?],
  tone?: Tone,
): RoundEvent {
  return {
    dice,
    blows,
    tell(landed = { amount: 0, working: "", isOut: false }) {
      const [ours, theirs] = dice;
      const { base, addends } = powerIn(match);
      const [words, after = ""] = upshot(landed);
      const power = addends.length > 0 ? describeSum(totalIn(ours) + base, addends) : totalIn(ours) + base;
      return {
        text: `${power} against ${totalIn(theirs) + theirs.added}: ${words}${landed.working}.${after}`,
        headline: capitalised(words),
        tone,
      };
    },
  };
}

type Verdict = "won" | "lost" | "tied" | "held";

const countOf = <T>(list: T[], wanted: T): number =>
  list.reduce((count, each) => count + Number(each === wanted), 0);

/** Against one who cannot be wounded, a win and a tie come to the same. */
const verdictsOn = (power: number, rolls: Powered[]): Verdict[] =>
  readEach(
    rolls,
    (total, rank): Verdict => {
      const lead = power - total - (rolls[rank] as Powered).added;
      return lead < 0 ? "lost" : rank > 0 ? "held" : lead > 0 ? "won" : "tied";
    },
    (verdicts) => `${verdicts[0]} ${countOf(verdicts, "lost")}`,
  );

/** Only the highest of all wounds, so all who are under the player come to the same. */
function highestOf(power: number, rolls: Powered[], tie: FightMode["highest"]): Verdict[] {
  const powers = readEach(
    rolls,
    (total, rank) => Math.max(total + (rolls[rank] as Powered).added, power - 1),
    (soFar) => {
      const best = Math.max(power, ...soFar);
      const level = Math.min(countOf(soFar, best), tie === "nobody" ? 2 : Infinity);
      const height = soFar.length < rolls.length ? best : best === power;
      return `${height} ${level} ${soFar[0] === best}`;
    },
  );
  const best = Math.max(power, ...powers);
  const isShared = countOf([power, ...powers], best) > 1;
  if (isShared && tie === "nobody") return powers.map((each) => (each === best ? "tied" : "held"));
  return powers.map((each, place) =>
    each === best
      ? power === best && place === 0
        ? "tied"
        : "lost"
      : power === best && place === 0
        ? "won"
        : "held",
  );
}

function firstStrike(match: Match, amount = 0): RoundEvent {
  const [foe] = match.foes;
  return {
    dice: [],
    blows: [hitOn(match, foe, plainHarm(amount))],
    tell: ({ amount }) => ({
      text: `You strike first, and hit ${theirName(match.context, foe)} for ${amount}.`,
      headline: `First strike for ${amount}`,
      tone: "hit",
    }),
  };
}

function extraAttack(match: Match, chance: Chance): RoundEvent {
  const [foe] = match.foes;
  const theirs = theirRoll(match, foe, chance);
  const dice: [Powered, Powered] = [ourRoll(match, chance), theirs];
  const power = dice[0].read((total) => total + dice[0].added);
  return dice[1].read((total) => power > total + dice[1].added)
    ? clash(
        match,
        dice,
        [hitOn(match, foe, match.stats.dealt)],
        ({ amount }) => [
          `your second attack ${match.stats.dealt.base === KILLED ? "kills" : `hits for ${amount}`}`,
        ],
        "hit",
      )
    : clash(match, dice, [], () => ["your second attack misses"]);
}

function play(turn: FightTurn, chance: Chance): RoundEvent[] {
  const match = matchOf(turn);
  if (!match) return [];
  const { context, place, stats, foes } = match;
  const { fight, mode } = context;
  const first = fight.rounds + turn.start.round === 0 && specialIn(match, "firstStrike");
  if (first) return [firstStrike(match, first.amount)];

  const theirs = foes.map((foe) => theirRoll(match, foe, chance));
  const ours = ourRoll(match, chance);
  const [total, isDouble] = ours.read((...fall) => fall);
  const power = total + ours.added;
  const verdicts =
    mode.highest && foes.length > 1 ? highestOf(power, theirs, mode.highest) : verdictsOn(power, theirs);
  const kills = (isDouble && specialIn(match, "double")) || (total === 12 && specialIn(match, "doubleSix"));
  const isLaser = context.ours[place]?.isYou && fight.laser;

  const events = foes.map((foe, rank): RoundEvent => {
    const dice: [Powered, Powered] = [ours, theirs[rank] as Powered];
    const [name, verdict] = [theirName(context, foe), verdicts[rank]];
    const missed = isLaser && rank === 0 ? " Your laser is spent." : "";
    const kill: Blow = { to: "theirs", place: foe, harm: plainHarm(KILLED) };
    if (rank === 0 && kills)
      return clash(
        match,
        dice,
        [kill],
        () => [`your double ${kills.blow === "double" ? "kills" : "6 finishes"} ${name}`],
        "hit",
      );
    if (verdict === "lost" && !match.isSafe) {
      const wound: Blow = { to: "ours", place, harm: stats.taken, testable: place === 0 };
      const does = (amount: number): string =>
        stats.taken.base === KILLED
          ? `${fight.stun ? "stuns" : "kills"} ${ourName(context, place)}`
          : `wounds ${ourName(context, place)} for ${amount}`;
      return clash(match, dice, [wound], ({ amount }) => [`${name} ${does(amount)}`, missed], "hurt");
    }
    if (verdict !== "won" || rank > 0) {
      const words = (): string =>
        verdict === "tied" || totalIn(dice[1]) + dice[1].added === power
          ? "a tie, and nobody is hurt"
          : verdict === "lost"
            ? `${doing(match, "fail")} to hit`
            : `${doing(match, "fend off")} ${name}`;
      return clash(match, dice, [], () => [words(), missed]);
    }
    const die = specialIn(match, "suddenDeath") && chance({ count: 1, purpose: "Sudden death, on a 6" });
    const harm = {
      ...stats.dealt,
      base: (isDouble ? stats.weapon.onDouble : undefined) ?? stats.dealt.base,
    };
    const event = die?.read((face) => face === 6)
      ? clash(match, dice, [kill], () => [`a 6 finishes ${name}`], "hit")
      : clash(
          match,
          dice,
          [hitOn(match, foe, harm)],
          ({ amount, isOut }) =>
            harm.base === KILLED
              ? [`${doing(match, "kill")} ${name}`]
              : [
                  `${isLaser ? "your laser hits" : doing(match, "hit")} for ${amount}`,
                  isOut ? ` ${name} is beaten.` : "",
                ],
          "hit",
        );
    return die ? { ...event, dice: [...dice, die] } : event;
  });
  const extra = specialIn(match, "extraAttack");
  const isDue =
    extra && !kills && total >= (extra.amount ?? 0) && !events[0]?.blows.some((blow) => turn.beats?.(blow));
  return isDue ? [...events, extraAttack(match, chance)] : events;
}

/** One from each foe whose best roll is as good as the worst that it can meet. */
function mostWounds(context: FightContext): number {
  const match = matchOf({ context, start: context.start, now: context.start, number: 0 });
  if (!match) return 0;
  const least = DICE + powerIn(match).total;
  const able = match.foes.filter((foe) => 6 * DICE + totalOf(theirBonus(match, foe)) >= least);
  return Math.min(able.length, context.mode.highest === "nobody" ? 1 : Infinity);
}

export const opposed: FightKind = {
  hint: "The higher total wounds.",
  compares: true,
  rollName: (rules) => wordFor(rules, "roll"),
  figures: ["skill", "life"],
  allows: ["damage", "together", "allies"],
  terms: ROLLED_TERMS,
  turns: ({ ours }) => ours.length,
  play,
  mostWounds,
};
