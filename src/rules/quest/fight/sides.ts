import { sum } from "../../dice/roll.ts";
import { copyOf } from "../../edits.ts";
import { withId } from "../../shapes/ids.ts";
import { listed, sameName } from "../../words.ts";
import { FIGHTING, LIFE, type RuleSet, scoreIndex } from "../rule-set.ts";
import {
  type Companion,
  type Enemy,
  endingOf,
  type Fight,
  type FightSetup,
  type QuestState,
  type Score,
} from "../state.ts";
import { hasArmy, modeOf } from "./modes.ts";

/* Who is in a fight, and how it stands. */

type Enemies = Pick<FightSetup, "enemies" | "together" | "target">;

export const floorOf = ({ beatenAt, outAt = 0 }: Enemy): number => Math.max(beatenAt, outAt);

export const isStanding = (enemy: Enemy): boolean => enemy.life > floorOf(enemy);

/** The places of the enemies in the order that they will be fought: the target, and then the rest as listed. */
export const orderOf = ({ enemies, target = 0 }: Enemies): number[] =>
  [...enemies.keys()].sort((a, b) => Number(b === target) - Number(a === target));

/** The enemies who roll this round. The first is the target. */
export const attackersOf = (fight: Enemies): Enemy[] =>
  orderOf(fight)
    .map((place) => fight.enemies[place] as Enemy)
    .filter(isStanding)
    .slice(0, fight.together ? undefined : 1);

/** The first one standing, or once they are all beaten, the last. */
export const targetIn = (fight: FightSetup): Enemy | undefined =>
  attackersOf(fight)[0] ?? fight.enemies.at(-1);

/** With a number, if that is all that tells it from another. */
export function enemyName({ enemies }: FightSetup, enemy: Enemy): string {
  const alike = enemy.name ? enemies.filter(({ name }) => sameName(name, enemy.name)) : enemies;
  return `${enemy.name || "Enemy"}${alike.length > 1 ? ` ${alike.indexOf(enemy) + 1}` : ""}`;
}

export const enemyNames = (fight: FightSetup): string =>
  listed(fight.enemies.map((enemy) => enemyName(fight, enemy)));

export const freshEnemy = (skill: number, life: number, name = ""): Enemy => ({
  name,
  skill,
  life,
  initial: life,
  beatenAt: 0,
});

/** The places of the two scores that the player fights with. */
export function pairOf(
  rules: RuleSet,
  fight: Pick<FightSetup, "mode" | "skill" | "life">,
): Record<"skill" | "life", number> {
  const mode = modeOf(rules, fight);
  const placeOf = (usual: number, ...ids: (string | undefined)[]): number =>
    ids.map((id) => scoreIndex(rules, id)).find((index) => index >= 0) ?? usual;
  return { skill: placeOf(FIGHTING, fight.skill, mode.skill), life: placeOf(LIFE, fight.life, mode.life) };
}

/** One of the player's side. */
export interface Ally {
  /** Null for the player, on foot or in whatever has their scores. */
  name: string | null;
  /** It rolls with the player's own score. */
  isYou: boolean;
  member?: Companion;
  /** Where its life is kept. An army's is in several, and is lost from the first. */
  pools: Pick<Score, "current" | "initial">[];
  /** How much of each is kept out of the fight. */
  reserves?: number[];
  /** It is out of the fight at this much life. */
  floor: number;
}

/** What each of its pools has in the fight. */
export const sharesOf = ({ pools, reserves }: Ally): number[] =>
  pools.map(({ current }, place) => Math.max(0, current - (reserves?.[place] ?? 0)));

export const lifeOf = (ally: Ally): number => sum(sharesOf(ally));

/** What a bar of its life is drawn against. */
export const fullOf = ({ mustered, members = [] }: Fight, { pools, reserves }: Ally): number =>
  sum(
    pools.map(({ initial, current }, place) =>
      reserves?.[place]
        ? (mustered?.[members[place] ?? ""] ?? 0) - reserves[place]
        : Math.max(initial, current),
    ),
  );

const reserveOf = ({ mustered, sent }: Fight, id: string): number =>
  Math.max(0, (mustered?.[id] ?? 0) - (sent?.[id] ?? Infinity));

