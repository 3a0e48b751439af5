import { type Signal, signal } from "@preact/signals";
import { type VNode } from "preact";
import { type Character } from "../../../../rules/aq/character/character.ts";
import { FIELD_RADIUS, hasField } from "../../../../rules/aq/combat/harm/wards.ts";
import { whyNoFight } from "../../../../rules/aq/combat/model/hindrances.ts";
import { type Delivery, opponentsIn, type Scene } from "../../../../rules/aq/combat/model/scene.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { type Style } from "../../../../rules/aq/core/styles.ts";
import { Select, Switch } from "../../../kit/forms/choices.tsx";
import { type Field, numberField } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { opponentOptions } from "../combat/options.ts";
import { type AqProps, characterOf } from "../session.ts";

export interface DeliveryDraft {
  su: Field<number>;
  source: Signal<number | null>;
  outside: Signal<boolean>;
}

export const deliveryDraft = (scene: Scene): DeliveryDraft => ({
  su: numberField(null, AQ_LIMITS.points),
  source: signal(opponentsIn(scene).find((opponent) => !whyNoFight(scene, opponent))?.id ?? null),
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
  session,
  draft,
  isMagic,
}: AqProps & { draft: DeliveryDraft; isMagic: boolean }): VNode {
  return (
    <>
      {isMagic && <Input label="Its strength in SU" field={draft.su} />}
      {opponentsIn(session.state).length > 0 && (
        <Select label="From" choice={draft.source} options={opponentOptions(session.state)} />
      )}
      <OutsideSwitch character={characterOf(session)} choice={draft.outside} />
    </>
  );
}
