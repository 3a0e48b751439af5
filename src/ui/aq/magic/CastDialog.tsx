import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { describeSpan } from "../../../rules/aq/blows.ts";
import { type Spell, whyNoCast } from "../../../rules/aq/casting.ts";
import { opponentsOf } from "../../../rules/aq/opponents.ts";
import { AQ_LIMITS } from "../../../rules/aq/terms.ts";
import { Select } from "../../forms/choices.tsx";
import { FormDialog } from "../../forms/Form.tsx";
import { numberField, useFields } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import { describeResistance, joined } from "../describe.ts";
import { firstFoeId, foeOptions } from "../options.ts";
import type { AqProps } from "../session.ts";

export function CastDialog({ session, spell }: AqProps & { spell: Spell }): VNode {
  const { state } = session.sheet.value;
  const { cost, target } = useFields(() => ({
    cost: numberField(spell.cost, AQ_LIMITS.points),
    target: signal(firstFoeId(state)),
  }));
  const { name, summary, effect, harm } = spell;
  const lasting = effect ?? harm?.blow.effect;
  const refusal = whyNoCast(state, spell, cost.value);
  return (
    <FormDialog
      title={name}
      topic="Priests of Tost"
      action="Cast"
      caption={`${cost.value} of your ${state.su.current} SU`}
      blocked={refusal !== undefined}
      onSubmit={() => session.play({ type: "cast", spell, cost: cost.value, target: target.value })}
    >
      <p>{summary}</p>
      <p class="hint">
        {joined([
          lasting ? `Lasts ${describeSpan(lasting, state.melee !== null)}` : "Instant",
          harm?.resist && describeResistance(harm.resist),
          effect?.needs && `needs your ${effect.needs} in hand`,
        ])}
      </p>
      {harm && opponentsOf(state).length > 0 && (
        <Select label="Target" choice={target} options={foeOptions(state)} />
      )}
      <Input label="Cost in SU" field={cost} stepped beside />
      {refusal && <p class="warning">{refusal.message}</p>}
    </FormDialog>
  );
}
