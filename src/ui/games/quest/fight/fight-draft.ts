import { type Signal, signal } from "@preact/signals";
import { copyOf } from "../../../../rules/edits.ts";
import { type Range } from "../../../../rules/limits.ts";
import { type Damage, KILLED } from "../../../../rules/pack/item.ts";
import { strengthLeft } from "../../../../rules/quest/corrections.ts";
import { kindOf } from "../../../../rules/quest/fight/round.ts";
import { usualFight, usualTaken, wayOf } from "../../../../rules/quest/fight/ways.ts";
import { QUEST_LIMITS, type RuleSet } from "../../../../rules/quest/rule-set.ts";
import { type Enemy, type FightSetup, type Member, type QuestState } from "../../../../rules/quest/state.ts";
import { type Way } from "../../../../rules/quest/way.ts";
import { watched } from "../../../../state/watched.ts";
import { type Option } from "../../../kit/forms/choices.tsx";
import {
  Field,
  modifierField,
  numberField,
  optionalTextField,
  parseDamage,
} from "../../../kit/forms/field.ts";
import { cappedField, figureField } from "../../../kit/forms/figures.ts";
import { RowList } from "../../../kit/forms/Rows.tsx";
import { choiceSlot, numberSlot, type Slot, type SlotForm, slotForm } from "../../../kit/forms/Slots.tsx";

interface EnemyFields extends Record<"dexterity" | "initial" | "beatenAt" | "edge", Field<number>> {
  name: Field<string>;
  /** For an enemy who has been hurt. Its wounds follow a corrected Strength. */
  strength: Field<number> | undefined;
  emblem: Signal<string | undefined>;
  poisoned: number | undefined;
}

type AllyFields = { name: Field<string>; skill: Field<number>; life: Field<number>; lost: number };

type Terms = Pick<FightSetup, "skill" | "life" | "stopAfter" | "firstWound" | "drain">;

export interface FightDraft
  extends Record<"theyFirst" | "stun" | "withoutYou", Signal<boolean>>,
    Record<"dealt" | "taken", Field<Damage>> {
  way: Signal<string | undefined>;
  enemies: RowList<EnemyFields>;
  allies: RowList<AllyFields>;
  /** These three go by the way, until the player says. */
  together: Signal<boolean | undefined>;
  laser: Signal<boolean | undefined>;
  members: Signal<string[] | undefined>;
  traits: Signal<string[]>;
  modifier: Field<number>;
  terms: SlotForm<Terms>;
}

function enemyFields(way: () => Way, enemy?: Enemy): EnemyFields {
  const { score, force } = QUEST_LIMITS;
  const most = (): Range => (way().kind === "skirmish" ? force : score);
  const [range, alive] = [watched(most), watched(() => ({ ...most(), min: 1 }))];
  // Where any hit kills, a book gives no life.
  const initial = figureField(() => enemy?.initial ?? (way().damage === KILLED ? 1 : undefined), alive);
  const left = (hurt: Enemy): number => strengthLeft(hurt, initial.named ?? hurt.initial);
  return {
    name: optionalTextField(enemy?.name),
    emblem: signal(enemy?.emblem),
    poisoned: enemy?.poisoned,
    dexterity: enemy ? figureField(() => enemy.dexterity, score) : numberField(null, score),
    edge: figureField(() => enemy?.edge ?? (way().members === "ridden" ? 0 : undefined), score),
    initial,
    strength:
      enemy && enemy.strength < enemy.initial
        ? cappedField(() => left(enemy), range, initial, "what it began with")
        : undefined,
    beatenAt: figureField(
      () => enemy?.beatenAt ?? Math.min(way().beatenAt ?? 0, Math.max(0, initial.value - 1)),
      range,
    ).unless(
      (value) =>
        !enemy && initial.parsed.ok && value >= initial.value && "That would end the fight before it began.",
    ),
  };
}

const allyFields = (ally?: Member): AllyFields => ({
  name: optionalTextField(ally?.name),
  skill: numberField(ally?.skill ?? null, QUEST_LIMITS.score),
  life: numberField(ally?.initial ?? null, { ...QUEST_LIMITS.score, min: 1 }),
  lost: ally ? ally.initial - ally.current : 0,
});

function termSlots({ scores }: RuleSet): Slot<Terms>[] {
  const options: Option<string | undefined>[] = [
    [undefined, "As usual"],
    ...scores.map(({ name }) => [name, name] as const),
  ];
  return [
    numberSlot("stopAfter", "Stop after so many rounds", QUEST_LIMITS.stopAfter, "Never"),
    numberSlot("drain", "You lose each round", QUEST_LIMITS.damage, "0"),
    choiceSlot("firstWound", "Stop at the first wound", [
      [undefined, "No"],
      ["either", "To either side"],
      ["dealt", "That you deal"],
      ["taken", "That you take"],
    ]),
    choiceSlot("skill", "You roll with", options),
    choiceSlot("life", "Wounds come off", options),
  ];
}

