import { type VNode } from "preact";
import { actsEachRound, type Effect, effectKey } from "../../rules/aq/core/effect.ts";
import { Button } from "../controls/Button.tsx";
import { ListRow } from "../controls/ListRow.tsx";
import { type CombatProps } from "./combat-props.ts";
import { describeEffect } from "./describe.ts";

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
