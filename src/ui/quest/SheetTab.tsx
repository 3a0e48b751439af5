import type { VNode } from "preact";
import { earlierSecrets } from "../../rules/quest/attempts.ts";
import { testChance } from "../../rules/quest/scores.ts";
import { percent } from "../../rules/words.ts";
import { Button } from "../controls/Button.tsx";
import { Card, ListRow, More } from "../controls/Card.tsx";
import { useDerived } from "../derived.ts";
import { ListCard } from "../sheet/ListCard.tsx";
import { Notes } from "../sheet/Notes.tsx";
import { Here } from "./Here.tsx";
import { Meal } from "./Meal.tsx";
import { PINNED_SCORES, Scores } from "./Scores.tsx";
import type { QuestProps } from "./session.ts";

function TestButton({ session, index }: QuestProps & { index: number }): VNode | null {
  const { state } = session;
  const chance = useDerived(() => testChance(state, index));
  const rule = state.rules.scores[index];
  if (!rule?.test) return null;
  const { dice, cost } = rule.test;
  return (
    <Button
      icon="dice"
      caption={`${percent(chance)} on ${dice}d6${cost ? ` · costs ${cost}` : ""}`}
      onClick={() => session.play({ type: "testScore", index })}
    >
      Test {rule.name}
    </Button>
  );
}

const Items = ({ session }: QuestProps): VNode => (
  <ListCard
    title="Items"
    noun="item"
    lines={session.state.items}
    edit={(edit) => session.play({ type: "editPack", list: "items", ...edit })}
  />
);

function Secrets({ session }: QuestProps): VNode {
  const { state, pages } = session;
  const earlier = earlierSecrets(state, pages);
  return (
    <ListCard
      title="Secrets"
      noun="secret"
      lines={state.secrets}
      edit={(edit) => session.play({ type: "editPack", list: "secrets", ...edit })}
    >
      {earlier.length > 0 && (
        <More title={`From earlier attempts (${earlier.length})`}>
          <ul>
            {earlier.map(({ secret, attempt }) => (
              <ListRow key={secret} name={secret} detail={`Attempt ${attempt}`} />
            ))}
          </ul>
        </More>
      )}
    </ListCard>
  );
}

export function SheetTab({ session }: QuestProps): VNode {
  const { scores } = session.state.rules;
  return (
    <div class="cards">
      {scores.length > PINNED_SCORES && <Scores session={session} from={PINNED_SCORES} />}
      <Card title="On the way" topic="Meals and tests">
        <Meal session={session} />
        <div class="row spread">
          {scores.map(({ name }, index) => (
            <TestButton key={name} session={session} index={index} />
          ))}
        </div>
      </Card>
      <Here session={session} />
      <Items session={session} />
      <Secrets session={session} />
      <Notes session={session} />
    </div>
  );
}
