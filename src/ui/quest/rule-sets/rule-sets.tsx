import { type RuleSet, SHIPPED_RULE_SETS } from "../../../rules/quest/rule-set.ts";
import { allShelved } from "../../../state/shelf.ts";
import { ruleSet } from "../../../storage/schema/quest.ts";
import { lazy } from "../../shell/lazy.tsx";
import { openLayer } from "../../shell/navigation.ts";

const RuleSets = lazy(async () => (await import("./RuleSets.tsx")).RuleSets);

export type OnSaved = (id: string, rules: RuleSet) => unknown;

export const ruleSets = (): { id: string; value: RuleSet; shipped?: true }[] => [
  ...SHIPPED_RULE_SETS.map((value) => ({ id: value.name, value, shipped: true as const })),
  ...allShelved("ruleSet", ruleSet),
];

export const openRuleSets = (onSaved?: OnSaved): unknown => openLayer(<RuleSets onSaved={onSaved} />);
