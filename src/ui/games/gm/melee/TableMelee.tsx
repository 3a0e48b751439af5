import { useSignal } from "@preact/signals";
import { type ComponentChildren, type VNode } from "preact";
import { newMelee } from "../../../../rules/aq/combat/model/melee.ts";
import { type Melee, type Side } from "../../../../rules/aq/combat/model/scene.ts";
import { sidesInOrder, yetToAct } from "../../../../rules/gm/order.ts";
import { type Table } from "../../../../rules/gm/table.ts";
import { pageOf } from "../../../../rules/pages.ts";
import { joined, shortened } from "../../../../rules/words.ts";
import { useDerived } from "../../../../state/watched.ts";
import { Block } from "../../../kit/controls/Block.tsx";
import { Button } from "../../../kit/controls/Button.tsx";
import { More } from "../../../kit/controls/More.tsx";
import { Stage, stagedRolls } from "../../../kit/dice/Stage.tsx";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { Bestiary } from "../../aq/combat/creatures/Bestiary.tsx";
import { Round, StartMelee } from "../../aq/combat/melee/Round.tsx";
import { describeCondition } from "../describe.ts";
import { Recruit } from "../party/Recruit.tsx";
import { type TableProps } from "../session.ts";
import { CardTurn } from "./CardTurn.tsx";
import { GroupTurn } from "./GroupTurn.tsx";
import "../../aq/combat/melee/melee.css";

const SIDE_NAMES: Record<Side, string> = { players: "The party", opponents: "The opponents" };

function describeOrder(table: Table, melee: Melee): string {
  if (melee.groups.length === 0) return "Add the opponents.";
  if (melee.round > 0 && !melee.initiative) return "Roll initiative, to see which side goes first.";
  const side = sidesInOrder(melee).find((each) => yetToAct(table, each).length > 0);
  return side ? `${SIDE_NAMES[side]} to act.` : "Everyone has acted.";
}

/** The last roll, or else the last thing that happened. */
function TableStage({ session }: TableProps): VNode {
  const { state, journal } = session;
  // It is not scrolled to, as a GM's next tap is beside their last and the dock has the result.
  const rolls = stagedRolls(journal.value.at(-1));
  const lines = journal.value.at(-1)?.lines ?? [];
  const headline = lines.find((line) => line.headline)?.headline;
  return (
    <div class="pinned">
      <Stage>
        {rolls.length > 0 ? (
          rolls
        ) : (
          <div class="beat-words">
            <b class="verdict">{headline ?? (state.melee && describeOrder(state, state.melee))}</b>
            <p class="hint">{headline ? lines.map(({ text }) => text).join(" ") : "Tap whoever attacks."}</p>
          </div>
        )}
      </Stage>
    </div>
  );
}

const EncounterNotes = ({ session: { state, pages } }: TableProps): VNode[] =>
  (state.running ?? []).flatMap((number) => {
    const notes = pageOf(pages, "encounter", number)?.notes;
    return notes ? (
      <More key={number} title={`Notes: ${shortened(notes, 60)}`}>
        <p class="keep-lines" dir="auto">
          {notes}
        </p>
      </More>
    ) : (
      []
    );
  });

/** `children` go under the party. */
function Sides({ session, children }: TableProps & { children: ComponentChildren }): VNode {
  const { state, play } = session;
  const opened = useSignal<number | undefined>();
  const waiting = yetToAct(state, "players");
  const melee = state.melee ?? newMelee(null);
  const order = melee.round === 0 || melee.initiative ? sidesInOrder(melee) : [];
  const titleOf = (side: Side): string =>
    joined([SIDE_NAMES[side], order[0] === side && (melee.round === 0 ? "free round" : "first")]);
  const add = (label: string, onClick: () => unknown): VNode => (
    <Button kind="link" label={label} onClick={onClick}>
      Add
    </Button>
  );
  return (
    <div class="panes table-melee">
      <Block
        title={titleOf("opponents")}
        tools={add("Add opponents", () =>
          openLayer(<Bestiary take={(group) => play({ type: "addOpponents", ...group })} />),
        )}
      >
        {melee.groups.length === 0 && (
          <p class="hint">Add creatures here, or start an encounter that you have prepared.</p>
        )}
        <EncounterNotes session={session} />
        <ul aria-label="Opponents">
          {melee.groups.map((group) => (
            <GroupTurn key={group.members[0].id} session={session} group={group} opened={opened} />
          ))}
        </ul>
      </Block>
      <div>
        <Block
          title={titleOf("players")}
          tools={add("Add to the party", () => openLayer(<Recruit session={session} />))}
        >
          <ul aria-label="Party">
            {state.party.map((card) => (
              <CardTurn
                key={card.id}
                session={session}
                card={card}
                opened={opened}
                isWaiting={waiting.includes(card)}
                condition={describeCondition(state, card)}
              />
            ))}
          </ul>
        </Block>
        {children}
      </div>
    </div>
  );
}

export function TableMelee({ session }: TableProps): VNode {
  const isUnderWay = useDerived(() => session.state.melee !== null);
  return (
    <>
      {isUnderWay ? <TableStage session={session} /> : <StartMelee session={session} isTable />}
      <Sides session={session}>
        {isUnderWay && (
          <Round session={session} isTable>
            <Button onClick={() => session.play({ type: "endMelee" })}>End melee</Button>
          </Round>
        )}
      </Sides>
    </>
  );
}
