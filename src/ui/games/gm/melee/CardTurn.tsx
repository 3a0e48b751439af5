import { type VNode } from "preact";
import { isUp } from "../../../../rules/aq/combat/model/combatant.ts";
import { type Card } from "../../../../rules/gm/table.ts";
import { joined } from "../../../../rules/words.ts";
import { Emblem } from "../../../kit/controls/Emblem.tsx";
import { CardFacts, DpButton, Waiting } from "../party/CardFacts.tsx";
import { ReportForm } from "./ReportForm.tsx";
import { ActedButton, type TurnProps, useTurn } from "./turn.tsx";

interface Props extends TurnProps {
  card: Card;
  isWaiting: boolean;
  condition: string;
}

export function CardTurn({ session, card, opened, isWaiting, condition }: Props): VNode {
  const { state, play } = session;
  const { isOpen, toggle, row } = useTurn(opened, card.id);
  return (
    <li ref={row} class="foe member" data-target={isOpen || undefined} data-out={!isUp(card) || undefined}>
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
          {joined([isWaiting && "Yet to act", state.away.includes(card.id) && "Not in the melee", condition])}
        </small>
      </button>
      <Waiting session={session} card={card} />
      <DpButton session={session} card={card} />
      {!isOpen && <CardFacts card={card} />}
      {isOpen && (
        <div class="stack turn">
          <ReportForm session={session} card={card} done={toggle} />
          <ActedButton play={play} all={[card]} waiting={isWaiting ? [card] : []} />
        </div>
      )}
    </li>
  );
}
