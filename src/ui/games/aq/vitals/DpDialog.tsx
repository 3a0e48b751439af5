import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { type Amount, isLoss } from "../../../../rules/amount.ts";
import { conditionAt } from "../../../../rules/aq/combat/harm/consciousness.ts";
import { SAFE_DP } from "../../../../rules/aq/combat/harm/damage.ts";
import { isProtected } from "../../../../rules/aq/combat/harm/wards.ts";
import { OWN_CONDITIONS, type OwnCondition, YOU } from "../../../../rules/aq/combat/model/combatant.ts";
import { type Hit, holdOn } from "../../../../rules/aq/combat/model/scene.ts";
import { EEL_SHOCK } from "../../../../rules/aq/content/bestiary.ts";
import { POISONS } from "../../../../rules/aq/content/poisons.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { STYLES, type Style } from "../../../../rules/aq/core/styles.ts";
import { figure } from "../../../../rules/words.ts";
import { Button } from "../../../kit/controls/Button.tsx";
import { More } from "../../../kit/controls/More.tsx";
import { bound, named, Segments, Select } from "../../../kit/forms/choices.tsx";
import { useFields } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { Dialog } from "../../../kit/layers/Dialog.tsx";
import { Amounts, Correction } from "../../../sheet/frame/Amounts.tsx";
import { styleOptions } from "../combat/options.ts";
import { DeliveryFields, deliveryDraft, deliveryFrom } from "../effects/DeliveryFields.tsx";
import { type AqProps, characterOf } from "../session.ts";
import { poolDraft } from "./pool-draft.ts";

/** What the GM may say that a hit brings with it. */
const CARRIED: Record<string, Pick<Hit, "poison" | "shock">> = {
  ...Object.fromEntries(POISONS.map((poison) => [poison.name, { poison }])),
  Shock: { shock: { name: "Shock", resist: EEL_SHOCK } },
};

export function DpDialog({ session }: AqProps): VNode {
  const character = characterOf(session);
  const hold = holdOn(session.state, YOU);
  const { current, max, pool, condition, kind, style, arrival, carried } = useFields(() => ({
    ...poolDraft(character, "dp", AQ_LIMITS.maximumDp),
    condition: signal<OwnCondition | undefined>(),
    kind: signal<"physical" | "magical" | "direct">("physical"),
    style: signal<Style>("hand"),
    arrival: deliveryDraft(session.state),
    carried: signal<string | undefined>(),
  }));
  const meetsWards = isProtected(character) && kind.value !== "direct";
  const isMagic = kind.value === "magical";
  const apply = (by: Amount): Promise<boolean> =>
    session.play(
      isLoss(by) && (meetsWards || carried.value)
        ? {
            type: "takeHit",
            ...CARRIED[carried.value ?? ""],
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
      <div class="carried">
        {Object.keys(CARRIED).map((name) => (
          <Button
            key={name}
            kind="pill"
            pressed={carried.value === name}
            onClick={() => (carried.value = carried.value === name ? undefined : name)}
          >
            {name}
          </Button>
        ))}
        <Button
          kind="pill"
          pressed={hold !== undefined}
          onClick={() =>
            session.play(
              hold
                ? { type: "loosenHold", who: YOU, by: hold.holders.at(-1) ?? null }
                : { type: "takeHold", who: YOU, by: arrival.source.value },
            )
          }
        >
          I am held
        </Button>
      </div>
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
        <p class="hint">Damage points. Under {SAFE_DP} you may pass out, and under 0 you die.</p>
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
