import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Skill } from "../../../rules/aq/character/character.ts";
import { AQ_LIMITS } from "../../../rules/aq/core/limits.ts";
import { Select, Switch } from "../../forms/choices.tsx";
import { useDraft } from "../../forms/draft.ts";
import { Editor } from "../../forms/Editor.tsx";
import { numberField, textField } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import { STAT_OPTIONS } from "../options.ts";
import type { AqProps } from "../session.ts";

export function SkillEditor({ session, skill }: AqProps & { skill: Skill | undefined }): VNode {
  const draft = useDraft(`skill ${session.head.id} ${JSON.stringify(skill)}`, () => ({
    name: textField(skill?.name),
    rank: numberField(skill?.rank ?? null, AQ_LIMITS.rank),
    stat: signal(skill?.stat ?? "AGI"),
    canDefault: signal(skill?.extraDice !== null),
    extraDice: numberField(skill?.extraDice ?? 0, AQ_LIMITS.extraDice),
    baseCost: numberField(skill?.baseCost ?? 0, AQ_LIMITS.points),
  }));
  const { name, rank, stat, canDefault, extraDice, baseCost } = draft.fields;
  const edit = (to?: Skill): Promise<boolean> => session.play({ type: "editSkill", from: skill?.name, to });
  const save = (): Promise<boolean> =>
    edit({
      name: name.value,
      rank: rank.value,
      stat: stat.value,
      extraDice: canDefault.value ? extraDice.value : null,
      baseCost: baseCost.value,
    });
  return (
    <Editor
      draft={draft}
      title={skill?.name ?? "New skill"}
      topic="Checks"
      action="Save skill"
      onSubmit={save}
      onRemove={skill && (() => edit())}
    >
      <Input label="Skill name" field={name} focused={!skill} />
      <div class="columns">
        <Input label="Rank" field={rank} />
        <Select label="Stat" choice={stat} options={STAT_OPTIONS} />
      </div>
      <Switch label="Can be defaulted" choice={canDefault} />
      <div class="columns">
        {canDefault.value && <Input label="Extra dice" field={extraDice} />}
        <Input label="Base cost" field={baseCost} />
      </div>
    </Editor>
  );
}
