import { type VNode } from "preact";
import { writeMoney } from "../../../rules/pack/hero.ts";
import { type ItemFacts, sameThing } from "../../../rules/pack/item.ts";
import { knownAs, parseItemLine } from "../../../rules/pack/parse.ts";
import { Button } from "../../kit/controls/Button.tsx";
import { Form } from "../../kit/forms/Form.tsx";
import { Field, useFields } from "../../kit/forms/field.ts";
import { Input } from "../../kit/forms/Input.tsx";
import { openLayer } from "../../kit/layers/navigation.ts";
import { ItemEditor } from "./ItemEditor.tsx";
import { PriceInput, priceField } from "./money.tsx";
import { type Outfitter } from "./props.ts";

/** One line of text adds an item. A price buys it, and the editor is there for one that does something. */
export function AddItem(outfitter: Outfitter): VNode {
  const { hero, play, catalogue } = outfitter;
  const purse = hero.purse();
  const { line, price } = useFields(() => ({
    line: new Field<ItemFacts>("", { name: "", count: 1 }, (text) => parseItemLine(text, hero.holdings.pack)),
    price: priceField(purse?.coin),
  }));
  const { name, count } = line.value;
  const known = knownAs(line.value, catalogue);
  const isHeld = (wanted: string): boolean => hero.holdings.pack.some((each) => sameThing(each.name, wanted));
  const item = isHeld(name) ? line.value : isHeld(known.name) ? { name: known.name, count } : known;
  const cost = price.value;

  function clear(): void {
    line.set();
    price.set();
  }

  async function add(): Promise<void> {
    if (await play(cost === null ? { type: "addItem", item } : { type: "buyItem", item, cost })) clear();
  }

  const describe = (): unknown =>
    openLayer(
      <ItemEditor
        {...outfitter}
        from={cost !== null && cost % count === 0 ? { ...item, price: cost / count } : item}
        onSaved={clear}
      />,
    );

  return (
    <Form onSubmit={add}>
      <Input label="New item" field={line} placeholder="Torch, or Torch x3" hideLabel focused>
        <Button label="Add item" caption={cost === null ? undefined : `for ${writeMoney(cost, purse?.coin)}`}>
          {cost === null ? "Add" : "Buy"}
        </Button>
      </Input>
      <div class="columns adding">
        {purse && (
          <PriceInput
            label={count > 1 ? `Price of all ${count}, to buy them` : "Price, to buy it"}
            field={price}
            coin={purse.coin}
          />
        )}
        <Button kind="quiet" onClick={describe}>
          {outfitter.describing ?? "It does something"}…
        </Button>
      </div>
    </Form>
  );
}
