import { type VNode } from "preact";
import { isSameArm } from "../../../../rules/aq/character/weapons.ts";
import { armsOf, type OwnArm } from "../../../../rules/aq/combat/attack/arm.ts";
import { folded, joined, listed } from "../../../../rules/words.ts";
import { useDerived } from "../../../../state/watched.ts";
import { Block } from "../../../kit/controls/Block.tsx";
import { Button, IconButton } from "../../../kit/controls/Button.tsx";
import { type EmblemName } from "../../../kit/controls/emblems.ts";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { AddWeapon } from "../pack/AddWeapon.tsx";
import { type AqProps, characterOf } from "../session.ts";
import { comingAttack, describeShots } from "./coming-attack.ts";
import { WeaponsDialog } from "./WeaponsDialog.tsx";

function emblemOf({ kind, style, name }: OwnArm): EmblemName {
  if (kind !== "weapon") return kind;
  if (/knife|dagger/i.test(name)) return "dagger";
  if (style !== "hand") return style === "gun" ? "pistol" : "bow";
  return (["axe", "club"] as const).find((each) => folded(name).includes(each)) ?? "sword";
}

/** What the next attack is made with. */
export function Arms({ session }: AqProps): VNode {
  const character = characterOf(session);
  const { readied, shield } = character;
  const arms = armsOf(character);
  const chosen = useDerived(() =>
    armsOf(character).findIndex((arm) => isSameArm(arm, comingAttack(session).value.move.arm)),
  );
  const tools = (
    <>
      <Button kind="link" label="Add weapon" onClick={() => openLayer(<AddWeapon session={session} />)}>
        Add
      </Button>
      <IconButton
        icon="edit"
        label="Weapons and shield"
        onClick={() => openLayer(<WeaponsDialog session={session} />)}
      />
    </>
  );
  return (
    <Block title="Attack with" topic="Attacks" tools={tools}>
      <div class="columns narrow">
        {arms.map((arm, place) => (
          <Button
            key={`${arm.kind} ${arm.name}`}
            kind="tile"
            emblem={emblemOf(arm)}
            label={`Attack with ${arm.name}`}
            caption={joined([arm.damage ?? "take hold", describeShots(character, arm)])}
            pressed={place === chosen}
            onClick={() => session.play({ type: "takeAim", arm: { kind: arm.kind, name: arm.name } })}
          >
            {arm.name}
          </Button>
        ))}
      </div>
      <p class="hint">
        {!arms.some(({ wielded }) => wielded)
          ? "Add the weapons on your card."
          : `In hand: ${listed([readied ?? [], shield ? "shield" : []].flat()) || "nothing"}.`}
      </p>
    </Block>
  );
}
