import { type ItemFacts } from "../../../../rules/pack/item.ts";
import { purseIndex } from "../../../../rules/quest/hero.ts";
import { type RuleSet, UNGROUPED } from "../../../../rules/quest/rule-set.ts";
import { capName } from "../../../../rules/quest/scores.ts";
import { LIFE } from "../../../../rules/quest/state.ts";
import { sameName } from "../../../../rules/words.ts";
import { optionalTextField } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { type ItemTerms } from "../../../sheet/pack/ItemFields.tsx";
import { type ItemPart } from "../../../sheet/pack/props.ts";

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
