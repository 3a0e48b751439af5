import type { VNode } from "preact";
import type { Weapon } from "../../../rules/aq/character/character.ts";
import { armsOf } from "../../../rules/aq/character/weapons.ts";
import { Button, IconButton } from "../../controls/Button.tsx";
import { Card, ListRow } from "../../controls/Card.tsx";
import { bound, Switch } from "../../forms/choices.tsx";
import { openLayer } from "../../shell/navigation.ts";
import { describeWeapon } from "../describe.ts";
import { openAttack } from "../dialogs.ts";
import type { AqProps } from "../session.ts";
import { characterOf } from "../session.ts";
import { WeaponEditor } from "./WeaponEditor.tsx";

export function Weapons({ session }: AqProps): VNode {
  const character = characterOf(session);
  const edit = (weapon?: Weapon): unknown => openLayer(<WeaponEditor session={session} weapon={weapon} />);
  return (
    <Card title="Weapons" topic="Attacks">
      <ul aria-label="Weapons">
        {character.weapons.map((weapon) => {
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
              detail={describeWeapon(weapon)}
              onClick={() => openAttack({ session, arm: { kind: "weapon", name } })}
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
        {armsOf(character)
          .filter(({ kind }) => kind !== "weapon")
          .map((arm) => (
            <ListRow
              key={arm.name}
              name={arm.name}
              detail={arm.damage ?? "Take hold, against GDV"}
              onClick={() => openAttack({ session, arm })}
            />
          ))}
      </ul>
      <Switch
        label="Shield readied"
        choice={bound(character.shield, (on) => session.play({ type: "readyShield", on }))}
      />
      <Button kind="quiet" icon="plus" onClick={() => edit()}>
        Add weapon
      </Button>
    </Card>
  );
}
