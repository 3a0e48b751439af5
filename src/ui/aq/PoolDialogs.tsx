import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { CONDITIONS, type Pool } from "../../rules/aq/character.ts";
import { AQ_LIMITS, STYLES, type Style } from "../../rules/aq/terms.ts";
import { isProtected } from "../../rules/aq/wards.ts";
import type { Range } from "../../rules/limits.ts";
import { figure } from "../../rules/words.ts";
import { More } from "../controls/Card.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { named, Segments, Select } from "../forms/choices.tsx";
import { cappedField, type Field, numberField, useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { Amounts, Correction } from "../sheet/Amounts.tsx";
import { DeliveryFields, deliveryDraft, deliveryFrom } from "./DeliveryFields.tsx";
import { styleOptions } from "./options.ts";
import type { AqProps } from "./session.ts";

function poolFields(
  { current, max }: Pool,
  range: Range,
  maxRange: Range,
): Record<keyof Pool, Field<number>> {
  const maximum = numberField(max, maxRange);
  return { max: maximum, current: cappedField(current, range, maximum, "the maximum") };
}

export function DpDialog({ session }: AqProps): VNode {
  const { state } = session.sheet.value;
  const { current, max, condition, kind, style, arrival } = useFields(() => ({
    ...poolFields(state.dp, AQ_LIMITS.dp, AQ_LIMITS.maximumDp),
    condition: signal(state.condition),
    kind: signal<"physical" | "magical" | "direct">("physical"),
    style: signal<Style>("hand"),
    arrival: deliveryDraft(state),
  }));
  const meetsWards = isProtected(state) && kind.value !== "direct";
  const isMagic = kind.value === "magical";
  const apply = (by: number): Promise<boolean> =>
    session.play(
      by < 0 && meetsWards
        ? {
            type: "takeHit",
            amount: -by,
            delivery: deliveryFrom(arrival, isMagic ? null : style.value, isMagic),
          }
        : { type: "adjustDp", by },
    );
  const correct = (): Promise<boolean> =>
    session.play({
      type: "correctHealth",
      dp: { current: current.value, max: max.value },
      condition: condition.value,
    });
  return (
    <Dialog title={`DP ${figure(state.dp.current)} of ${state.dp.max}`} topic="DP and consciousness">
      <Amounts max={AQ_LIMITS.amount.max} verbs={["Take damage", "Heal"]} apply={apply}>
        {isProtected(state) && (
          <Segments label="Kind of damage" choice={kind} options={named(["physical", "magical", "direct"])} />
        )}
        {meetsWards && !isMagic && (
          <Select label="Style of attack" choice={style} options={styleOptions(STYLES)} />
        )}
        {meetsWards && <DeliveryFields character={state} draft={arrival} isMagic={isMagic} />}
      </Amounts>
      <More
        title="Correct DP, maximum or condition"
        open={state.placeholders.includes("dp") || state.condition === "dead"}
      >
        <Correction apply={correct}>
          <Input label="Maximum DP" field={max} />
          <Input label="Current DP" field={current} />
          <Select label="Condition" choice={condition} options={named(CONDITIONS)} />
        </Correction>
      </More>
    </Dialog>
  );
}

export function SuDialog({ session }: AqProps): VNode {
  const { su, placeholders } = session.sheet.value.state;
  const { current, max } = useFields(() => poolFields(su, AQ_LIMITS.points, AQ_LIMITS.points));
  return (
    <Dialog title={`SU ${su.current} of ${su.max}`} topic="The character">
      <Amounts
        max={AQ_LIMITS.amount.max}
        verbs={["Spend", "Regain"]}
        apply={(by) => session.play({ type: "adjustSu", by })}
      />
      <More title="Correct SU or its maximum" open={placeholders.includes("su")}>
        <Correction
          apply={() => session.play({ type: "correctSu", su: { current: current.value, max: max.value } })}
        >
          <Input label="Maximum SU" field={max} />
          <Input label="Current SU" field={current} />
        </Correction>
      </More>
    </Dialog>
  );
}
