import type { VNode } from "preact";
import { describeBonus } from "../../rules/pack/describe.ts";
import { questHero } from "../../rules/quest/hero.ts";
import { usesMeals } from "../../rules/quest/meals.ts";
import { counted } from "../../rules/words.ts";
import { Button } from "../controls/Button.tsx";
import { ListRow } from "../controls/ListRow.tsx";
import { Counter } from "../pack/Counter.tsx";
import { AtHand, Pack } from "../pack/Pack.tsx";
import type { HeroProps } from "../pack/props.ts";
import { lazy, lazyDialog } from "../shell/lazy.tsx";
import type { QuestProps, QuestSession } from "./session.ts";

const loadForms = (): Promise<typeof import("./pack-forms.tsx")> => import("./pack-forms.tsx");
const Adder = lazy(async () => (await loadForms()).Adder);
export const openItem = lazyDialog(async () => (await loadForms()).OpenItem);

export const ownerOf = ({ state, play }: QuestSession): HeroProps => ({ hero: questHero(state), play });

const Boosts = ({ session: { state, play } }: QuestProps): VNode[] =>
  state.boosts.map((boost, place) => (
    <ListRow
      key={place}
      name={boost.name}
      detail={`${describeBonus(boost)} · ${boost.rounds ? `${counted(boost.rounds, "round")} left` : "for one fight"}`}
    >
      <Button
        kind="pill"
        label={`End ${boost.name}`}
        onClick={() => play({ type: "endBoost", name: boost.name })}
      >
        End
      </Button>
    </ListRow>
  ));

export function QuestPack({ session }: QuestProps): VNode {
  const { state, play } = session;
  return (
    <Pack
      {...ownerOf(session)}
      items={state.pack}
      open={(id) => openItem({ session, id })}
      adder={<Adder session={session} />}
    >
      <Boosts session={session} />
      {usesMeals(state) && (
        <Counter noun="meal" count={state.meals} adjust={(by) => play({ type: "adjustMeals", by })} />
      )}
    </Pack>
  );
}

export const FightPack = ({ session }: QuestProps): VNode => (
  <>
    <ul>
      <Boosts session={session} />
    </ul>
    <AtHand {...ownerOf(session)} open={(id) => openItem({ session, id })} />
  </>
);
