import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { useState } from "preact/hooks";
import { parseSkillLines, type Skill } from "../../../../rules/aq/core/skill.ts";
import { listed } from "../../../../rules/words.ts";
import { Segments, Select } from "../../../kit/forms/choices.tsx";
import { useDraft } from "../../../kit/forms/draft.ts";
import { Editor } from "../../../kit/forms/Editor.tsx";
import { Submit } from "../../../kit/forms/Form.tsx";
import { Field } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { STAT_OPTIONS } from "../combat/options.ts";
import { type AqProps } from "../session.ts";
import { SkillFields, skillDraft, skillFrom } from "./SkillFields.tsx";

/** One after another without leaving the form, or as a list. */
export function NewSkills({ session }: AqProps): VNode {
  const [added, setAdded] = useState<Skill[]>([]);
  const draft = useDraft(`new skills ${session.head.id}`, () => {
    const one = skillDraft();
    return {
      one,
      isList: signal(false),
      list: new Field<Skill[]>("", [], (text) => parseSkillLines(text, one.stat.value)),
    };
  });
  const { one, isList, list } = draft.fields;
  const isBlank = !one.name.text.value.trim() && !one.rank.text.value.trim();

  async function addAnother(): Promise<void> {
    const to = skillFrom(one);
    if (!(await session.play({ type: "editSkill", to }))) return;
    setAdded([...added, to]);
    draft.startAgain();
  }

  const save = (): Promise<boolean> =>
    session.play(
      isList.value ? { type: "addSkills", skills: list.value } : { type: "editSkill", to: skillFrom(one) },
    );
  const isDone = added.length > 0 && isBlank && !isList.value;

  return (
    <Editor
      draft={draft}
      title="New skill"
      topic="Checks"
      action={isList.value ? "Add skills" : "Save skill"}
      onSubmit={save}
      isDone={isDone}
    >
      <Segments
        label="How to enter them"
        choice={isList}
        options={[
          [false, "One at a time"],
          [true, "Paste a list"],
        ]}
      />
      {isList.value ? (
        <>
          <Input
            label="Skills, one to a line"
            field={list}
            placeholder={"Riding 4\nTracking 7 PER"}
            lines={5}
            focused
          />
          <Select label="The stat of those that name none" choice={one.stat} options={STAT_OPTIONS} />
        </>
      ) : (
        <>
          <SkillFields key={added.length} {...one} focused />
          <Submit icon="plus" onValid={addAnother}>
            Save and add another
          </Submit>
        </>
      )}
      <p class="hint" role="status">
        {added.length > 0 && `Added ${listed(added.map(({ name, rank }) => `${name} ${rank}`))}.`}
      </p>
    </Editor>
  );
}
