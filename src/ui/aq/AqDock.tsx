import { type VNode } from "preact";
import { type Character } from "../../rules/aq/character/character.ts";
import { isSameArm } from "../../rules/aq/character/weapons.ts";
import { isSecondGrapple } from "../../rules/aq/combat/attack/attack-plan.ts";
import { isUp, statValue, YOU } from "../../rules/aq/combat/model/combatant.ts";
import { whyNoFight } from "../../rules/aq/combat/model/hindrances.ts";
import { holdOn } from "../../rules/aq/combat/model/scene.ts";
import { joined, percent } from "../../rules/words.ts";
import { Dock, type DockAction } from "../sheet/Dock.tsx";
import { lazy } from "../shell/lazy.tsx";
import { openAttack } from "./dialogs.ts";
import { comingAttack, describeCost, describeShots } from "./melee/coming-attack.ts";
import { openOpponent } from "./melee/foes.tsx";
import { type AqProps, type AqSession, characterOf } from "./session.ts";

const Asking = lazy(() => import("./questions/OwnQuestion.tsx"));

function attackAction(session: AqSession): DockAction {
  const character = characterOf(session);
  const { move, plan, chance } = comingAttack(session).value;
  const refusal = whyNoFight(session.state, character);
  const { id } = plan.target;
  // There is no grappling them twice, and their dialog has what can be done instead.
  if (!refusal && id !== null && isSecondGrapple(session.state, plan))
    return { name: "Throw or let go", onClick: () => openOpponent({ session, id }) };
  // Someone with no weapon has not thereby chosen to grapple.
  const isChosen = move.arm.kind !== "grapple" || isSameArm(move.arm, character.favoured);
  return {
    name: "Attack",
    caption: refusal
      ? `You are ${refusal.code}`
      : joined([
          isChosen && describeCost(plan),
          chance !== undefined && percent(chance),
          isChosen && move.arm.name,
          describeShots(character, plan.arm),
          id !== null && plan.target.name,
        ]),
    blocked: refusal !== undefined,
    onClick: () =>
      isChosen || refusal ? session.play({ type: "attackWith", ...move }) : openAttack({ session }),
  };
}

function remedyFor(character: Character): string {
  if (statValue(character, "HEA") > 0) return "tap DP and correct it";
  return character.stats.HEA.current > 0 ? "end what lowers your HEA" : "correct your HEA";
}

export function AqDock({ session }: AqProps): VNode {
  const character = characterOf(session);
  const { state } = session;
  const attack = attackAction(session);
  const options: DockAction = {
    name: "Options",
    label: "Attack options",
    icon: "options",
    onClick: () => openAttack({ session }),
  };
  const isAsked =
    state.prompts.length > 0 ||
    character.owed ||
    character.failedSkills.length > 0 ||
    (holdOn(state, YOU) && isUp(character));
  if (!isAsked) {
    const spared =
      character.condition === "dead" ? `If the GM spares you, ${remedyFor(character)}.` : undefined;
    return <Dock session={session} main={attack} side={options} question={spared} />;
  }
  const meanwhile = (
    <Dock session={session} main={{ ...attack, blocked: true, onClick() {} }} side={options} />
  );
  return (
    <Asking session={session} side={{ ...attack, icon: "sword", caption: undefined }} meanwhile={meanwhile} />
  );
}
