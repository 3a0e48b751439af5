import type { VNode } from "preact";
import { questHero } from "../../rules/quest/hero.ts";
import { LIFE } from "../../rules/quest/state.ts";
import { AddItem } from "../pack/AddItem.tsx";
import { ItemDialog } from "../pack/ItemDialog.tsx";
import type { Outfitter } from "../pack/props.ts";
import type { QuestProps, QuestSession } from "./session.ts";

function outfitterOf({ state, head, play }: QuestSession): Outfitter {
  const hero = questHero(state);
  const bonusScores = state.rules.scores
    .filter(({ capped }, index) => capped || index <= LIFE)
    .map(({ name }) => name);
  return {
    hero,
    play,
    sheet: head.id,
    bonusScores,
    timedScores: bonusScores.filter((name) => name !== hero.life),
    catalogue: [],
  };
}

export const Adder = ({ session }: QuestProps): VNode => <AddItem {...outfitterOf(session)} />;

export const OpenItem = ({ session, id }: QuestProps & { id: number }): VNode => (
  <ItemDialog {...outfitterOf(session)} id={id} />
);
