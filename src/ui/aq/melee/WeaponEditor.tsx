import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { WEAPON_TYPES, type Weapon } from "../../../rules/aq/character/character.ts";
import { weaponNamed } from "../../../rules/aq/character/weapons.ts";
import { LISTED_WEAPONS } from "../../../rules/aq/content/arms.ts";
import { AQ_LIMITS } from "../../../rules/aq/core/limits.ts";
import { WEAPON_STYLES } from "../../../rules/aq/core/styles.ts";
import { Button } from "../../controls/Button.tsx";
import { useFinish } from "../../controls/Dialog.tsx";
import { named, Select } from "../../forms/choices.tsx";
import { useDraft } from "../../forms/draft.ts";
import { Editor } from "../../forms/Editor.tsx";
import { diceField, numberField, optionalNumberField, textField } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import { styleOptions } from "../options.ts";
import type { AqProps } from "../session.ts";
import { characterOf } from "../session.ts";

export function WeaponEditor({ session, weapon }: AqProps & { weapon: Weapon | undefined }): VNode {
  const finish = useFinish();
  const draft = useDraft(`weapon ${session.head.id} ${JSON.stringify(weapon)}`, () => ({
    name: textField(weapon?.name),
    damage: diceField(weapon?.damage),
    type: signal(weapon?.type ?? "edged"),
    style: signal(weapon?.style ?? "hand"),
    range: optionalNumberField(weapon?.range ?? null, AQ_LIMITS.points),
    specialisation: numberField(weapon?.specialisation ?? 0, AQ_LIMITS.rank),
  }));
  const { name, damage, type, style, range, specialisation } = draft.fields;
  const edit = (to?: Weapon): Promise<boolean> =>
    session.play({ type: "editWeapon", from: weapon?.name, to });
  const save = (): Promise<boolean> =>
    edit({
      name: name.value,
      damage: damage.value,
      type: type.value,
      style: style.value,
      range: range.value,
      specialisation: specialisation.value,
    });
  const lacking = LISTED_WEAPONS.filter((listed) => !weaponNamed(characterOf(session), listed.name));
  return (
    <Editor
      draft={draft}
      title={weapon?.name ?? "Add a weapon"}
      topic="Attacks"
      action="Save weapon"
      onSubmit={save}
      onRemove={weapon && (() => edit())}
    >
      {!weapon && (
        <>
          <div class="columns narrow">
            {lacking.map((listed) => (
              <Button key={listed.name} caption={listed.damage} onClick={() => finish(edit(listed))}>
                {listed.name}
              </Button>
            ))}
          </div>
          <h3 class="repeat">One of your own</h3>
        </>
      )}
      <div class="columns">
        <Input label="Weapon name" field={name} />
        <Input label="Damage" field={damage} placeholder="1d8" />
        <Select label="Style" choice={style} options={styleOptions(WEAPON_STYLES)} />
        <Select label="Type" choice={type} options={named(WEAPON_TYPES)} />
        <Input label="Range in ft" field={range} placeholder="None" />
        <Input label="Specialisation rank" field={specialisation} />
      </div>
    </Editor>
  );
}
