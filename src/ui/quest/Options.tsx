import { type VNode } from "preact";
import { type Origins } from "../../rules/quest/amend.ts";
import { type Book } from "../../rules/quest/books/book.ts";
import { laterEdition } from "../../rules/quest/books/books.ts";
import { type RuleSet } from "../../rules/quest/rule-set.ts";
import { Button } from "../controls/Button.tsx";
import { useFinish } from "../controls/Dialog.tsx";
import { More } from "../controls/More.tsx";
import { openLayer } from "../shell/navigation.ts";
import { BookNotes } from "./BookFacts.tsx";
import { RuleSetEditor } from "./rule-sets/RuleSetEditor.tsx";
import { type QuestProps } from "./session.ts";

export default function Options({ session: { state, play } }: QuestProps): VNode {
  const finish = useFinish();
  const { rules } = state;
  const later = laterEdition(rules);
  const amend = (rules: RuleSet, origins: Origins): Promise<boolean> =>
    play({ type: "amendRules", rules, origins });
  const takeAdditions = ({ rules: next }: Book): unknown =>
    finish(
      amend(
        next,
        next.scores.map((_, index) => (index < rules.scores.length ? index : null)),
      ),
    );
  return (
    <>
      <div class="row spread">
        <Button
          caption={rules.name}
          onClick={() =>
            finish().then(() =>
              openLayer(<RuleSetEditor title="This sheet’s rules" from={rules} save={amend} />),
            )
          }
        >
          Change the rules
        </Button>
        {later && <Button onClick={() => takeAdditions(later)}>Add {later.earlier?.lacks}</Button>}
      </div>
      {rules.notes && (
        <More title="About this book">
          <BookNotes rules={rules} />
        </More>
      )}
    </>
  );
}
