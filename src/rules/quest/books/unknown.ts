import { type Plain } from "../../edits.ts";
import { type RuleSet } from "../rule-set.ts";
import { BOOKS } from "./books.ts";
/** Those of a rule set's blanks that an edit has left as they were. */
export function stillUnknown(was: RuleSet, now: RuleSet): string[] {
  const own = BOOKS.filter(({ rules }) => rules.name === was.name);
  const asks = [...own, ...BOOKS].flatMap(({ asks = [] }) => asks);
  return (was.unknown ?? []).filter((label) => {
    const path: (string | number)[] | undefined = asks.find((ask) => ask.label === label)?.path;
    if (!path) return true;
    const valueIn = (rules: RuleSet): unknown =>
      path.reduce<unknown>((part, key) => (part as Plain | undefined)?.[key], rules);
    return valueIn(was) === valueIn(now);
  });
}
