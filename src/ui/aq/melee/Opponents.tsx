import type { VNode } from "preact";
import type { Group } from "../../../rules/aq/character.ts";
import { type Foe, foesIn, isUp } from "../../../rules/aq/opponents.ts";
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

const statusOf = (foe: Foe): string =>
  joined([
    !isUp(foe) && (foe.opponent.out ?? "out"),
    foe.opponent.held && "held",
    ...foe.opponent.effects.map(({ name }) => name),
  ]);

function GroupRow({ session, group }: AqProps & { group: Group }): VNode {
  const { creature, members } = group;
  const foes = foesIn(group);
  const standing = foes.filter(isUp);
  const target = (standing[0]?.opponent ?? members[0]).id;
  const marked = foes.filter((foe) => statusOf(foe) && (foes.length === 1 || isUp(foe)));
  return (
    <li class="stack repeat">
      <div>
        <h3 dir="auto">
          {creature.name}{" "}
          {foes.length > 1 && <span class="tag">{`${standing.length} of ${foes.length}`}</span>}
        </h3>
        <p class="hint">{describeDefences(creature)}</p>
      </div>
      <div class="columns foes">
        {foes.map((foe) => (
          <button
            key={foe.opponent.id}
            type="button"
            aria-label={`${foe.name}: ${figure(foe.opponent.dp)} DP`}
            data-out={!isUp(foe) || undefined}
            onClick={() => openLayer(<OpponentDialog session={session} id={foe.opponent.id} />)}
          >
            <b>{figure(foe.opponent.dp)}</b>
            {foes.length === 1 && " DP"}
            <Bar value={foe.opponent.dp} max={creature.dp} />
          </button>
        ))}
      </div>
      {marked.map((foe) => (
        <p key={foe.opponent.id} class="hint">
          {foe.name}: {statusOf(foe)}
        </p>
      ))}
      {standing.length > 0 && (
        <div class="row spread">
          <Button label={`Attack ${creature.name}`} onClick={() => openAttack({ session, target })}>
            Attack
          </Button>
          <Button
            label={`${creature.name} attacks you`}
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
  const groups = session.sheet.value.state.melee?.groups ?? [];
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
