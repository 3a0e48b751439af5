import { type VNode } from "preact";
import { SIDES } from "../../rules/aq/combat/model/scene.ts";
import { sum } from "../../rules/dice/roll.ts";
import { yetToAct } from "../../rules/gm/order.ts";
import { Dock, type DockAction } from "../sheet/Dock.tsx";
import { showTab } from "../sheet/tabs.ts";
import { lazy } from "../shell/lazy.tsx";
import { openRecruit, openSecretCheck } from "./dialogs.ts";
import { type TableProps, type TableSession } from "./session.ts";

const Asking = lazy(() => import("./TableQuestion.tsx"));

function mainAction(session: TableSession): DockAction {
  const { state, play } = session;
  const { melee } = state;
  if (!melee) {
    return state.party.length === 0
      ? { name: "Add a character", onClick: () => openRecruit({ session }) }
      : {
          name: "Start a melee",
          onClick: async () => (await play({ type: "startMelee" })) && showTab(session, "melee"),
        };
  }
  if (melee.round > 0 && !melee.initiative && state.acted.length === 0)
    return { name: "Roll initiative", onClick: () => play({ type: "rollInitiative" }) };
  const waiting = sum(SIDES.map((side) => yetToAct(state, side).length));
  return {
    name: "Next round",
    caption: waiting > 0 ? `${waiting} yet to act` : "Everyone has acted",
    onClick: () => play({ type: "nextRound" }),
  };
}

export function TableDock({ session }: TableProps): VNode {
  const { prompts, party } = session.state;
  const side: DockAction = {
    name: "Check",
    label: "Secret check",
    icon: "dice",
    onClick: () => openSecretCheck({ session }),
  };
  const main = mainAction(session);
  if (prompts.length === 0 && !party.some(({ owed }) => owed))
    return <Dock session={session} main={main} side={side} />;

  return (
    <Asking
      session={session}
      side={side}
      meanwhile={<Dock session={session} main={{ ...main, blocked: true, onClick() {} }} side={side} />}
    />
  );
}
