import { type VNode } from "preact";
import { type CombatFigures } from "../../rules/aq/character/corrections.ts";
import { AQ_LIMITS } from "../../rules/aq/core/limits.ts";
import { STYLE_TERMS, STYLES, type Style } from "../../rules/aq/core/styles.ts";
import { recordOf } from "../../rules/records.ts";
import { useDraft } from "../forms/draft.ts";
import { Editor } from "../forms/Editor.tsx";
import { type AnyField } from "../forms/Form.tsx";
import { type Field, modifierField, numberField } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { type AqProps, characterOf } from "./session.ts";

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

/** A modifier and a defence value for each style, for the character and for creatures. */
export const StyleFields = ({
  modifiers,
  defences,
}: Record<"modifiers" | "defences", Record<Style, AnyField>>): VNode => (
  <>
    <p class="hint">
      Hand to hand, missiles, guns and grappling each have a modifier, which adds to a d20 to hit, and a
      defence value, which that must reach.
    </p>
    {STYLES.map((style) => (
      <div key={style} class="columns style-pair">
        <Input label={STYLE_TERMS[style].modifier} field={modifiers[style]} />
        <Input label={STYLE_TERMS[style].defence} field={defences[style]} placeholder="Not known" />
      </div>
    ))}
  </>
);

export const CombatFields = (draft: CombatDraft): VNode => (
  <>
    <StyleFields {...draft} />
    <Input label="Movement, in ft a round" field={draft.movement} />
  </>
);

export default function CombatDialog({ session }: AqProps): VNode {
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
