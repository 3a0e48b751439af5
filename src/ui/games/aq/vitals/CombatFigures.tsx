import { type VNode } from "preact";
import { type CombatFigures } from "../../../../rules/aq/character/corrections.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { STYLES, type Style } from "../../../../rules/aq/core/styles.ts";
import { recordOf } from "../../../../rules/records.ts";
import { useDraft } from "../../../kit/forms/draft.ts";
import { Editor } from "../../../kit/forms/Editor.tsx";
import { type Field, modifierField, numberField } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { StyleFields } from "../combat/StyleFields.tsx";
import { type AqProps, characterOf } from "../session.ts";

export interface CombatDraft extends Record<"modifiers" | "defences", Record<Style, Field<number>>> {
  movement: Field<number>;
}

export const combatDraft = ({ modifiers, defences, movement }: CombatFigures): CombatDraft => ({
  modifiers: recordOf(STYLES, (style) => modifierField(modifiers[style])),
  defences: recordOf(STYLES, (style) => numberField(defences[style], AQ_LIMITS.defence)),
  movement: numberField(movement, AQ_LIMITS.points),
});

export const combatFrom = ({ modifiers, defences, movement }: CombatDraft): CombatFigures => ({
  modifiers: recordOf(STYLES, (style) => modifiers[style].value),
  defences: recordOf(STYLES, (style) => defences[style].value),
  movement: movement.value,
});

export const CombatFields = (draft: CombatDraft): VNode => (
  <>
    <StyleFields {...draft} />
    <Input label="Movement, in ft a round" field={draft.movement} />
  </>
);

export function CombatDialog({ session }: AqProps): VNode {
  const draft = useDraft(`combat figures ${session.head.id}`, () => combatDraft(characterOf(session)));
  return (
    <Editor
      draft={draft}
      title="Combat figures"
      topic="The character"
      action="Save"
      onSubmit={() => session.play({ type: "correctCombat", figures: combatFrom(draft.fields) })}
    >
      <CombatFields {...draft.fields} />
    </Editor>
  );
}
