import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { type GearFacts, WEAPON_TYPES, type WeaponFigures } from "../../../../rules/aq/core/gear.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { WEAPON_STYLES } from "../../../../rules/aq/core/styles.ts";
import { LIMITS } from "../../../../rules/limits.ts";
import { named, Select, Switch } from "../../../kit/forms/choices.tsx";
import { diceField, numberField, optionalNumberField, optionalTextField } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { type ItemPart } from "../../../sheet/pack/props.ts";
import { styleOptions } from "../combat/options.ts";

/** The part of the item editor that makes it a weapon. */
export function weaponPart({ weapon }: GearFacts): ItemPart {
  const fields = {
    isWeapon: signal(weapon !== undefined),
    damage: diceField(weapon?.damage),
    type: signal(weapon?.type ?? "edged"),
    style: signal(weapon?.style ?? "hand"),
    range: optionalNumberField(weapon?.range ?? null, AQ_LIMITS.points),
    specialisation: numberField(weapon?.specialisation ?? 0, AQ_LIMITS.rank),
    ammo: optionalTextField(weapon?.ammo, LIMITS.lineLength),
  };
  const { isWeapon, damage, type, style, range, specialisation, ammo } = fields;
  const figures = (): WeaponFigures => ({
    type: type.value,
    style: style.value,
    range: range.value,
    damage: damage.value,
    specialisation: specialisation.value,
    ammo: (style.value !== "hand" && ammo.value) || undefined,
  });

  const view = (): VNode => (
    <>
      <Switch label="It is a weapon" choice={isWeapon} />
      {isWeapon.value && (
        <div class="columns">
          <Input label="Damage" field={damage} placeholder="1d8" />
          <Select label="Style" choice={style} options={styleOptions(WEAPON_STYLES)} />
          <Select label="Type" choice={type} options={named(WEAPON_TYPES)} />
          <Input label="Range in ft" field={range} placeholder="None" />
          <Input label="Specialisation rank" field={specialisation} />
          {style.value !== "hand" && (
            <Input label="Ammunition" field={ammo} placeholder="The usual" hint="Its name in your pack" />
          )}
        </div>
      )}
    </>
  );
  return {
    ...fields,
    view,
    facts: () => (isWeapon.value ? { weapon: figures(), worn: undefined } : { weapon: undefined }),
  };
}
