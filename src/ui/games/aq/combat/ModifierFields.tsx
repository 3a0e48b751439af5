import { type Signal, signal } from "@preact/signals";
import { type VNode } from "preact";
import {
  MODIFIABLE,
  MODIFIABLE_NAMES,
  type Modifiable,
  type Modifier,
  modifier,
} from "../../../../rules/aq/core/modifier.ts";
import { STYLES, type Style } from "../../../../rules/aq/core/styles.ts";
import { Select } from "../../../kit/forms/choices.tsx";
import { type Field, modifierField } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { styleOptions } from "./options.ts";

export interface ModifierDraft {
  amount: Field<number>;
  on: Signal<Modifiable>;
  style: Signal<Style | undefined>;
}

const BY_STYLE: Modifiable[] = ["hit", "damage", "defence"];

export const modifierDraft = (from?: Modifier | null): ModifierDraft => ({
  amount: modifierField(from?.amount),
  on: signal(from?.on ?? "hit"),
  style: signal(from?.styles?.[0]),
});

export const modifierFrom = ({ amount, on, style }: ModifierDraft): Modifier | null =>
  amount.value === 0
    ? null
    : modifier(
        on.value,
        amount.value,
        style.value && BY_STYLE.includes(on.value) ? [style.value] : undefined,
      );

export const ModifierFields = ({ amount, on, style }: ModifierDraft): VNode => (
  <div class="columns">
    <Input label="Modifier" field={amount} />
    <Select
      label="It changes"
      choice={on}
      options={MODIFIABLE.map((each) => [each, MODIFIABLE_NAMES[each]])}
    />
    {BY_STYLE.includes(on.value) && (
      <Select label="In which style" choice={style} options={[[undefined, "Any"], ...styleOptions(STYLES)]} />
    )}
  </div>
);
