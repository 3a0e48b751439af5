import type { VNode } from "preact";
import { YOU } from "../../rules/aq/character/character.ts";
import { actsEachRound, type Effect } from "../../rules/aq/core/effect.ts";
import { Button } from "../controls/Button.tsx";
import { Card, ListRow } from "../controls/Card.tsx";
import { lazyDialog } from "../shell/lazy.tsx";
import { describeEffect, effectKey } from "./describe.ts";
import { openSuffer } from "./dialogs.ts";
import type { AqProps } from "./session.ts";
import { characterOf } from "./session.ts";

const openEffect = lazyDialog(async () => (await import("./EffectDialog.tsx")).EffectDialog);

export const EffectList = ({
  session,
  effects,
  who,
}: AqProps & { effects: Effect[]; who: number }): VNode => (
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

export function Effects({ session }: AqProps): VNode {
  const { effects } = characterOf(session);
  return (
    <Card title="Effects" topic="Effects and time">
      {effects.length > 0 && <EffectList session={session} effects={effects} who={YOU} />}
      <div class="row spread">
        <Button caption="A timed modifier" onClick={() => openEffect({ session })}>
          Add an effect
        </Button>
        <Button caption="A poison or spell" onClick={() => openSuffer({ session })}>
          Suffer an effect
        </Button>
      </div>
    </Card>
  );
}
