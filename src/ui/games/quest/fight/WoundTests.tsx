import { type VNode } from "preact";
import { woundOffer } from "../../../../rules/quest/fight/wound-test.ts";
import { testChance } from "../../../../rules/quest/scores.ts";
import { percent } from "../../../../rules/words.ts";
import { Button } from "../../../kit/controls/Button.tsx";
import { type QuestProps } from "../session.ts";

/** For the dock, where a test that lasts only until the next round cannot be missed. */
export const WoundTests = ({ session: { state, play } }: QuestProps): VNode[] =>
  (["dealt", "taken"] as const).flatMap((side) => {
    const offer = woundOffer(state, side);
    const name = `${offer?.score} on ${side === "dealt" ? "your" : "their"} hit`;
    return offer ? (
      <Button
        key={side}
        kind="pill"
        caption={`${percent(testChance(state, offer.index))} for ${offer.lucky}, else ${offer.unlucky}`}
        onClick={() => play({ type: "testWound", side })}
      >
        {name}
      </Button>
    ) : (
      []
    );
  });
