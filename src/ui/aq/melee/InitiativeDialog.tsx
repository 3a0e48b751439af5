import type { VNode } from "preact";
import { initiativeChance } from "../../../rules/aq/combat/melee.ts";
import { percent } from "../../../rules/words.ts";
import { FormDialog } from "../../forms/Form.tsx";
import { modifierField, useFields } from "../../forms/field.ts";
import { ModifierInput } from "../RollTerms.tsx";
import type { AqProps } from "../session.ts";

export function InitiativeDialog({ session }: AqProps): VNode {
  const modifier = useFields(modifierField);
  return (
    <FormDialog
      title="Initiative"
      topic="Melee"
      action="Roll initiative"
      caption={`${percent(initiativeChance(modifier.value))} to go first`}
      onSubmit={() => session.play({ type: "rollInitiative", modifier: modifier.value })}
    >
      <ModifierInput field={modifier} />
    </FormDialog>
  );
}
