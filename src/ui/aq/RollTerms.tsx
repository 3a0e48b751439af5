import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Character } from "../../rules/aq/character.ts";
import type { RollTerms } from "../../rules/aq/checks.ts";
import { STRESS_EASES_BY, whyNoStress } from "../../rules/aq/stress.ts";
import type { Stat } from "../../rules/aq/terms.ts";
import { Switch } from "../forms/choices.tsx";
import { type Field, modifierField } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";

/** What the player settles before a roll, as fields. */
export interface TermFields {
  modifier: Field<number>;
  stress: Signal<boolean>;
}

export const termFields = (): TermFields => ({ modifier: modifierField(), stress: signal(false) });

export const ModifierInput = ({ field }: { field: Field<number> }): VNode => (
  <Input label="GM’s modifier" field={field} beside />
);

export function stressCost({ stats }: Character, stat: Stat): string {
  const { permanent, current } = stats[stat];
  return `${permanent} → ${permanent - 1} for good${current < permanent ? `, leaving ${current - 1} now` : ""}`;
}

/** Stress that was switched on counts only while it is still allowed. */
export const termsFrom = (
  character: Character,
  stat: Stat | false,
  { modifier, stress }: TermFields,
): RollTerms => ({
  modifier: modifier.value,
  stress: stress.value && stat !== false && !whyNoStress(character, stat),
});

interface StressProps {
  character: Character;
  stat: Stat;
  choice: Signal<boolean>;
  gives?: string;
}

export function StressSwitch({
  character,
  stat,
  choice,
  gives = `${STRESS_EASES_BY} dice easier`,
}: StressProps): VNode {
  const refusal = whyNoStress(character, stat);
  if (refusal) return <p class="hint">{refusal.message}</p>;
  return (
    <Switch
      label={`Stress ${stat}`}
      hint={`${gives}. ${stat} ${stressCost(character, stat)}`}
      choice={choice}
    />
  );
}
