import { type VNode } from "preact";
import { OWN_CONDITIONS, type OwnCondition } from "../../../../rules/aq/combat/model/combatant.ts";
import { holdOn } from "../../../../rules/aq/combat/model/scene.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { figure } from "../../../../rules/words.ts";
import { Button } from "../../../kit/controls/Button.tsx";
import { More } from "../../../kit/controls/More.tsx";
import { bound, named, Segments } from "../../../kit/forms/choices.tsx";
import { Dialog, useFinish } from "../../../kit/layers/Dialog.tsx";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { Amounts } from "../../../sheet/frame/Amounts.tsx";
import { EffectDialog } from "../../aq/combat/EffectDialog.tsx";
import { EffectList } from "../../aq/combat/EffectList.tsx";
import { Holding } from "../../aq/combat/melee/Grapple.tsx";
import { type TableProps } from "../session.ts";
import { CardEditor } from "./CardEditor.tsx";
import { HandOver } from "./HandOver.tsx";

export function CardDialog({ session, who }: TableProps & { who: number }): VNode {
  const finish = useFinish();
  const { state, play } = session;
  const card = state.party.find(({ id }) => id === who);
  if (!card) return <Dialog title="Character">They have left the party.</Dialog>;
  const hold = holdOn(state, who);
  const instead = (dialog: VNode) => () => finish().then(() => openLayer(dialog));
  return (
    <Dialog title={`${card.name}: ${figure(card.dp.current)} of ${card.dp.max} DP`} topic="The GM’s table">
      <EffectList session={session} effects={card.effects} who={who} />
      {hold && <Holding session={session} hold={hold} />}
      <div class="columns narrow">
        <Button onClick={instead(<HandOver session={session} to={who} />)}>Hand over</Button>
        <Button onClick={instead(<EffectDialog session={session} who={who} />)}>Add an effect</Button>
        {state.melee && (
          <Button onClick={() => finish(play({ type: "markAway", who, away: !state.away.includes(who) }))}>
            {state.away.includes(who) ? "Joins the melee" : "Flees the melee"}
          </Button>
        )}
      </div>
      <p class="hint">These change only the card, for what the player has marked on their own sheet.</p>
      <Amounts
        max={AQ_LIMITS.amount.max}
        verbs={["Damage", "Heal"]}
        apply={(by) => play({ type: "adjustDp", who, by })}
      />
      <More title="Correct or remove">
        <Segments
          label="Condition"
          choice={bound(card.condition as OwnCondition, (condition) =>
            play({ type: "markCard", who, condition }),
          )}
          options={named(OWN_CONDITIONS)}
        />
        <div class="row spread">
          <Button onClick={instead(<CardEditor session={session} card={card} />)}>Correct the card</Button>
          <Button kind="danger" onClick={() => finish(play({ type: "removeCard", who }))}>
            Remove {card.name}
          </Button>
        </div>
      </More>
    </Dialog>
  );
}
