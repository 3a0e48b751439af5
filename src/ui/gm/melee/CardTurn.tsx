import type { VNode } from "preact";
import { isUp } from "../../../rules/aq/combat/combatant.ts";
import { yetToAct } from "../../../rules/gm/order.ts";
import type { Card } from "../../../rules/gm/table.ts";
import { joined } from "../../../rules/words.ts";
import { Emblem } from "../../controls/Emblem.tsx";
import { lazy } from "../../shell/lazy.tsx";
import { describeStanding } from "../describe.ts";
import { CardFacts, DpButton, Waiting } from "../party/CardFacts.tsx";
import type { TableProps } from "../session.ts";
import type { TurnProps } from "./turn.tsx";
import { ActedButton } from "./turn.tsx";

const ReportForm = lazy(() => import("./ReportForm.tsx"));

export function CardTurn({ session, card, isOpen, toggle }: TableProps & TurnProps & { card: Card }): VNode {
  const { state, play } = session;
  const waiting = yetToAct(state, "players").filter(({ id }) => id === card.id);
  return (
    <li class="foe member" data-target={isOpen || undefined} data-out={!isUp(card) || undefined}>
      <Emblem name={card.emblem ?? "helm"} />
      <button
        type="button"
        class="list-row-words"
        aria-label={`${card.name} attacks`}
        aria-expanded={isOpen}
        onClick={toggle}
      >
        <span dir="auto">{card.name}</span>
        <small class="hint">
          {joined([
            waiting.length > 0 && "Yet to act",
            state.away.includes(card.id) && "Not in the melee",
            describeStanding(state, card),
          ])}
        </small>
      </button>
      <Waiting session={session} card={card} />
      <DpButton session={session} card={card} />
      <CardFacts card={card} />
      {isOpen && (
        <div class="stack turn">
          <ReportForm session={session} card={card} done={toggle} />
          <ActedButton play={play} all={[card]} waiting={waiting} />
        </div>
      )}
    </li>
  );
}
