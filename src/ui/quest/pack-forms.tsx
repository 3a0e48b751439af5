import { type VNode } from "preact";
import { type ItemFacts } from "../../rules/pack/item.ts";
import { purseIndex, questHero } from "../../rules/quest/hero.ts";
import { type RuleSet, UNGROUPED } from "../../rules/quest/rule-set.ts";
import { capName } from "../../rules/quest/scores.ts";
import { LIFE } from "../../rules/quest/state.ts";
import { sameName } from "../../rules/words.ts";
import { optionalTextField } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { AddItem } from "../pack/AddItem.tsx";
import { ItemDialog } from "../pack/ItemDialog.tsx";
import { type ItemTerms } from "../pack/ItemFields.tsx";
import { type ItemPart, type Outfitter } from "../pack/props.ts";
import { type QuestProps, type QuestSession } from "./session.ts";

export function itemTermsOf(rules: RuleSet): ItemTerms {
  const { scores } = rules;
  const life = scores[LIFE].name;
  const bonusScores = scores
    .filter(({ capped, rises }, index) => (capped && !rises) || index <= LIFE)
    .map(({ name }) => name);
  const coin = scores[purseIndex(rules) ?? -1]?.name;
  return {
    life,
    bonusScores,
    timedScores: bonusScores.filter((name) => name !== life),
    gauges: scores.map((rule) => ({
      name: rule.name,
      value: 0,
      cap: rule.capped ? { value: 0, name: capName(rule) } : undefined,
    })),
    purse: coin === undefined ? undefined : { coin },
  };
}

export function groupPart(item: ItemFacts): ItemPart {
  const fields = { group: optionalTextField(item.group) };
  return {
    ...fields,
    view: () => (
      <Input label="Group" field={fields.group} placeholder="None, or one such as Spells or Weapons" />
    ),
    facts: () => ({
      group: fields.group.value && !sameName(fields.group.value, UNGROUPED) ? fields.group.value : undefined,
    }),
  };
}

function outfitterOf({ state, head, play }: QuestSession): Outfitter {
  const { kit = [], known = [], choices = [] } = state.rules;
  const { bonusScores, timedScores } = itemTermsOf(state.rules);
  // “Fire” or “Strength” may be anything, so a spell is not known by its name alone.
  const catalogue = [
    ...known,
    ...kit,
    ...choices.flatMap(({ options }) => options.filter(({ group }) => !group)),
  ];
  return {
    hero: questHero(state),
    play,
    sheet: head.id,
    bonusScores,
    timedScores,
    catalogue,
    part: groupPart,
  };
}

export const Adder = ({ session }: QuestProps): VNode => <AddItem {...outfitterOf(session)} />;

export const OpenItem = ({ session, id }: QuestProps & { id: number }): VNode => (
  <ItemDialog {...outfitterOf(session)} id={id} />
);
