import { sayCorrected, withSameLoss } from "../../../correction.ts";
import { isSame } from "../../../edits.ts";
import { clamp } from "../../../limits.ts";
import { requireRoom } from "../../../refusal.ts";
import { sameName } from "../../../words.ts";
import { AQ_LIMITS } from "../../core/limits.ts";
import { STYLES } from "../../core/styles.ts";
import { type Condition, isUp, type Opponent } from "./combatant.ts";
import { type Creature, styleDifferences } from "./creature.ts";
import { startMelee } from "./melee.ts";
import { type CombatContext, type Group, groupOf, meleeOf } from "./scene.ts";

export const newOpponent = (id: number, { name, dp, modifiers, defences, limb }: Creature): Opponent => ({
  kind: "opponent",
  id,
  name,
  dp: { current: dp, max: dp },
  condition: "conscious",
  effects: [],
  stats: {},
  modifiers: { ...modifiers },
  defences: { ...defences },
  drained: {},
  suLost: 0,
  limb: limb ? { ...limb, damage: 0, lost: 0 } : null,
});

/** The name itself, or with the first letter that tells it from the other groups: "Guard", "Guard B". */
function labelAmong(others: readonly Group[], name: string): string {
  for (let place = 0; ; place++) {
    const label = place === 0 ? name : `${name} ${(10 + place).toString(36).toUpperCase()}`;
    if (!others.some((other) => sameName(other.label, label))) return label;
  }
}

function nameMembers({ label, members }: Group): void {
  for (const [place, member] of members.entries())
    member.name = members.length > 1 ? `${label} ${place + 1}` : label;
}

/** Starts a melee if there is none. */
export function addOpponents(
  context: CombatContext,
  { creature, count }: { creature: Creature; count: number },
): string {
  const { state, say } = context;
  if (!state.melee) startMelee(context, {});
  const { groups } = meleeOf(state);
  const kin = groups.find((group) => isSame(group.creature, creature));
  const { defences } = kin?.members[0] ?? creature;
  const joining = Array.from({ length: count }, () =>
    newOpponent(state.nextId++, { ...creature, defences }),
  ) as Group["members"];
  const group = kin ?? { label: labelAmong(groups, creature.name), creature, members: joining };
  if (kin) kin.members.push(...joining);
  else groups.push(group);
  requireRoom(group.members.length, AQ_LIMITS.groupSize.max, "A group", "opponents");
  requireRoom(groups.length, AQ_LIMITS.groups, "A melee", "groups");
  nameMembers(group);
  say(
    count > 1 ? `${group.label}, ${count} of them, join the melee.` : `${joining[0].name} joins the melee.`,
  );
  return `Add ${creature.name}`;
}

export function removeGroup({ state, say }: CombatContext, { who }: { who: number }): string {
  const melee = meleeOf(state);
  const group = groupOf(state, who);
  melee.groups = melee.groups.filter((each) => each !== group);
  const { length } = group.members;
  say(`${group.label}${length > 1 ? `, all ${length} of them, are` : " is"} taken out of the melee.`);
  return `Remove ${group.label}`;
}

/** Damage that they have taken stays taken, and so does a defence value given in play, unless that is what is corrected. */
export function correctGroup(
  context: CombatContext,
  { who, creature }: { who: number; creature: Creature },
): string {
  const { state } = context;
  const group = groupOf(state, who);
  const was = group.creature;
  sayCorrected(context, group.label, [
    ["name", was.name, creature.name],
    ["DP", was.dp, creature.dp],
    ...styleDifferences(was, creature),
    ["attacks", was.attacks, creature.attacks],
    ["skills", was.skills, creature.skills],
    ["description", [was.about], [creature.about]],
    ["emblem", was.emblem, creature.emblem],
    ["limbs", [was.limb], [creature.limb]],
    ["frenzy", was.frenzies === true, creature.frenzies === true],
  ]);
  for (const member of group.members) {
    const wasUp = isUp(member);
    member.dp = {
      current: clamp(withSameLoss(member.dp.current, was.dp, creature.dp), AQ_LIMITS.dp),
      max: creature.dp,
    };
    if (isUp(member) !== wasUp)
      context.say(`With its wounds, ${member.name} is ${wasUp ? "out of" : "back in"} the fight.`);
    member.modifiers = { ...creature.modifiers };
    member.limb = creature.limb ? { damage: 0, lost: 0, ...member.limb, ...creature.limb } : null;
    for (const style of STYLES) {
      if (was.defences[style] !== creature.defences[style]) member.defences[style] = creature.defences[style];
    }
  }
  if (creature.name !== group.creature.name) {
    group.label = labelAmong(
      meleeOf(state).groups.filter((each) => each !== group),
      creature.name,
    );
  }
  group.creature = creature;
  nameMembers(group);

  return `Correct ${group.label}`;
}

export function markOpponent(
  { state, say }: CombatContext,
  { who, condition }: { who: number; condition: Condition },
): string {
  const opponent = groupOf(state, who).members.find(({ id }) => id === who) as Opponent;
  opponent.condition = condition;
  const news = {
    conscious: "is back in the fight",
    unconscious: "is unconscious",
    dead: "is dead",
    fled: "flees",
  };
  say(`${opponent.name} ${news[condition]}.`);
  return opponent.name;
}
