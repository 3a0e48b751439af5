import { type Signal, signal } from "@preact/signals";
import { type VNode } from "preact";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { type Skill } from "../../../../rules/aq/core/skill.ts";
import { type Stat } from "../../../../rules/aq/core/stats.ts";
import { Select, Switch } from "../../../kit/forms/choices.tsx";
import { type Field, numberField, textField } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { STAT_OPTIONS } from "../combat/options.ts";

export interface SkillDraft extends Record<"rank" | "extraDice" | "baseCost", Field<number>> {
  name: Field<string>;
  stat: Signal<Stat>;
  canDefault: Signal<boolean>;
}

export const skillDraft = (skill?: Skill): SkillDraft => ({
  name: textField(skill?.name),
  rank: numberField(skill?.rank ?? null, AQ_LIMITS.rank),
  stat: signal(skill?.stat ?? "AGI"),
  canDefault: signal(skill?.extraDice !== null),
  extraDice: numberField(skill?.extraDice ?? 0, AQ_LIMITS.extraDice),
  baseCost: numberField(skill?.baseCost ?? 0, AQ_LIMITS.points),
});

export const skillFrom = ({ name, rank, stat, canDefault, extraDice, baseCost }: SkillDraft): Skill => ({
  name: name.value,
  rank: rank.value,
  stat: stat.value,
  extraDice: canDefault.value ? extraDice.value : null,
  baseCost: baseCost.value,
});

export const SkillFields = ({
  name,
  rank,
  stat,
  canDefault,
  extraDice,
  baseCost,
  focused,
}: SkillDraft & { focused?: boolean }): VNode => (
  <>
    <Input label="Skill name" field={name} focused={focused} />
    <div class="columns">
      <Input label="Rank" field={rank} />
      <Select label="Stat" choice={stat} options={STAT_OPTIONS} />
    </div>
    <Switch label="Can be defaulted" choice={canDefault} />
    <div class="columns">
      {canDefault.value && <Input label="Extra dice" field={extraDice} />}
      <Input label="Base cost" field={baseCost} />
    </div>
  </>
);
