import { sameName } from "../../rules/words.ts";

/*
 * Format 1 kept the melee inside the character, who was "self" where opponents had ids. This uses no rule and no
 * type of today's, so that it goes on meaning the same when they change.
 */

type Source = number | "self" | null;
type OldHold = { holders: (number | null)[]; failedTries: number } | null;
type OldPlan = { needs?: string; traits: { kind: string; versusSource?: true }[] };
type OldEffect = OldPlan & { source: Source };

interface OldOpponent {
  id: number;
  dp: number;
  out: string | null;
  effects: OldEffect[];
  held: OldHold;
  stats: Record<string, number>;
  limbDamage: number;
  limbsLost: number;
}

interface OldGroup {
  creature: { name: string; dp: number; modifiers: object; defences: object; limb?: object };
  members: OldOpponent[];
}

interface OldMelee {
  round: number;
  groups: OldGroup[];
  stressed: string[];
  stressedThisRound: string | null;
  dosed: string[];
}

type OldPrompt =
  | {
      kind: "resist";
      harm: { blow: { effect?: OldPlan } };
      victim: Source;
      delivery: { source: number | null };
    }
  | { kind: "hit"; strike: { target: number | null; limb: boolean; damage: number | null; harms: object[] } };

interface OldCharacter {
  condition: string;
  gear: string[];
  weapons: { name: string }[];
  effects: OldEffect[];
  melee: OldMelee | null;
  held: OldHold;
  prompts: OldPrompt[];
  failedSkill: object | null;
  clock: number;
  nextId: number;
}

const SELF = 0;
const HIGHEST_STAT = 99;

const idOf = (source: Source): number | null => (source === "self" ? SELF : source);

/** A player could give an effect one plain modifier at most, and every printed one has more to it than that. */
function planFrom<T extends OldPlan>(old: T): T {
  const { needs, traits } = old;
  const isOwn =
    !needs && traits.length <= 1 && traits.every((trait) => trait.kind === "modifier" && !trait.versusSource);
  return isOwn ? { ...old, own: true } : old;
}

const effectFrom = (old: OldEffect): object => ({ ...planFrom(old), source: idOf(old.source) });

function opponentFrom(old: OldOpponent, name: string, creature: OldGroup["creature"]): object {
  const { dp, out, effects, held: _held, stats, limbDamage, limbsLost, ...kept } = old;
  const scores = Object.entries(stats).map(([stat, value]) => {
    const current = Math.min(value, HIGHEST_STAT);
    return [stat, { permanent: current, current, mending: 0 }];
  });
  return {
    ...kept,
    kind: "opponent",
    name,
    dp: { current: Math.min(dp, creature.dp), max: creature.dp },
    condition: out ?? "conscious",
    effects: effects.map(effectFrom),
    stats: Object.fromEntries(scores),
    modifiers: creature.modifiers,
    defences: creature.defences,
    limb: creature.limb ? { ...creature.limb, damage: limbDamage, lost: limbsLost } : null,
  };
}

function groupFrom({ creature, members }: OldGroup, place: number, all: OldGroup[]): object {
  const namesakes = all
    .slice(0, place)
    .filter((other) => sameName(other.creature.name, creature.name)).length;
  const label = namesakes ? `${creature.name} ${(10 + namesakes).toString(36).toUpperCase()}` : creature.name;
  return {
    label,
    creature,
    members: members.map((member, number) =>
      opponentFrom(member, members.length > 1 ? `${label} ${number + 1}` : label, creature),
    ),
  };
}

const meleeFrom = ({ groups, stressed, stressedThisRound, dosed, ...kept }: OldMelee): object => ({
  ...kept,
  groups: groups.map(groupFrom),
  // Which earlier round it was does not matter.
  stresses: stressed.map((stat) => ({ by: SELF, stat, round: stat === stressedThisRound ? kept.round : 0 })),
  doses: dosed.map((poison) => ({ on: SELF, poison })),
  strangerDefences: {},
});

/** An opponent's holders were all unnamed. The first was the character, unless they had since collapsed. */
function holdsFrom({ held, melee, condition }: OldCharacter): object[] {
  const first = condition === "conscious" ? SELF : null;
  const onOpponents = (melee?.groups ?? [])
    .flatMap(({ members }) => members)
    .flatMap(({ id, held }) => (held ? { ...held, on: id, holders: held.holders.with(0, first) } : []));
  return held ? [{ ...held, on: SELF }, ...onOpponents] : onOpponents;
}

function promptFrom(old: OldPrompt): object {
  if (old.kind === "resist") {
    const { blow } = old.harm;
    blow.effect &&= planFrom(blow.effect);
    const source = old.victim === "self" ? old.delivery.source : SELF;
    return { ...old, victim: idOf(old.victim), delivery: { ...old.delivery, source } };
  }
  const { strike, ...kept } = old;
  const { harms, ...hit } = strike;
  // The style was not kept, and matters only to wards, which no opponent had.
  const delivery = {
    style: hit.damage === null ? "grapple" : "hand",
    su: null,
    source: SELF,
    outside: false,
  };
  return { ...kept, hit: { ...hit, delivery, riders: harms.map((harm) => ({ harm, su: null })) } };
}

export function stateInFormat2(old: OldCharacter): object {
  const { melee, held: _held, prompts, clock, nextId, effects, failedSkill, gear, weapons, ...card } = old;
  const items = [
    ...weapons.map(({ name, ...weapon }) => ({ name, weapon })),
    ...gear.map((name) => ({ name })),
  ];
  const changed = {
    pack: items.map((item, place) => ({ ...item, count: 1, id: place + 1 })),
    effects: effects.map(effectFrom),
    failedSkills: failedSkill ? [failedSkill] : [],
    aim: null,
  };
  return {
    party: [{ ...card, kind: "adventurer", id: SELF, name: null, ...changed }],
    melee: melee && meleeFrom(melee),
    holds: holdsFrom(old),
    prompts: prompts.map(promptFrom),
    clock,
    nextId,
  };
}
