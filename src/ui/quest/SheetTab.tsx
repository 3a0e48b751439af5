import type { VNode } from "preact";
import { earlierSecrets } from "../../rules/quest/attempts.ts";
import { testChance } from "../../rules/quest/scores.ts";
import { percent } from "../../rules/words.ts";
import { Button } from "../controls/Button.tsx";
import { Card, ListRow, More } from "../controls/Card.tsx";
import { ListCard } from "../sheet/ListCard.tsx";
import { Notes } from "../sheet/Notes.tsx";
import { Here } from "./Here.tsx";
import { Meal } from "./Meal.tsx";
import { PINNED_SCORES, Scores } from "./Scores.tsx";
import type { QuestProps } from "./session.ts";

export function SheetTab({ session }: QuestProps): VNode {
  const { state, pages } = session.sheet.value;
  const earlier = earlierSecrets(state, pages);
  return (
    <div class="cards">
      {state.scores.length > PINNED_SCORES && <Scores session={session} from={PINNED_SCORES} />}
      <Card title="On the way" topic="Meals and tests">
        <Meal session={session} />
        <div class="row spread">
          {state.rules.scores.map(
            ({ name, test }, index) =>
              test && (
                <Button
                  key={name}
                  icon="dice"
                  caption={`${percent(testChance(state, index))} on ${test.dice}d6${test.cost ? ` · costs ${test.cost}` : ""}`}
                  onClick={() => session.play({ type: "testScore", index })}
                >
                  Test {name}
                </Button>
              ),
          )}
        </div>
      </Card>
      <Here session={session} />
      <ListCard
        title="Items"
        noun="item"
        lines={state.items}
        edit={(edit) => session.play({ type: "editPack", list: "items", ...edit })}
      />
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
      <Notes session={session} />
    </div>
  );
}
