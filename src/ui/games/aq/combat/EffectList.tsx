import { type VNode } from "preact";
import { actsEachRound, type Effect, effectKey } from "../../../../rules/aq/core/effect.ts";
import { Button } from "../../../kit/controls/Button.tsx";
import { ListRow } from "../../../kit/controls/ListRow.tsx";
import { describeEffect } from "./describe.ts";
import { type CombatProps } from "./props.ts";

export const EffectList = ({
  session,
  effects,
  who,
}: CombatProps & { effects: Effect[]; who: number }): VNode => (
  <ul>
    {effects.map((effect) => {
      const verb = actsEachRound(effect) ? "Cure" : "End";
      return (
        <ListRow key={effectKey(effect)} name={effect.name} detail={describeEffect(effect)}>
          <Button
            kind="quiet"
            label={`${verb} ${effect.name}`}
            onClick={() => session.play({ type: "endEffect", who, name: effect.name, own: effect.own })}
          >
            {verb}
          </Button>
        </ListRow>
      );
    })}
  </ul>
);
