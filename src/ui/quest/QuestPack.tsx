import { type VNode } from "preact";
import { describeBonus } from "../../rules/pack/describe.ts";
import { overloads } from "../../rules/quest/carrying.ts";
import { questHero } from "../../rules/quest/hero.ts";
import { usesMeals } from "../../rules/quest/meals.ts";
import { counted, sameName } from "../../rules/words.ts";
import { Block } from "../controls/Block.tsx";
import { Button } from "../controls/Button.tsx";
import { ListRow } from "../controls/ListRow.tsx";
import { useDerived } from "../derived.ts";
import { Counter } from "../pack/Counter.tsx";
import { AtHand, ItemRows, Pack } from "../pack/Pack.tsx";
import { type HeroProps } from "../pack/props.ts";
import { lazy, lazyDialog } from "../shell/lazy.tsx";
import { type QuestProps, type QuestSession } from "./session.ts";

const loadForms = (): Promise<typeof import("./pack-forms.tsx")> => import("./pack-forms.tsx");
const Adder = lazy(async () => ({ default: (await loadForms()).Adder }));
export const openItem = lazyDialog(async () => ({ default: (await loadForms()).OpenItem }));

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
  const rows = { ...ownerOf(session), open: (id: number) => openItem({ session, id }) };
  const groups = state.pack
    .flatMap(({ group }) => group ?? [])
    .filter((name, place, all) => all.findIndex((each) => sameName(each, name)) === place);
  const warning = useDerived(() => overloads(state).join(" "));
  return (
    <>
      {warning && <p class="warning">{warning}</p>}
      <Pack {...rows} items={state.pack.filter(({ group }) => !group)} adder={<Adder session={session} />}>
        <Boosts session={session} />
        {usesMeals(state) && (
          <Counter noun="meal" count={state.meals} adjust={(by) => play({ type: "adjustMeals", by })} />
        )}
      </Pack>
      {groups.map((name) => (
        <Block key={name} title={name}>
          <ul aria-label={name}>
            <ItemRows {...rows} items={state.pack.filter(({ group }) => sameName(group ?? "", name))} />
          </ul>
        </Block>
      ))}
    </>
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
