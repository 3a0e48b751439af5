import type { VNode } from "preact";
import { isUp, type Opponent } from "../../../rules/aq/combat/combatant.ts";
import type { Group } from "../../../rules/aq/combat/scene.ts";
import { holdOn, type Scene } from "../../../rules/aq/combat/scene.ts";
import { figure } from "../../../rules/words.ts";
import { Button } from "../../controls/Button.tsx";
import { Bar, Card } from "../../controls/Card.tsx";
import { openLayer } from "../../shell/navigation.ts";
import { Bestiary } from "../creatures/Bestiary.tsx";
import { describeDefences, joined } from "../describe.ts";
import { openAttack } from "../dialogs.ts";
import type { AqProps } from "../session.ts";
import { IncomingDialog } from "./IncomingDialog.tsx";
import { OpponentDialog } from "./OpponentDialog.tsx";

const statusOf = (scene: Scene, opponent: Opponent): string =>
  joined([
    !isUp(opponent) && (opponent.condition === "conscious" ? "out" : opponent.condition),
    holdOn(scene, opponent.id) && "held",
    ...opponent.effects.map(({ name }) => name),
  ]);

function GroupRow({ session, group }: AqProps & { group: Group }): VNode {
  const { label, members } = group;
  const isLone = members.length === 1;
  const standing = members.filter(isUp);
  const first = standing[0] ?? members[0];
  const marked = members.filter((member) => statusOf(session.state, member) && (isLone || isUp(member)));
  return (
    <li class="stack repeat">
      <div>
        <h3 dir="auto">
          {label} {!isLone && <span class="tag">{`${standing.length} of ${members.length}`}</span>}
        </h3>
        <p class="hint">{describeDefences(first)}</p>
      </div>
      <div class="columns foes">
        {members.map((member, place) => (
          <button
            key={member.id}
            type="button"
            aria-label={`${member.name}: ${figure(member.dp.current)} DP`}
            data-out={!isUp(member) || undefined}
            onClick={() => openLayer(<OpponentDialog session={session} id={member.id} />)}
          >
            {!isLone && <small>No. {place + 1}</small>}
            <b>{figure(member.dp.current)}</b>
            {isLone && " DP"}
            <Bar value={member.dp.current} max={member.dp.max} />
          </button>
        ))}
      </div>
      {marked.map((member) => (
        <p key={member.id} class="hint">
          {member.name}: {statusOf(session.state, member)}
        </p>
      ))}
      {standing.length > 0 && (
        <div class="row spread">
          <Button label={`Attack ${label}`} onClick={() => openAttack({ session, target: first.id })}>
            Attack
          </Button>
          <Button
            label={`${label} attacks you`}
            onClick={() => openLayer(<IncomingDialog session={session} group={group} />)}
          >
            Attacks you
          </Button>
        </div>
      )}
    </li>
  );
}

export function Opponents({ session }: AqProps): VNode {
  const groups = session.state.melee?.groups ?? [];
  return (
    <Card title="Opponents" topic="Creatures and poisons">
      {groups.length > 0 && (
        <ul class="stack" aria-label="Opponents">
          {groups.map((group) => (
            <GroupRow key={group.members[0].id} session={session} group={group} />
          ))}
        </ul>
      )}
      <div class="row spread">
        <Button kind="quiet" icon="plus" onClick={() => openLayer(<Bestiary session={session} />)}>
          Add opponents
        </Button>
        <Button
          kind="quiet"
          caption="By someone not listed"
          onClick={() => openLayer(<IncomingDialog session={session} />)}
        >
          I am attacked
        </Button>
      </div>
    </Card>
  );
}
