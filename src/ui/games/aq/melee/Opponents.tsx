import { type VNode } from "preact";
import { isUp, type Opponent } from "../../../../rules/aq/combat/model/combatant.ts";
import { type Group } from "../../../../rules/aq/combat/model/scene.ts";
import { figure, joined, percent } from "../../../../rules/words.ts";
import { Bar } from "../../../kit/controls/Bar.tsx";
import { Block } from "../../../kit/controls/Block.tsx";
import { Button } from "../../../kit/controls/Button.tsx";
import { Emblem } from "../../../kit/controls/Emblem.tsx";
import { creatureEmblem } from "../../../kit/controls/emblems.ts";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { Bestiary } from "../combat/creatures/Bestiary.tsx";
import { Members, statusOf, withDp } from "../combat/melee/foes.tsx";
import { OpponentDialog } from "../combat/melee/OpponentDialog.tsx";
import { type AqProps } from "../session.ts";
import { AttackDialog } from "./AttackDialog.tsx";
import { comingAttack } from "./coming-attack.ts";
import { IncomingDialog } from "./IncomingDialog.tsx";

/** A tap makes an opponent the target. On the target, or on one who is out, it opens their dialog. */
function GroupRow({ session, group }: AqProps & { group: Group }): VNode {
  const { state } = session;
  const { label, creature, members } = group;
  const { move, chance } = comingAttack(session).value;
  const standing = members.filter(isUp);
  const target = members.find(({ id }) => id === move.target);
  const shown = target ?? standing[0] ?? members[0];
  const open = ({ id }: Opponent): unknown =>
    openLayer(
      <OpponentDialog
        session={session}
        id={id}
        attack={() => openLayer(<AttackDialog session={session} target={id} />)}
      />,
    );
  const tap = (member: Opponent): unknown =>
    member === target || !isUp(member) ? open(member) : session.play({ type: "takeAim", target: member.id });
  const isLone = members.length === 1;

  return (
    <li class="foe" data-target={target && true} data-out={standing.length === 0 || undefined}>
      <Emblem name={creatureEmblem(creature)} />
      <button type="button" class="list-row-words" onClick={() => tap(shown)}>
        <span dir="auto">{isLone ? label : `${label} × ${standing.length}`}</span>{" "}
        <small class="hint">
          {joined([
            target
              ? `${isLone ? "Your" : `No. ${members.indexOf(target) + 1} is your`} target`
              : isUp(shown) && "Tap to target",
            target && chance !== undefined && `${percent(chance)} to hit`,
            isLone && statusOf(state, shown),
          ])}
        </small>
        {isLone && <Bar value={shown.dp.current} max={shown.dp.max} />}
      </button>
      {isLone && (
        <button
          type="button"
          class="icon-button numeral"
          aria-label={withDp(shown)}
          onClick={() => open(shown)}
        >
          {figure(shown.dp.current)}
        </button>
      )}
      {standing.length > 0 && (
        <Button
          kind="pill"
          label={`${label} attacks you`}
          onClick={() => openLayer(<IncomingDialog session={session} group={group} />)}
        >
          Attacks
        </Button>
      )}
      {!isLone && <Members scene={state} members={members} chosen={target} tap={tap} />}
    </li>
  );
}

export function Opponents({ session }: AqProps): VNode {
  const groups = session.state.melee?.groups ?? [];
  const add = (
    <Button
      kind="link"
      label="Add opponents"
      onClick={() =>
        openLayer(<Bestiary take={(group) => session.play({ type: "addOpponents", ...group })} />)
      }
    >
      Add
    </Button>
  );
  return (
    <Block title="Opponents" topic="Creatures and poisons" tools={add}>
      {groups.length === 0 ? (
        <p class="hint">Add them to keep count of their DP, or leave that to the GM.</p>
      ) : (
        <ul aria-label="Opponents">
          {groups.map((group) => (
            <GroupRow key={group.members[0].id} session={session} group={group} />
          ))}
        </ul>
      )}
    </Block>
  );
}
