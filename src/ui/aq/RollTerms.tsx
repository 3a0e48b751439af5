import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Character } from "../../rules/aq/character/character.ts";
import type { RollTerms } from "../../rules/aq/combat/checks.ts";
import { STRESS_EASES_BY, stressed, whyNoStress } from "../../rules/aq/combat/stress.ts";
import type { Stat } from "../../rules/aq/core/stats.ts";
import { Switch } from "../forms/choices.tsx";
import { type Field, modifierField } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { type AqProps, type AqSession, characterOf } from "./session.ts";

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
  const { permanent, current } = stressed(stats[stat]);
  return `${stats[stat].permanent} → ${permanent} for good${current < permanent ? `, leaving ${current} now` : ""}`;
}

/** Stress that was switched on counts only while it is still allowed. */
export const termsFrom = (
  session: AqSession,
  stat: Stat | false,
  { modifier, stress }: TermFields,
): RollTerms => ({
  modifier: modifier.value,
  stress: stress.value && stat !== false && !whyNoStress(session.state, characterOf(session), stat),
});

interface StressProps extends AqProps {
  stat: Stat;
  choice: Signal<boolean>;
  gives?: string;
}

export function StressSwitch({
  session,
  stat,
  choice,
  gives = `${STRESS_EASES_BY} dice easier`,
}: StressProps): VNode {
  const character = characterOf(session);
  const refusal = whyNoStress(session.state, character, stat);
  if (refusal) return <p class="hint">{refusal.message}</p>;
  return (
    <Switch
      label={`Stress ${stat}`}
      hint={`${gives}. ${stat} ${stressCost(character, stat)}`}
      choice={choice}
    />
  );
}
