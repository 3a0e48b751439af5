import { type VNode } from "preact";
import { LISTED_WEAPONS } from "../../../rules/aq/content/arms.ts";
import { type GearFacts } from "../../../rules/aq/core/gear.ts";
import { writeMoney } from "../../../rules/pack/hero.ts";
import { sameName } from "../../../rules/words.ts";
import { Dialog, useFinish } from "../../controls/Dialog.tsx";
import { Form, Submit } from "../../forms/Form.tsx";
import { useFields } from "../../forms/field.ts";
import { ItemEditor } from "../../pack/ItemEditor.tsx";
import { PriceInput, priceField } from "../../pack/money.tsx";
import { openLayer } from "../../shell/navigation.ts";
import { type AqProps, characterOf } from "../session.ts";
import { outfitterOf } from "./forms.tsx";

const BLANK: GearFacts = {
  name: "",
  count: 1,
  weapon: { type: "edged", style: "hand", range: null, damage: "", specialisation: 0 },
};

export default function AddWeapon({ session }: AqProps): VNode {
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
