import { type VNode } from "preact";
import { LISTED_WEAPONS } from "../../../../rules/aq/content/arms.ts";
import { type GearFacts } from "../../../../rules/aq/core/gear.ts";
import { writeMoney } from "../../../../rules/pack/hero.ts";
import { sameName } from "../../../../rules/words.ts";
import { Form, Submit } from "../../../kit/forms/Form.tsx";
import { useFields } from "../../../kit/forms/field.ts";
import { Dialog, useFinish } from "../../../kit/layers/Dialog.tsx";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { ItemEditor } from "../../../sheet/pack/ItemEditor.tsx";
import { PriceInput, priceField } from "../../../sheet/pack/money.tsx";
import { type AqProps, characterOf } from "../session.ts";
import { outfitterOf } from "./AqPack.tsx";

const BLANK: GearFacts = {
  name: "",
  count: 1,
  weapon: { type: "edged", style: "hand", range: null, damage: "", specialisation: 0 },
};

export function AddWeapon({ session }: AqProps): VNode {
  const finish = useFinish();
  const { pack, cents } = characterOf(session);
  const price = useFields(() => priceField(undefined));
  const cost = price.value;

  function add(listed: GearFacts): Promise<void> {
    // More of one that is there already keeps its specialisation and its ammunition.
    const item = pack.some(({ name, weapon }) => weapon && sameName(name, listed.name))
      ? { name: listed.name, count: 1 }
      : listed;
    return finish(session.play(cost === null ? { type: "addItem", item } : { type: "buyItem", item, cost }));
  }
  const describe = (): unknown =>
    finish().then(() =>
      openLayer(<ItemEditor {...outfitterOf(session)} from={{ ...BLANK, price: cost ?? undefined }} />),
    );

  return (
    <Dialog title="Add a weapon" topic="Attacks">
      <Form>
        <PriceInput label="Price, to buy it" field={price} hint={`You have ${writeMoney(cents)}.`} />
        <div class="columns narrow">
          {LISTED_WEAPONS.map((listed) => (
            <Submit key={listed.name} caption={listed.weapon.damage} onValid={() => add(listed)}>
              {listed.name}
            </Submit>
          ))}
        </div>
        <Submit kind="quiet" icon="plus" onValid={describe}>
          One of your own
        </Submit>
      </Form>
    </Dialog>
  );
}
