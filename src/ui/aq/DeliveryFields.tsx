import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Character, Delivery } from "../../rules/aq/character.ts";
import { opponentsOf } from "../../rules/aq/opponents.ts";
import { AQ_LIMITS, type Style } from "../../rules/aq/terms.ts";
import { FIELD_RADIUS, hasField } from "../../rules/aq/wards.ts";
import { Select, Switch } from "../forms/choices.tsx";
import { type Field, numberField } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { firstFoeId, foeOptions } from "./options.ts";

export interface DeliveryDraft {
  su: Field<number>;
  source: Signal<number | null>;
  outside: Signal<boolean>;
}

export const deliveryDraft = (character: Character): DeliveryDraft => ({
  su: numberField(null, AQ_LIMITS.points),
  source: signal(firstFoeId(character)),
  outside: signal(false),
});

export const deliveryFrom = (
  { su, source, outside }: DeliveryDraft,
  style: Style | null,
  isMagic: boolean,
): Delivery => ({
  style,
  su: isMagic ? su.value : null,
  source: source.value,
  outside: outside.value,
});

export const OutsideSwitch = ({
  character,
  choice,
}: {
  character: Character;
  choice: Signal<boolean>;
}): VNode | null =>
  hasField(character) ? (
    <Switch label={`From beyond ${FIELD_RADIUS} ft`} hint="Outside your Energy Shield" choice={choice} />
  ) : null;

/** What the wards need to know of something on its way to the character. */
export function DeliveryFields({
  character,
  draft,
  isMagic,
}: {
  character: Character;
  draft: DeliveryDraft;
  isMagic: boolean;
}): VNode {
  return (
    <>
      {isMagic && <Input label="Its strength in SU" field={draft.su} />}
      {opponentsOf(character).length > 0 && (
        <Select label="From" choice={draft.source} options={foeOptions(character)} />
      )}
      <OutsideSwitch character={character} choice={draft.outside} />
    </>
  );
}
