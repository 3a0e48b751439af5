import { type Signal, signal } from "@preact/signals";
import { type VNode } from "preact";
import { type ItemFacts } from "../../../../rules/pack/item.ts";
import { type Phrase } from "../../../../rules/pack/parse.ts";
import { parseWholeNumber } from "../../../../rules/parse.ts";
import { vocabularyOf } from "../../../../rules/quest/hero.ts";
import {
  type CarryLimit,
  type Choice,
  QUEST_LIMITS,
  type RuleSet,
  UNGROUPED,
} from "../../../../rules/quest/rule-set.ts";
import { More } from "../../../kit/controls/More.tsx";
import { Switch } from "../../../kit/forms/choices.tsx";
import { type Field, modifierField, numberField, textField } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { RowList, Rows } from "../../../kit/forms/Rows.tsx";
import { entriesField } from "../../../sheet/pack/Entries.tsx";
import { type ItemTerms } from "../../../sheet/pack/ItemFields.tsx";
import { KitList, withLines } from "./KitList.tsx";

/* The part of a rule set that says what the hero starts with, and can carry. */

interface KitDraft {
  items: Signal<ItemFacts[]>;
  lines: Field<Phrase[]>;
}

interface ChoiceDraft extends KitDraft, Record<"name" | "picks", Field<string>> {
  repeats: Signal<boolean>;
}

interface LimitDraft {
  of: Field<string>;
  most: Field<number>;
  without: Field<number>;
}

export interface OutfitDraft {
  kit: KitDraft;
  choices: RowList<ChoiceDraft>;
  limits: RowList<LimitDraft>;
}

const kitFrom = ({ items, lines }: KitDraft): ItemFacts[] => withLines(items.value, lines);

export function outfitDraft(rules: RuleSet, isScore: (name: string) => boolean): OutfitDraft {
  const { kit, choices = [], limits = [] } = rules;
  // A kit holds only things. Its money and food are told from them as a hero sets out.
  const vocabulary = { ...vocabularyOf(rules), scores: [], coin: undefined };
  const kitDraft = (items: ItemFacts[] = []): KitDraft => ({
    items: signal(items),
    lines: entriesField(() => vocabulary),
  });
  const choiceDraft = (choice?: Choice): ChoiceDraft => ({
    name: textField(choice?.name),
    picks: textField(String(choice?.picks ?? 1)).unless(
      (picks) =>
        !parseWholeNumber(picks, QUEST_LIMITS.picks).ok &&
        !isScore(picks) &&
        "Give a number, or the name of a score.",
    ),
    repeats: signal(choice?.repeats === true),
    ...kitDraft(choice?.options),
  });
  const limitDraft = (limit?: CarryLimit): LimitDraft => ({
    of: textField(limit?.of ?? UNGROUPED),
    most: numberField(limit?.most ?? null, QUEST_LIMITS.counter),
    without: modifierField(limit?.without),
  });
  return {
    kit: kitDraft(kit),
    choices: new RowList(choices.map(choiceDraft), choiceDraft),
    limits: new RowList(limits.map(limitDraft), limitDraft),
  };
}

const ifAny = <T,>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

export const outfitFrom = ({
  kit,
  choices,
  limits,
}: OutfitDraft): Pick<RuleSet, "kit" | "choices" | "limits"> => ({
  kit: ifAny(kitFrom(kit)),
  choices: ifAny(
    choices.rows.value.map((choice) => {
      const count = parseWholeNumber(choice.picks.value, QUEST_LIMITS.picks);
      return {
        name: choice.name.value,
        picks: count.ok ? count.value : choice.picks.value,
        repeats: choice.repeats.value || undefined,
        options: kitFrom(choice),
      };
    }),
  ),
  limits: ifAny(
    limits.rows.value.map(({ of, most, without }) => ({
      of: of.value,
      most: most.value,
      without: without.value || undefined,
    })),
  ),
});

export const Outfit = ({ kit, choices, limits, terms }: OutfitDraft & { terms: ItemTerms }): VNode => (
  <>
    <More title="Starting kit">
      <KitList label="Kit" {...kit} terms={terms} />
    </More>
    <More title="Choices at the start: a potion, spells">
      <Rows list={choices} noun="Choice" max={QUEST_LIMITS.choices}>
        {({ name, picks, repeats, ...options }) => (
          <>
            <div class="columns">
              <Input label="Choice name" field={name} placeholder="Spells" />
              <Input label="Picks" field={picks} hint="A number, or a score" />
            </div>
            <Switch label="The same one can be picked again" choice={repeats} />
            <KitList label="Options" {...options} terms={terms} />
          </>
        )}
      </Rows>
    </More>
    <More title="Limits on what is carried">
      <Rows list={limits} noun="Limit" max={QUEST_LIMITS.choices}>
        {({ of, most, without }) => (
          <>
            <div class="columns">
              <Input label="Limit on" field={of} hint={`${UNGROUPED}, a group of items, or a counter`} />
              <Input label="At most" field={most} />
            </div>
            <Input label="Added to fight rolls with none" field={without} beside />
          </>
        )}
      </Rows>
    </More>
  </>
);
