import { armsOf } from "../aq/character/weapons.ts";
import { type Arm } from "../aq/combat/arm.ts";
import { attackChance, planAttack } from "../aq/combat/attack-plan.ts";
import { type Creature } from "../aq/combat/creature.ts";
import { expectedDamage } from "../aq/combat/expectation.ts";
import { addOpponents, newOpponent } from "../aq/combat/groups.ts";
import { newMelee } from "../aq/combat/melee.ts";
import { startMelee } from "../aq/combat/rounds.ts";
import { newScene, type Scene, type Side } from "../aq/combat/scene.ts";
import { copyOf } from "../edits.ts";
import { pageOf, pagesOf } from "../pages.ts";
import { refuse, requireRoom } from "../refusal.ts";
import { type Card, combatTurn, type Encounter, TABLE_LIMITS, type TableTurn } from "./table.ts";

const encounterAt = ({ pages }: TableTurn, number: number): Encounter =>
  copyOf(pageOf(pages.current, "encounter", number) ?? refuse("missing", "That encounter is gone."));

/** Without a `number`, it is new. */
export function saveEncounter(
  turn: TableTurn,
  { number, ...plan }: Omit<Encounter, "kind" | "number"> & { number?: number },
): string {
  const all = pagesOf(turn.pages.current, "encounter");
  if (number === undefined) requireRoom(all.length + 1, TABLE_LIMITS.encounters, "A table", "encounters");
  const { name, notes, groups } = plan;
  const encounter: Encounter = {
    kind: "encounter",
    number: number === undefined ? (all.at(-1)?.number ?? 0) + 1 : encounterAt(turn, number).number,
    name,
    notes,
    groups,
  };
  Object.assign(turn.pages.edit(encounter), encounter);
  turn.say(`${name} is ${number === undefined ? "prepared" : "changed"}.`);
  return `Prepare ${name}`;
}

export function removeEncounter(turn: TableTurn, { number }: { number: number }): string {
  const encounter = encounterAt(turn, number);
  turn.pages.remove(encounter);
  turn.say(`${encounter.name} is removed.`);
  return `Remove ${encounter.name}`;
}

/** Its creatures are copied into the melee, or into a new one, so play never changes what was prepared. */
export function runEncounter(
  turn: TableTurn,
  { number, surprise }: { number: number; surprise?: Side | null },
): string {
  const { name, groups } = encounterAt(turn, number);
  turn.say(`${name}.`);
  const isJoining = turn.state.melee !== null;
  if (!isJoining) startMelee(combatTurn(turn), { surprise });
  for (const group of groups) addOpponents(combatTurn(turn), group);
  turn.state.running = [...new Set(turn.state.running).add(number)];
  return `${isJoining ? "Add" : "Start"} ${name}`;
}

export interface Prospect {
  arm: string;
  /** Undefined while a defence value is unknown. */
  chance: number | undefined;
  damage: number | undefined;
}

/** Each attack of a creature on a character, and each of the character's on it. */
export function matchUp(card: Card, creature: Creature): Record<"theirs" | "yours", Prospect[]> {
  const foe = newOpponent(card.id + 1, creature);
  const scene: Scene = {
    ...newScene([card]),
    melee: { ...newMelee(null), groups: [{ label: creature.name, creature, members: [foe] }] },
  };
  const prospects = (arms: Arm[], by: number, target: number): Prospect[] =>
    arms.map((arm) => {
      const plan = planAttack(scene, { attackers: [by], arm, target });
      return { arm: arm.name, chance: attackChance([plan]), damage: expectedDamage(plan) };
    });
  return {
    theirs: prospects(creature.attacks, foe.id, card.id),
    yours: prospects(
      armsOf(card).filter(({ damage }) => damage),
      card.id,
      foe.id,
    ),
  };
}
