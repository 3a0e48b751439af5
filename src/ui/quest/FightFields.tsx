import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { QUEST_LIMITS, type RuleSet } from "../../rules/quest/rule-set.ts";
import { type Enemy, FIGHTING, type FightSetup, LIFE } from "../../rules/quest/state.ts";
import { More } from "../controls/Card.tsx";
import { Segments, Switch } from "../forms/choices.tsx";
import { type Field, modifierField, numberField, optionalTextField } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { Rows } from "../forms/Rows.tsx";

interface EnemyFields {
  name: Field<string>;
  dexterity: Field<number>;
  strength: Field<number>;
  beatenAt: Field<number>;
  /** Its Strength when the fight began, or 0 while it is unhurt and so has just what is typed. */
  initial: number;
}

export interface FightDraft extends Record<"dealt" | "taken" | "modifier", Field<number>> {
  enemies: Signal<EnemyFields[]>;
  together: Signal<boolean>;
  laser: Signal<boolean>;
}

function enemyFields(enemy?: Enemy): EnemyFields {
  const strength = numberField(enemy?.strength ?? null, { min: enemy ? 0 : 1, max: QUEST_LIMITS.score.max });
  return {
    name: optionalTextField(enemy?.name),
    dexterity: numberField(enemy?.dexterity ?? null, QUEST_LIMITS.score),
    strength,
    beatenAt: numberField(enemy?.beatenAt ?? 0, QUEST_LIMITS.score).unless(
      (value) =>
        !enemy &&
        strength.parsed.ok &&
        value >= strength.value &&
        "That would end the fight before it began.",
    ),
    initial: enemy && enemy.strength < enemy.initial ? enemy.initial : 0,
  };
}

export const fightDraft = ({ enemies, together, laser, dealt, taken, modifier }: FightSetup): FightDraft => ({
  enemies: signal(enemies.length > 0 ? enemies.map(enemyFields) : [enemyFields()]),
  together: signal(together),
  laser: signal(laser),
  dealt: numberField(dealt, QUEST_LIMITS.damage),
  taken: numberField(taken, QUEST_LIMITS.damage),
  modifier: modifierField(modifier),
});

export const isComplete = ({ enemies, dealt, taken, modifier }: FightDraft): boolean =>
  [
    dealt,
    taken,
    modifier,
    ...enemies.value.flatMap(({ dexterity, strength, beatenAt }) => [dexterity, strength, beatenAt]),
  ].every(({ parsed }) => parsed.ok);

export const setupFrom = (draft: FightDraft): FightSetup => ({
  enemies: draft.enemies.value.map(({ name, dexterity, strength, beatenAt, initial }) => ({
    name: name.value,
    dexterity: dexterity.value,
    strength: strength.value,
    initial: Math.max(initial, strength.value),
    beatenAt: beatenAt.value,
  })),
  together: draft.together.value,
  dealt: draft.dealt.value,
  taken: draft.taken.value,
  modifier: draft.modifier.value,
  laser: draft.laser.value,
});

const enemyLabel = (place: number): string => (place === 0 ? "Enemy" : `Enemy ${place + 1}`);

interface Props {
  rules: RuleSet;
  draft: FightDraft;
  /** Goes right under the first enemy's numbers, where a phone's keypad does not hide it. */
  odds?: VNode;
}

export function FightFields({ rules, draft, odds }: Props): VNode {
  const life = rules.scores[LIFE].name;
  return (
    <>
      <Rows rows={draft.enemies} noun="Enemy" fixed={1} max={QUEST_LIMITS.enemies} blank={enemyFields}>
        {({ name, dexterity, strength }, place) => (
          <>
            <div class="columns">
              <Input label={`${enemyLabel(place)} ${rules.scores[FIGHTING].name}`} field={dexterity} />
              <Input label={`${enemyLabel(place)} ${life}`} field={strength} />
            </div>
            {place === 0 && odds}
            <Input
              label={`${enemyLabel(place)} name`}
              field={name}
              placeholder="Its name, if you like"
              hideLabel
            />
          </>
        )}
      </Rows>
      {draft.enemies.value.length > 1 && (
        <Segments
          label="How they fight"
          choice={draft.together}
          options={[
            [false, "In turn"],
            [true, "All at once"],
          ]}
        />
      )}
      <More title="The story says otherwise">
        {rules.laser !== null && (
          <Switch label="Laser" hint={`Winning the next round does ${rules.laser}`} choice={draft.laser} />
        )}
        <div class="columns">
          <Input label="Damage dealt" field={draft.dealt} />
          <Input label="Damage taken" field={draft.taken} />
        </div>
        <Input label="Fighting Power modifier" field={draft.modifier} />
        {draft.enemies.value.map(({ beatenAt }, place) => (
          <Input
            key={beatenAt}
            label={`Stop when ${enemyLabel(place).toLowerCase()} is down to`}
            field={beatenAt}
          />
        ))}
      </More>
    </>
  );
}