/** Without a `fight`, it is for a new one. */
export function fightDraft(rules: RuleSet, fight?: FightSetup): FightDraft {
  const chosen = signal(fight?.way);
  const way = (): Way => wayOf(rules, { way: chosen.value });
  const damage = (given: Damage | undefined, usual: () => Damage): Field<Damage> =>
    new Field(() => String((chosen.value === fight?.way ? given : undefined) ?? usual()), 0, parseDamage);
  const { skill, life, stopAfter, firstWound, drain } = fight ?? {};
  return {
    way: chosen,
    enemies: new RowList(
      (fight?.enemies ?? [undefined]).map((enemy) => enemyFields(way, enemy)),
      () => enemyFields(way),
    ),
    allies: new RowList(fight?.allies?.map(allyFields) ?? [], allyFields),
    together: signal(fight?.together),
    laser: signal(fight?.laser),
    members: signal(fight?.members),
    traits: signal(fight?.traits ?? []),
    theyFirst: signal(fight?.theyFirst === true),
    stun: signal(fight?.stun === true),
    withoutYou: signal(fight?.withoutYou === true),
    dealt: damage(fight?.dealt, () => way().damage),
    taken: damage(fight?.taken, () => usualTaken(way())),
    modifier: modifierField(fight?.modifier),
    terms: slotForm(termSlots(rules), { skill, life, stopAfter, firstWound, drain }),
  };
}

export const hasEdge = ({ members, edge }: Way): boolean => members === "ridden" || edge !== undefined;

export function isComplete(rules: RuleSet, draft: FightDraft): boolean {
  const way = wayOf(rules, { way: draft.way.value });
  const { figures, allows } = kindOf(way);
  return [
    draft.dealt,
    draft.taken,
    draft.modifier,
    ...draft.enemies.rows.value.flatMap(({ dexterity, initial, beatenAt, edge }) => [
      ...figures.map((figure) => (figure === "skill" ? dexterity : initial)),
      beatenAt,
      ...(hasEdge(way) ? [edge] : []),
    ]),
    ...(allows.includes("allies") ? draft.allies.rows.value.flatMap(({ skill, life }) => [skill, life]) : []),
  ].every(({ parsed }) => parsed.ok);
}

/** Until the player chooses, an army is all there, the first robot is ridden, and a crew stays behind. */
export function membersOf(
  { roster = [] }: Pick<QuestState, "roster">,
  way: Way,
  chosen: string[] | undefined,
): string[] {
  const all = roster.map(({ name }) => name);
  const able = roster.filter(({ current }) => current > 0).map(({ name }) => name);
  const named = chosen?.filter((name) => all.includes(name));
  if (way.kind === "skirmish") return named ?? able;
  if (way.members === "ridden") return (named?.length ? named : able).slice(0, 1);
  return way.members ? (named ?? []) : [];
}

const ifAny = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

export function setupFrom(state: QuestState, draft: FightDraft): FightSetup {
  const way = wayOf(state.rules, { way: draft.way.value });
  const { figures, allows } = kindOf(way);
  const hasLife = figures.includes("life");
  const members = membersOf(state, way, draft.members.value);
  const enemies = draft.enemies.rows.value.map(
    ({ name, dexterity, strength, beatenAt, initial, emblem, edge, poisoned }): Enemy => ({
      emblem: emblem.value,
      name: name.value,
      dexterity: figures.includes("skill") ? dexterity.value : 0,
      strength: hasLife ? (strength ?? initial).value : 1,
      initial: hasLife ? initial.value : 1,
      beatenAt: hasLife ? beatenAt.value : 0,
      edge: hasEdge(way) ? edge.value : undefined,
      poisoned,
    }),
  );
  const allies = draft.allies.rows.value.map(
    ({ name, skill, life, lost }, place, { length }): Member => ({
      name: name.value || `Ally${length > 1 ? ` ${place + 1}` : ""}`,
      skill: skill.value,
      initial: life.value,
      current: Math.max(0, life.value - lost),
    }),
  );
  return copyOf({
    ...usualFight(state.rules, enemies, way),
    ...draft.terms.value(),
    together: allows.includes("together") && (draft.together.value ?? way.together),
    dealt: draft.dealt.value,
    taken: draft.taken.value,
    modifier: draft.modifier.value,
    laser: way.laser !== null && (draft.laser.value ?? true),
    members: ifAny(members),
    withoutYou: (way.members === "beside" && members.length > 0 && draft.withoutYou.value) || undefined,
    allies: allows.includes("allies") ? ifAny(allies) : undefined,
    traits: ifAny(draft.traits.value),
    theyFirst: (allows.includes("first") && draft.theyFirst.value) || undefined,
    stun: (draft.taken.value === KILLED && draft.stun.value) || undefined,
  });
}
