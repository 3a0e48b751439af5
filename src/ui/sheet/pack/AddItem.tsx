import { untracked } from "@preact/signals";
import { type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Entry, itemsIn } from "../../../rules/pack/entries.ts";
import { writeMoney } from "../../../rules/pack/money.ts";
import { takingOf } from "../../../rules/pack/take.ts";
import { type Parsed } from "../../../rules/parsed.ts";
import { Button } from "../../kit/controls/Button.tsx";
import { useDraft } from "../../kit/forms/draft.ts";
import { Editor } from "../../kit/forms/Editor.tsx";
import { useInstead } from "../../kit/layers/Dialog.tsx";
import { EntriesInput } from "./Entries.tsx";
import { entriesField, entriesIn, lessonsIn } from "./entries-field.ts";
import { ItemEditor } from "./ItemEditor.tsx";
import { CostInput, priceField } from "./money.tsx";
import { type Outfitter } from "./props.ts";

/** One line adds all that a section gives or takes. A price buys it, and the editor is there for a thing that does something. */
export function AddItem(outfitter: Outfitter): VNode {
  const instead = useInstead();
  const { hero, play, sheet } = outfitter;
  // Following the sheet would have the line read and played once more, between its own move and closing.
  const [purse, vocabulary] = useMemo(() => untracked(() => [hero.purse(), hero.vocabulary()] as const), []);
  const draft = useDraft(`adding ${sheet}`, () => ({
    line: entriesField(() => vocabulary, { isInPlay: true }),
    price: priceField(purse?.coin),
  }));
  const { line, price } = draft.fields;
  const things = itemsIn(entriesIn(line)).filter(({ count }) => count > 0);
  const { entries, cost } = takingOf(entriesIn(line), (things[0] && price.value) ?? undefined);
  const [item = { name: "", count: 1 }] = things;

  // Saving in the editor clears the line, so there must be nothing else in it.
  const isOneThingAtMost = line.parsed.ok
    ? entries.length === 1 && things.length === 1
    : line.text.value.trim() === "";

  const names = things.flatMap(({ name, thing }) => (thing ? [] : { words: name }));
  const add = (): Promise<boolean> =>
    play({ type: "takeEntries", entries, cost, typed: [...names, ...lessonsIn(line)] });
  const foresee = (some: Entry[]): Parsed<string[]> =>
    outfitter.foresee({ type: "takeEntries", ...takingOf(some) });
  const describe = (): unknown =>
    instead(<ItemEditor {...outfitter} from={item} cost={cost} onSaved={draft.finish} />);

  return (
    <Editor
      draft={draft}
      title="Gain or lose"
      topic="The pack"
      action="Add item"
      caption={cost === undefined ? undefined : `for ${writeMoney(Math.abs(cost), purse?.coin)}`}
      onSubmit={add}
    >
      <EntriesInput
        label="New item"
        field={line}
        nameOf={hero.nameOf}
        foresee={foresee}
        placeholder={`Rope, 2 torches, lose 1 ${vocabulary.life}`}
        hideLabel
        focused
      />
      <div class="columns adding">
        {purse && things[0] && (
          <CostInput count={entries.length > 1 ? undefined : item.count} field={price} coin={purse.coin} />
        )}
        {isOneThingAtMost && (
          <Button kind="quiet" onClick={describe}>
            {outfitter.describing ?? "It does something"}…
          </Button>
        )}
      </div>
    </Editor>
  );
}
