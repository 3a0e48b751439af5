import { type VNode } from "preact";
import { type Origins } from "../../../../rules/quest/amend.ts";
import { type Book } from "../../../../rules/quest/books/book.ts";
import { laterEdition } from "../../../../rules/quest/books/books.ts";
import { type RuleSet } from "../../../../rules/quest/rule-set.ts";
import { SheetMenu } from "../../../features/play/SheetMenu.tsx";
import { Button } from "../../../kit/controls/Button.tsx";
import { More } from "../../../kit/controls/More.tsx";
import { useFinish } from "../../../kit/layers/Dialog.tsx";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { BookNotes } from "../create/BookFacts.tsx";
import { RuleSetEditor } from "../rule-sets/RuleSetEditor.tsx";
import { type QuestProps } from "../session.ts";

export function QuestMenu({ session: { head, state, play } }: QuestProps): VNode {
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
    <SheetMenu id={head.id}>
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
    </SheetMenu>
  );
}
