import { type VNode } from "preact";
import { initiativeChance } from "../../../rules/aq/combat/model/melee.ts";
import { percent } from "../../../rules/words.ts";
import { FormDialog } from "../../forms/Form.tsx";
import { modifierField, useFields } from "../../forms/field.ts";
import { type CombatProps } from "../combat-props.ts";
import { ModifierInput } from "../RollTerms.tsx";

export default function InitiativeDialog({ session }: CombatProps): VNode {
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
