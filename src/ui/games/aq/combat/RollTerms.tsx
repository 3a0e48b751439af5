import { type Signal, signal } from "@preact/signals";
import { type VNode } from "preact";
import { type RollTerms } from "../../../../rules/aq/combat/model/checks.ts";
import { type Adventurer, YOU } from "../../../../rules/aq/combat/model/combatant.ts";
import { listedIn, type Scene } from "../../../../rules/aq/combat/model/scene.ts";
import { STRESS_EASES_BY, stressed, whyNoStress } from "../../../../rules/aq/combat/model/stress.ts";
import { type Stat, statScore } from "../../../../rules/aq/core/stats.ts";
import { Switch } from "../../../kit/forms/choices.tsx";
import { type Field, modifierField } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";

/** What the player settles before a roll, as fields. */
export interface TermFields {
  modifier: Field<number>;
  stress: Signal<boolean>;
}

export const termFields = (): TermFields => ({ modifier: modifierField(), stress: signal(false) });

export const ModifierInput = ({ field }: { field: Field<number> }): VNode => (
  <Input label="GM’s modifier" field={field} beside />
);

function stressCost({ stats }: Adventurer, stat: Stat): string {
  const score = stats[stat] ?? statScore(0);
  const { permanent, current } = stressed(score);
  return `${score.permanent} → ${permanent} for good${current < permanent ? `, leaving ${current} now` : ""}`;
}

/** Stress that was switched on counts only while it is still allowed. */
export const termsFrom = (
  { state }: { state: Scene },
  stat: Stat | false,
  { modifier, stress }: TermFields,
): RollTerms => ({
  modifier: modifier.value,
  stress: stress.value && stat !== false && !whyNoStress(state, listedIn(state, YOU), stat),
});

interface StressProps {
  session: { state: Scene };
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
  const character = listedIn(session.state, YOU) as Adventurer;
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
