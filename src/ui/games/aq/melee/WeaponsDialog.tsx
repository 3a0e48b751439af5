import { type VNode } from "preact";
import { type Weapon, weaponsIn } from "../../../../rules/aq/core/gear.ts";
import { Button, IconButton } from "../../../kit/controls/Button.tsx";
import { ListRow } from "../../../kit/controls/ListRow.tsx";
import { bound, Switch } from "../../../kit/forms/choices.tsx";
import { Dialog } from "../../../kit/layers/Dialog.tsx";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { ItemEditor } from "../../../sheet/pack/ItemEditor.tsx";
import { describeWeapon } from "../combat/describe.ts";
import { outfitterOf } from "../pack/AqPack.tsx";
import { type AqProps, characterOf } from "../session.ts";

export function WeaponsDialog({ session }: AqProps): VNode {
  const character = characterOf(session);
  const edit = (item: Weapon): unknown =>
    openLayer(<ItemEditor {...outfitterOf(session)} from={item} id={item.id} />);
  return (
    <Dialog title="Weapons and shield" topic="Attacks">
      <ul aria-label="Weapons">
        {weaponsIn(character.pack).map((weapon) => {
          const { name } = weapon;
          const isReadied = name === character.readied;
          const verb = isReadied ? "Put away" : "Ready";
          return (
            <ListRow
              key={name}
              name={
                <>
                  {name} {isReadied && <span class="tag">In hand</span>}
                </>
              }
              detail={describeWeapon(weapon.weapon)}
            >
              <Button
                kind="quiet"
                label={`${verb} ${name}`}
                onClick={() => session.play({ type: "readyWeapon", name: isReadied ? null : name })}
              >
                {verb}
              </Button>
              <IconButton icon="edit" label={`Edit ${name}`} onClick={() => edit(weapon)} />
            </ListRow>
          );
        })}
      </ul>
      <Switch
        label="Shield readied"
        choice={bound(character.shield, (on) => session.play({ type: "readyShield", on }))}
      />
    </Dialog>
  );
}
