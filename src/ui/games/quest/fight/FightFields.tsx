import { type Signal, signal } from "@preact/signals";
import { type VNode } from "preact";
import { strengthLeft } from "../../../../rules/quest/corrections.ts";
import { QUEST_LIMITS, type RuleSet } from "../../../../rules/quest/rule-set.ts";
import { type Enemy, FIGHTING, type FightSetup, LIFE } from "../../../../rules/quest/state.ts";
import { creatureEmblem } from "../../../kit/controls/emblems.ts";
import { More } from "../../../kit/controls/More.tsx";
import { bound, Segments, Switch } from "../../../kit/forms/choices.tsx";
import { EmblemPicker } from "../../../kit/forms/EmblemPicker.tsx";
import { type Field, modifierField, numberField, optionalTextField } from "../../../kit/forms/field.ts";
import { cappedField, figureField } from "../../../kit/forms/figures.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { RowList, Rows } from "../../../kit/forms/Rows.tsx";

/** The form that the dock's main action submits: a new fight, or a round's losses. */
export const FIGHT_FORM = "fight";

interface EnemyFields {
  name: Field<string>;
  dexterity: Field<number>;
  initial: Field<number>;
  /** For an enemy who has been hurt. Its wounds follow a corrected Strength. */
  strength: Field<number> | undefined;
  beatenAt: Field<number>;
  emblem: Signal<string | undefined>;
}

export interface FightDraft extends Record<"dealt" | "taken" | "modifier", Field<number>> {
  enemies: RowList<EnemyFields>;
  together: Signal<boolean>;
  laser: Signal<boolean>;
}

function enemyFields(enemy?: Enemy): EnemyFields {
  const { score } = QUEST_LIMITS;
  const range = { ...score, min: 1 };
  const initial = enemy ? figureField(() => enemy.initial, range) : numberField(null, range);
  const left = (hurt: Enemy): number => strengthLeft(hurt, initial.named ?? hurt.initial);
  return {
    name: optionalTextField(enemy?.name),
    emblem: signal(enemy?.emblem),
    dexterity: enemy ? figureField(() => enemy.dexterity, score) : numberField(null, score),
    initial,
    strength:
      enemy && enemy.strength < enemy.initial
        ? cappedField(() => left(enemy), score, initial, "what it began with")
        : undefined,
    beatenAt: numberField(enemy?.beatenAt ?? 0, score).unless(
      (value) =>
        !enemy && initial.parsed.ok && value >= initial.value && "That would end the fight before it began.",
    ),
  };
}

export const fightDraft = ({ enemies, together, laser, dealt, taken, modifier }: FightSetup): FightDraft => ({
  enemies: new RowList(enemies.length > 0 ? enemies.map(enemyFields) : [enemyFields()], enemyFields),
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
    ...enemies.rows.value.flatMap(({ dexterity, initial, beatenAt }) => [dexterity, initial, beatenAt]),
  ].every(({ parsed }) => parsed.ok);

export const setupFrom = (draft: FightDraft): FightSetup => ({
  enemies: draft.enemies.rows.value.map(({ name, dexterity, strength, beatenAt, initial, emblem }) => ({
    emblem: emblem.value,
    name: name.value,
    dexterity: dexterity.value,
    strength: (strength ?? initial).value,
    initial: initial.value,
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
      <Rows list={draft.enemies} noun="Enemy" fixed={1} max={QUEST_LIMITS.enemies}>
        {({ name, dexterity, initial, strength, emblem }, place) => (
          <>
            <div class="columns">
              <Input label={`${enemyLabel(place)} ${rules.scores[FIGHTING].name}`} field={dexterity} />
              <Input label={`${enemyLabel(place)} ${life}`} field={initial} />
              {strength && <Input label={`${enemyLabel(place)} ${life} now`} field={strength} />}
            </div>
            {place === 0 && odds}
            <Input
              label={`${enemyLabel(place)} name`}
              field={name}
              placeholder="Its name, if you like"
              hideLabel
            />
            {!odds && (
              <EmblemPicker
                first="creatures"
                choice={bound(
                  creatureEmblem({ name: name.text.value, emblem: emblem.value }),
                  (next) => (emblem.value = next),
                )}
              />
            )}
          </>
        )}
      </Rows>
      {draft.enemies.rows.value.length > 1 && !rules.table && (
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
        {!rules.table && (
          <div class="columns">
            <Input label="Damage dealt" field={draft.dealt} />
            <Input label="Damage taken" field={draft.taken} />
          </div>
        )}
        <Input label={`${rules.table ? "Combat Ratio" : "Fighting Power"} modifier`} field={draft.modifier} />
        {draft.enemies.rows.value.map(({ beatenAt }, place) => (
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
