import { signal } from "@preact/signals";
import { type ComponentChildren, type VNode } from "preact";
import { type Amount, isLoss } from "../../../../../rules/amount.ts";
import { armsOf, armsOfOpponent } from "../../../../../rules/aq/combat/attack/arm.ts";
import { isProtected, wardOf } from "../../../../../rules/aq/combat/harm/wards.ts";
import { type Adventurer, type Opponent } from "../../../../../rules/aq/combat/model/combatant.ts";
import { combatantIn, groupOf, type Hit, type Scene } from "../../../../../rules/aq/combat/model/scene.ts";
import { isYou } from "../../../../../rules/aq/combat/model/sentences.ts";
import { type Who } from "../../../../../rules/aq/core/effect.ts";
import { AQ_LIMITS } from "../../../../../rules/aq/core/limits.ts";
import { STYLES, type Style } from "../../../../../rules/aq/core/styles.ts";
import { bound, named, onlyOne, Segments, Select } from "../../../../kit/forms/choices.tsx";
import { optionalNumberField, useFields } from "../../../../kit/forms/field.ts";
import { Input } from "../../../../kit/forms/Input.tsx";
import { Amounts } from "../../../../sheet/frame/Amounts.tsx";
import { styleOptions } from "../options.ts";
import { type CombatProps } from "../props.ts";
import { DeliveryFields, deliveryDraft, deliveryFrom } from "./DeliveryFields.tsx";

/** The styles that an attack from this source could have. */
function stylesOf(scene: Scene, source: Who | undefined): Style[] {
  const attacker = combatantIn(scene, source ?? null);
  if (attacker.kind === "stranger") return [...STYLES];
  const arms =
    attacker.kind === "opponent"
      ? armsOfOpponent(groupOf(scene, attacker.id).creature, attacker)
      : armsOf(attacker);
  return [...new Set(arms.flatMap(({ style, damage }) => (damage ? style : [])))];
}

export const SEVERAL_HITS = "Armour and shields meet each hit by itself. Type several as 3+3+3.";

const KINDS = ["physical", "magical", "direct"] as const;

interface Props extends CombatProps {
  who: Adventurer | Opponent;
  /** What the hit brings with it, or where it lands. */
  more?: Pick<Hit, "poison" | "shock" | "limb">;
  children?: ComponentChildren;
}

/** Damage that was rolled elsewhere, or healing. It asks only what the victim's protection needs to know. */
export function DamageForm({ session: { state, play }, who, more = {}, children }: Props): VNode {
  const { kind, chosen, arrival, attackRoll } = useFields(() => ({
    kind: signal<(typeof KINDS)[number]>("physical"),
    chosen: signal<Style | undefined>(),
    arrival: deliveryDraft(state, who),
    attackRoll: optionalNumberField(null, { min: 1, max: 20 }),
  }));
  // A shock is checked against, so it is never direct.
  const kinds = KINDS.filter((each) => each !== "direct" || !more.shock);
  const shownKind = kinds.includes(kind.value) ? kind.value : "physical";
  const meetsWards = isProtected(who) && shownKind !== "direct";
  const isMagic = kind.value === "magical";
  const style = chosen.value ?? onlyOne(stylesOf(state, arrival.source.value));
  const isPhysical = meetsWards && !isMagic;
  const deflects = isPhysical && wardOf(who, "deflect");
  const apply = (by: Amount): Promise<boolean> =>
    play(
      isLoss(by) && (meetsWards || more.poison || more.shock)
        ? {
            type: "takeHit",
            ...more,
            target: who.id,
            damage: by,
            isDirect: shownKind === "direct",
            attackRoll: (deflects && attackRoll.value) || undefined,
            delivery: deliveryFrom(arrival, isMagic ? null : (style ?? "hand"), isMagic),
          }
        : { type: "adjustDp", who: who.id, by, limb: more.limb },
    );
  return (
    <Amounts max={AQ_LIMITS.amount.max} verbs={[isYou(who) ? "Take damage" : "Damage", "Heal"]} apply={apply}>
      {isProtected(who) && (
        <Segments
          label="Kind of damage"
          choice={bound(shownKind, (next) => (kind.value = next))}
          options={named(kinds)}
        />
      )}
      {meetsWards && (
        <div class="columns">
          <DeliveryFields scene={state} victim={who} draft={arrival} isMagic={isMagic} />
          {(deflects || (isPhysical && wardOf(who, "flame"))) && (
            <Select
              label="Style of attack"
              choice={bound(style, (next) => (chosen.value = next))}
              options={styleOptions(STYLES)}
            />
          )}
          {deflects && <Input label="The attacker’s d20" field={attackRoll} placeholder="Roll it here" />}
        </div>
      )}
      {meetsWards && <p class="hint">{SEVERAL_HITS}</p>}
      {children}
    </Amounts>
  );
}
