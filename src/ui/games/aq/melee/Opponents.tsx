import { type VNode } from "preact";
import { isUp, type Opponent } from "../../../../rules/aq/combat/model/combatant.ts";
import { type Group } from "../../../../rules/aq/combat/model/scene.ts";
import { joined, percent } from "../../../../rules/words.ts";
import { Block } from "../../../kit/controls/Block.tsx";
import { Button } from "../../../kit/controls/Button.tsx";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { AddOpponents, GroupRow } from "../combat/melee/foes.tsx";
import { OpponentDialog } from "../combat/melee/OpponentDialog.tsx";
import { type AqProps } from "../session.ts";
import { AttackDialog } from "./AttackDialog.tsx";
import { comingAttack } from "./coming-attack.ts";
import { IncomingDialog } from "./IncomingDialog.tsx";

/** A tap makes an opponent the target. On the target, or on one who is out, it opens their dialog. */
function Foes({ session, group }: AqProps & { group: Group }): VNode {
  const { state } = session;
  const { label, members } = group;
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

  const detail = joined([
    target
      ? `${isLone ? "Your" : `No. ${members.indexOf(target) + 1} is your`} target`
      : isUp(shown) && "Tap to target",
    target && chance !== undefined && `${percent(chance)} to hit`,
  ]);
  return (
    <GroupRow
      scene={state}
      group={group}
      detail={detail}
      isChosen={target !== undefined}
      chosen={target}
      onClick={() => tap(shown)}
      tap={tap}
      open={open}
    >
      {standing.length > 0 && (
        <Button
          kind="pill"
          label={`${label} attacks you`}
          onClick={() => openLayer(<IncomingDialog session={session} group={group} />)}
        >
          Attacks
        </Button>
      )}
    </GroupRow>
  );
}

export function Opponents({ session }: AqProps): VNode {
  const groups = session.state.melee?.groups ?? [];
  return (
    <Block title="Opponents" topic="Creatures and poisons" tools={<AddOpponents session={session} />}>
      {groups.length === 0 ? (
        <p class="hint">Add them to keep count of their DP, or leave that to the GM.</p>
      ) : (
        <ul aria-label="Opponents">
          {groups.map((group) => (
            <Foes key={group.members[0].id} session={session} group={group} />
          ))}
        </ul>
      )}
    </Block>
  );
}
