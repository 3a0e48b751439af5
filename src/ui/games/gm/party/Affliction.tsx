import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { listedIn, UNAIMED } from "../../../../rules/aq/combat/model/scene.ts";
import { type Peril, perilsFor } from "../../../../rules/aq/content/spellbook.ts";
import { type Who } from "../../../../rules/aq/core/effect.ts";
import { withHitDamage } from "../../../../rules/aq/core/harm.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { presentIn } from "../../../../rules/gm/order.ts";
import { type Option, Select } from "../../../kit/forms/choices.tsx";
import { FormDialog } from "../../../kit/forms/Form.tsx";
import { numberField, useFields } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { describeResistance } from "../../aq/combat/describe.ts";
import { type TableProps } from "../session.ts";
/** A poison or a player's spell, put on anyone whose rolls the table makes. It then asks for their resistance. */
export function Affliction({ session: { state, play }, who }: TableProps & { who: number }): VNode {
  const casters = presentIn(state).filter(({ id }) => id !== who);
  const { perils, chosen, source, damage } = useFields(() => {
    const all = perilsFor({ spells: casters.flatMap(({ spells = [] }) => spells) });
    const perils = state.party.some(({ id }) => id === who)
      ? all
      : all.toSorted((a, b) => Number(a.su === null) - Number(b.su === null));
    return {
      perils,
      chosen: signal(perils[0] as Peril),
      source: signal<Who>((casters.find(({ su }) => su.max > 0) ?? casters[0])?.id ?? null),
      damage: numberField(null, AQ_LIMITS.points),
    };
  });
  const { harm, su } = chosen.value;
  return (
    <FormDialog
      title={`On ${listedIn(state, who).name}`}
      topic="Priests of Tost"
      action="Put it on"
      caption={harm.resist ? `Then ${describeResistance(harm.resist)}` : undefined}
      onSubmit={() =>
        play({
          type: "suffer",
          who,
          harm: withHitDamage(harm, damage.value),
          delivery: { ...UNAIMED, su, source: su === null ? null : source.value },
        })
      }
    >
      <Select
        label="Poison or spell"
        choice={chosen}
        options={perils.map((peril) => [peril, peril.harm.name])}
      />
      {su !== null && (
        <Select
          label="Cast by"
          choice={source}
          options={[...casters.map(({ id, name }): Option<Who> => [id, name]), [null, "Someone else"]]}
        />
      )}
      {harm.blow.suLoss === "as-damage" && <Input label="Damage that the hit did" field={damage} />}
    </FormDialog>
  );
}
