import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Amount } from "../../rules/amount.ts";
import { isLoss } from "../../rules/amount.ts";
import type { Character, OwnCondition } from "../../rules/aq/character/character.ts";
import { OWN_CONDITIONS, YOU } from "../../rules/aq/character/character.ts";
import { conditionAt, correctedPool } from "../../rules/aq/character/corrections.ts";
import { isProtected } from "../../rules/aq/combat/wards.ts";
import { SAFE_DP } from "../../rules/aq/combat/wounds.ts";
import { AQ_LIMITS } from "../../rules/aq/core/limits.ts";
import type { Pool } from "../../rules/aq/core/stats.ts";
import { STYLES, type Style } from "../../rules/aq/core/styles.ts";
import type { Range } from "../../rules/limits.ts";
import { figure } from "../../rules/words.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { More } from "../controls/More.tsx";
import { bound, named, Segments, Select } from "../forms/choices.tsx";
import { type Field, useFields } from "../forms/field.ts";
import { cappedField, figureField } from "../forms/figures.ts";
import { Input } from "../forms/Input.tsx";
import { Amounts, Correction } from "../sheet/Amounts.tsx";
import { DeliveryFields, deliveryDraft, deliveryFrom } from "./DeliveryFields.tsx";
import { styleOptions } from "./options.ts";
import type { AqProps } from "./session.ts";
import { characterOf } from "./session.ts";

interface PoolDraft {
  max: Field<number>;
  current: Field<number>;
  /** Only what the player typed. */
  pool(): Partial<Pool>;
}

function poolDraft(character: Character, name: "dp" | "su", maxRange: Range): PoolDraft {
  const max = figureField(() => character[name].max, maxRange);
  const follows = (): number => correctedPool(character, name, { max: max.named }).current;
  const current = cappedField(follows, AQ_LIMITS.points, max, "the maximum");
  return { max, current, pool: () => ({ current: current.named, max: max.named }) };
}

export function DpDialog({ session }: AqProps): VNode {
  const character = characterOf(session);
  const { current, max, pool, condition, kind, style, arrival } = useFields(() => ({
    ...poolDraft(character, "dp", AQ_LIMITS.maximumDp),
    condition: signal<OwnCondition | undefined>(),
    kind: signal<"physical" | "magical" | "direct">("physical"),
    style: signal<Style>("hand"),
    arrival: deliveryDraft(session.state),
  }));
  const meetsWards = isProtected(character) && kind.value !== "direct";
  const isMagic = kind.value === "magical";
  const apply = (by: Amount): Promise<boolean> =>
    session.play(
      isLoss(by) && meetsWards
        ? {
            type: "takeHit",
            target: YOU,
            damage: by,
            delivery: deliveryFrom(arrival, isMagic ? null : style.value, isMagic),
          }
        : { type: "adjustDp", who: YOU, by },
    );
  const correct = (): Promise<boolean> =>
    session.play({
      type: "correctHealth",
      dp: pool(),
      condition: condition.value,
    });
  return (
    <Dialog title={`DP ${figure(character.dp.current)} of ${character.dp.max}`} topic="DP and consciousness">
      <p class="hint">Damage points. Under {SAFE_DP} you may pass out, and under 0 you die.</p>
      <Amounts max={AQ_LIMITS.amount.max} verbs={["Take damage", "Heal"]} apply={apply}>
        {isProtected(character) && (
          <Segments label="Kind of damage" choice={kind} options={named(["physical", "magical", "direct"])} />
        )}
        {meetsWards && !isMagic && (
          <Select label="Style of attack" choice={style} options={styleOptions(STYLES)} />
        )}
        {meetsWards && <DeliveryFields session={session} draft={arrival} isMagic={isMagic} />}
      </Amounts>
      <More
        title="Correct DP, maximum or condition"
        open={character.placeholders.includes("dp") || character.condition === "dead"}
      >
        <Correction apply={correct}>
          <Input label="Maximum DP" field={max} />
          <Input label="Current DP" field={current} />
          <Select
            label="Condition"
            choice={bound(
              condition.value ?? conditionAt(character, current.named),
              (next) => (condition.value = next),
            )}
            options={named(OWN_CONDITIONS)}
          />
        </Correction>
      </More>
    </Dialog>
  );
}

export function SuDialog({ session }: AqProps): VNode {
  const character = characterOf(session);
  const { su, placeholders } = character;
  const { current, max, pool } = useFields(() => poolDraft(character, "su", AQ_LIMITS.points));
  return (
    <Dialog title={`SU ${su.current} of ${su.max}`} topic="The character">
      <p class="hint">Spell energy. Each spell that you cast takes some.</p>
      <Amounts
        max={AQ_LIMITS.amount.max}
        verbs={["Spend", "Regain"]}
        apply={(by) => session.play({ type: "adjustSu", by })}
      />
      <More title="Correct SU or its maximum" open={placeholders.includes("su") || su.max === 0}>
        <Correction apply={() => session.play({ type: "correctSu", su: pool() })}>
          <Input label="Maximum SU" field={max} />
          <Input label="Current SU" field={current} />
        </Correction>
      </More>
    </Dialog>
  );
}