/** The player, or what stands in for them, comes first. */
export function oursIn(state: QuestState, fight: Fight): Ally[] {
  const mode = modeOf(state.rules, fight);
  const members = (fight.members ?? []).flatMap((id) => withId(state.roster, id) ?? []);
  const allyOf = (member: Companion): Ally => ({
    name: member.name,
    isYou: false,
    member,
    pools: [member],
    floor: 0,
  });
  const you: Ally = {
    name: null,
    isYou: true,
    pools: state.scores.slice(pairOf(state.rules, fight).life).slice(0, 1),
    floor: 0,
  };
  const [ridden] = mode.members === "ridden" ? members : [];
  const beside = mode.members === "beside" ? members.map(allyOf) : [];
  const lead = hasArmy(mode)
    ? [
        {
          ...you,
          name: "Your force",
          pools: members,
          reserves: members.map(({ id }) => reserveOf(fight, id)),
        },
      ]
    : ridden
      ? [{ ...allyOf(ridden), isYou: true }]
      : fight.withoutYou && beside.length > 0
        ? []
        : [you];
  const most = fight.firstWound && fight.firstWound !== "dealt" ? 1 : mode.knockout;
  return [...lead, ...beside, ...(fight.allies ?? []).map(allyOf)].map((ally, place) => {
    if (fight.stunned?.includes(place)) return { ...ally, floor: lifeOf(ally) };
    return place === 0 && most ? { ...ally, floor: Math.max(0, (fight.began ?? lifeOf(ally)) - most) } : ally;
  });
}

/** A side is beaten when the player is, or when nobody is left. */
export const isBeaten = (ours: readonly Ally[], isUp: (place: number) => boolean): boolean =>
  ours[0]?.isYou ? !isUp(0) : !ours.some((_, place) => isUp(place));

function isDown(state: QuestState, fight: Fight): boolean {
  const ours = oursIn(state, fight);
  const isUp = (place: number): boolean => lifeOf(ours[place] as Ally) > (ours[place] as Ally).floor;
  return !state.declared && (state.scores[LIFE].current === 0 || isBeaten(ours, isUp));
}

/** To fall with the last enemy is no win. That is written down, since a death after a win leaves it a win. */
export function settleLastBlow(
  state: QuestState,
  { wasFighting, wasSlain }: { wasFighting: boolean; wasSlain: boolean },
): void {
  const { fight } = state;
  if (!fight || fight.enemies.some(isStanding)) return;
  if (wasFighting && !fight.left && isDown(state, fight)) fight.left = "lost";
  else if (wasSlain && fight.left === "lost" && !isDown(state, fight)) fight.left = null;
}

export function fightOutcome(state: QuestState): "won" | "lost" | "escaped" | "stopped" | null {
  const { fight } = state;
  if (!fight) return null;
  if (fight.left) return fight.left;
  if (!fight.enemies.some(isStanding)) return "won";
  if (isDown(state, fight)) return "lost";
  return endingOf(state) || fight.rounds >= (fight.stopAfter ?? Infinity) ? "stopped" : null;
}

export const isFighting = (state: QuestState): boolean => state.fight !== null && !fightOutcome(state);

/** Writes down where each side is out, if a knockout or a first wound can end the fight, and the size of an army. */
export function markLimits(state: QuestState, fight: Fight): Fight {
  const mode = modeOf(state.rules, fight);
  const { knockout } = mode;
  if (hasArmy(mode))
    fight.mustered = {
      ...Object.fromEntries(state.roster?.map(({ id, current }) => [id, current]) ?? []),
      ...fight.mustered,
    };
  const most = fight.firstWound && fight.firstWound !== "taken" ? 1 : knockout;
  for (const enemy of fight.enemies) enemy.outAt = most && Math.max(0, enemy.initial - most);
  if (knockout || fight.firstWound) fight.began ??= lifeOf(oursIn(state, fight)[0] as Ally);
  return fight;
}

export const begun = (state: QuestState, setup: FightSetup): Fight =>
  markLimits(state, { ...copyOf(setup), rounds: 0, left: null, wounds: [] });
