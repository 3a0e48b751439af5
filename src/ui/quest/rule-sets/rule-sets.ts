import { type RuleSet, SHIPPED_RULE_SETS } from "../../../rules/quest/rule-set.ts";
import { allShelved } from "../../../state/shelf.ts";
import { RULE_SETS } from "../../../storage/quest/schema.ts";

export const ruleSets = (): { id: string; value: RuleSet; shipped?: true }[] => [
  ...SHIPPED_RULE_SETS.map((value) => ({ id: value.name, value, shipped: true as const })),
  ...allShelved(RULE_SETS),
];
