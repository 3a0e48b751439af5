import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { writeMoney } from "../../../rules/pack/hero.ts";
import { type ItemFacts } from "../../../rules/pack/item.ts";
import { type HeroMove } from "../../../rules/pack/moves.ts";
import { Switch } from "../../kit/forms/choices.tsx";
import { useDraft } from "../../kit/forms/draft.ts";
import { Editor } from "../../kit/forms/Editor.tsx";
import { ItemFields, type ItemTerms, itemDraft, itemFrom } from "./ItemFields.tsx";
import { type Outfitter } from "./props.ts";

interface Props extends Outfitter {
  from: ItemFacts;
  /** Without it, the item is new. */
  id?: number;
  onSaved?(): unknown;
}

export function ItemEditor({ from, id, onSaved, hero, play, sheet, part, ...scores }: Props): VNode {
  const purse = hero.purse();
  const terms: ItemTerms = { ...scores, life: hero.life, gauges: hero.gauges(), purse };
  const draft = useDraft(`item ${sheet} ${JSON.stringify(from)}`, () => ({
    item: itemDraft(from, terms),
    part: part?.(from),
    buys: signal(true),
  }));
  const { fields } = draft;
  const item = { ...from, ...itemFrom(fields.item, terms), ...fields.part?.facts() };
  const cost =
    id === undefined && item.price !== undefined && item.count > 0 ? item.price * item.count : undefined;

  async function save(): Promise<boolean> {
    const adding: HeroMove =
      cost !== undefined && fields.buys.value ? { type: "buyItem", item, cost } : { type: "addItem", item };
    const isSaved = await play(id === undefined ? adding : { type: "editItem", id, to: item });
    if (isSaved) onSaved?.();
    return isSaved;
  }

  return (
    <Editor
      draft={draft}
      title={from.name || "New item"}
      topic="The pack"
      action={id === undefined ? "Add item" : "Save item"}
      onSubmit={save}
    >
      <ItemFields draft={fields.item} terms={terms}>
        {cost !== undefined && (
          <Switch label={`Pay ${writeMoney(cost, purse?.coin)} for it now`} choice={fields.buys} />
        )}
        {fields.part?.view()}
      </ItemFields>
    </Editor>
  );
}
