import { type Signal, useSignal } from "@preact/signals";
import { type VNode } from "preact";
import { GRAPPLE } from "../../../../rules/aq/combat/attack/arm.ts";
import { type Attack, attackChance, planAttacks } from "../../../../rules/aq/combat/attack/attack-plan.ts";
import { defenceValue, isUp, type Opponent } from "../../../../rules/aq/combat/model/combatant.ts";
import { ableIn } from "../../../../rules/aq/combat/model/hindrances.ts";
import { type Group } from "../../../../rules/aq/combat/model/scene.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { nextAttackers, presentIn, yetToAct } from "../../../../rules/gm/order.ts";
import { type Table } from "../../../../rules/gm/table.ts";
import { clamp, LIMITS } from "../../../../rules/limits.ts";
import { counted, figure, joined, percent, signed } from "../../../../rules/words.ts";
import { Button, IconButton } from "../../../kit/controls/Button.tsx";
import { Emblem } from "../../../kit/controls/Emblem.tsx";
import { creatureEmblem } from "../../../kit/controls/emblems.ts";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { Members, statusOf, withDp } from "../../aq/combat/melee/foes.tsx";
import { OpponentDialog } from "../../aq/combat/melee/OpponentDialog.tsx";
import { CardEditor } from "../party/CardEditor.tsx";
import { type TableProps } from "../session.ts";
import { ActedButton, type TurnProps, useTurn } from "./turn.tsx";

const waitingIn = (table: Table, { members }: Group): { id: number }[] =>
  yetToAct(table, "opponents").filter((who) => members.includes(who as Opponent));

/** A group's attacks: a button for each of its arms against each character, with its chance. */
function Targets({
  session,
  group,
  modifier,
}: TableProps & { group: Group; modifier: Signal<number> }): VNode {
  const { state, play } = session;
  const { creature, members } = group;
  const targets = presentIn(state);
  const able = ableIn(state, group).length;
  const typed = useSignal<number | undefined>();

  const waiting = waitingIn(state, group);
  // Unless the GM says, a group shares itself out among the party.
  const count =
    typed.value ?? Math.max(1, Math.min(Math.ceil(able / (targets.length || 1)), waiting.length || able));
  const attackers = nextAttackers(state, group, count);

  const step = (by: number) => () => (typed.value = clamp(count + by, AQ_LIMITS.attacks));
  const nudge = (by: number) => () => (modifier.value = clamp(modifier.value + by, LIMITS.modifier));

  return (
    <div class="stack turn">
      <div class="row spread">
        <div class="stepper">
          <IconButton repeats icon="minus" label="Fewer attacks" onClick={step(-1)} />
          {counted(count, "attack")}
          <IconButton repeats icon="plus" label="More attacks" onClick={step(1)} />
        </div>
        <div class="stepper">
          <IconButton repeats icon="minus" label="Lower the modifier" onClick={nudge(-1)} />
          {`${signed(modifier.value)} to hit`}
          <IconButton repeats icon="plus" label="Raise the modifier" onClick={nudge(1)} />
        </div>
      </div>
      {creature.attacks.length === 0 && (
        <p class="hint">It has no attack but to grapple. Tap its DP to give it one.</p>
      )}
      {targets.map((card) => (
        <div key={card.id} class="target">
          <div>
            <b dir="auto">{card.name}</b>
            <small class="hint">{` ${figure(card.dp.current)} DP`}</small>
            {creature.attacks.some(({ style }) => defenceValue(card, style) === null) && (
              <Button
                kind="link"
                label={`Enter defences for ${card.name}`}
                onClick={() => openLayer(<CardEditor session={session} card={card} />)}
              >
                Defences
              </Button>
            )}
          </div>
          {[...creature.attacks, GRAPPLE].map((arm) => {
            const attack: Attack = { attackers, arm, target: card.id, modifier: modifier.value };
            const chance = attackChance(planAttacks(state, attack));
            return (
              <Button
                key={arm}
                kind={arm === GRAPPLE ? "link" : "pill"}
                label={`${arm.name} at ${card.name}`}
                caption={chance === undefined ? "?" : percent(chance)}
                onClick={() => play({ type: "attack", ...attack })}
              >
                {arm.name}
              </Button>
            );
          })}
        </div>
      ))}
      <div class="row spread">
        {creature.frenzies && (
          <Button
            kind="quiet"
            caption="They bite each other"
            onClick={() =>
              play({ type: "frenzy", who: members[0].id, bites: count, modifier: modifier.value })
            }
          >
            Frenzy
          </Button>
        )}
        {members.length === 1 && (
          <Button
            kind="quiet"
            onClick={() => play({ type: "markOpponent", who: members[0].id, condition: "fled" })}
          >
            It flees
          </Button>
        )}
        <ActedButton play={play} all={members.filter(isUp)} waiting={waiting} />
      </div>
    </div>
  );
}

export function GroupTurn({ session, group, opened }: TurnProps & { group: Group }): VNode {
  const { state } = session;
  const { label, creature, members } = group;
  const [first] = members;
  const { isOpen, toggle, row } = useTurn(opened, first.id);
  const standing = members.filter(isUp);
  const waiting = waitingIn(state, group).length;
  const open = ({ id }: Opponent): unknown => openLayer(<OpponentDialog session={session} id={id} />);
  const isLone = members.length === 1;
  // Kept here, to outlast the closing of the row after each attack.
  const modifier = useSignal(0);
  return (
    <li ref={row} class="foe" data-target={isOpen || undefined} data-out={standing.length === 0 || undefined}>
      <Emblem name={creatureEmblem(creature)} />
      <button
        type="button"
        class="list-row-words"
        aria-label={`${label} attacks`}
        aria-expanded={isOpen}
        onClick={toggle}
      >
        <span dir="auto">{isLone ? label : `${label} × ${standing.length}`}</span>
        <small class="hint">
          {joined([
            waiting > 0 && (isLone ? "Yet to act" : `${waiting} yet to act`),
            isLone && statusOf(state, first),
            modifier.value !== 0 && `${signed(modifier.value)} to hit`,
          ])}
        </small>
      </button>
      {isLone && (
        <button
          type="button"
          class="icon-button numeral"
          aria-label={withDp(first)}
          onClick={() => open(first)}
        >
          {figure(first.dp.current)}
        </button>
      )}
      {isOpen && standing.length > 0 && <Targets session={session} group={group} modifier={modifier} />}
      {!isLone && <Members scene={state} members={members} done={state.acted} tap={open} />}
    </li>
  );
}
