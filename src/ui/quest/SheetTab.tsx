import type { VNode } from "preact";
import { earlierSecrets } from "../../rules/quest/attempts.ts";
import { usesMeals } from "../../rules/quest/pack.ts";
import { testChance } from "../../rules/quest/scores.ts";
import { endingOf } from "../../rules/quest/state.ts";
import { percent } from "../../rules/words.ts";
import { Button } from "../controls/Button.tsx";
import { ListRow } from "../controls/ListRow.tsx";
import { More } from "../controls/More.tsx";
import { useDerived } from "../derived.ts";
import { Counter } from "../sheet/Counter.tsx";
import { LineList } from "../sheet/LineList.tsx";
import { Notes } from "../sheet/Notes.tsx";
import { Here } from "./Here.tsx";
import { Meal } from "./Meal.tsx";
import { OtherScores } from "./Scores.tsx";
import type { QuestProps } from "./session.ts";

function TestButton({ session, index }: QuestProps & { index: number }): VNode | null {
  const { state } = session;
  const chance = useDerived(() => testChance(state, index));
  const rule = state.rules.scores[index];
  if (!rule?.test) return null;
  const { dice, cost } = rule.test;
  return (
    <Button
      kind="tile"
      emblem="dice"
      caption={`${percent(chance)} ${cost ? `· costs ${cost}` : `on ${dice}d6`}`}
      onClick={() => session.play({ type: "testScore", index })}
    >
      Test {rule.name}
    </Button>
  );
}

const Items = ({ session: { state, play } }: QuestProps): VNode => (
  <LineList
    title="Pack"
    noun="item"
    adding="Add to the pack"
    hint="Add what you find."
    lines={state.items}
    edit={(edit) => play({ type: "editPack", list: "items", ...edit })}
  >
    {usesMeals(state) && (
      <ul>
        <Counter noun="meal" count={state.meals} adjust={(by) => play({ type: "adjustMeals", by })} />
      </ul>
    )}
  </LineList>
);

function Secrets({ session }: QuestProps): VNode {
  const { state, pages } = session;
  const earlier = earlierSecrets(state, pages);
  return (
    <LineList
      title="Secrets"
      noun="secret"
      adding="Add a secret"
      hint="Passwords and clues. They are remembered after you die."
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
    </LineList>
  );
}

function Endings({ session }: QuestProps): VNode | null {
  const isOver = useDerived(() => endingOf(session.state) !== null);
  const declare = (ending: "fatal" | "victory") => () => session.play({ type: "declareEnding", ending });
  return isOver ? null : (
    <More title="The story ends here">
      <div class="row spread">
        <Button icon="skull" onClick={declare("fatal")}>
          Fatal section
        </Button>
        <Button icon="star" onClick={declare("victory")}>
          Victory
        </Button>
      </div>
    </More>
  );
}

export const SheetTab = ({ session }: QuestProps): VNode => (
  <div class="panes">
    <div>
      <OtherScores session={session} />
      <Here session={session} />
      <div class="columns narrow">
        <Meal session={session} />
        {session.state.rules.scores.map(({ name }, index) => (
          <TestButton key={name} session={session} index={index} />
        ))}
        <Button
          kind="tile"
          emblem="bookmark"
          caption="this place"
          onClick={() => session.play({ type: "saveBookmark", name: "" })}
        >
          Bookmark
        </Button>
      </div>
      <Items session={session} />
    </div>
    <div>
      <Secrets session={session} />
      <Notes session={session} />
      <Endings session={session} />
    </div>
  </div>
);
