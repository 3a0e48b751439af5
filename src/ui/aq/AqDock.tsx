import type { VNode } from "preact";
import type { Character } from "../../rules/aq/character/character.ts";
import { isSameArm } from "../../rules/aq/character/weapons.ts";
import { statValue } from "../../rules/aq/combat/combatant.ts";
import { whyNoFight } from "../../rules/aq/combat/hindrances.ts";
import { joined, percent } from "../../rules/words.ts";
import { Button, IconButton } from "../controls/Button.tsx";
import type { DockAction } from "../sheet/Dock.tsx";
import { Dock } from "../sheet/Dock.tsx";
import { lazyDialog } from "../shell/lazy.tsx";
import { openAttack } from "./dialogs.ts";
import { comingAttack, describeShots } from "./melee/coming-attack.ts";
import type { Answer, RolledQuestion } from "./questions/open-question.ts";
import { openQuestion } from "./questions/open-question.ts";
import type { AqProps, AqSession } from "./session.ts";
import { characterOf } from "./session.ts";

const openTerms = lazyDialog(async () => (await import("./questions/TermsDialog.tsx")).TermsDialog);

function attackAction(session: AqSession): DockAction {
  const character = characterOf(session);
  const { move, plan, chance } = comingAttack(session).value;
  const refusal = whyNoFight(session.state, character);
  // Someone with no weapon has not thereby chosen to grapple.
  const isChosen = move.arm.kind !== "grapple" || isSameArm(move.arm, character.favoured);
  return {
    name: "Attack",
    caption: refusal
      ? `You are ${refusal.code}`
      : joined([
          chance !== undefined && percent(chance),
          isChosen && move.arm.name,
          describeShots(character, plan.arm),
          plan.target.id !== null && plan.target.name,
        ]),
    blocked: refusal !== undefined,
    onClick: () =>
      isChosen || refusal ? session.play({ type: "attackWith", ...move }) : openAttack({ session }),
  };
}

const answering = ({ play }: AqSession, { move, ...words }: Answer): DockAction => ({
  ...words,
  onClick: () => play(move),
});

function rolling(session: AqSession, question: RolledQuestion): DockAction {
  const { action: name, theirs, odds, move } = question;
  if (theirs?.known === null)
    return { name, caption: "Or take the GM’s word", onClick: () => openTerms({ session, question }) };
  return answering(session, { name, caption: odds({}), move: move({}) });
}

function remedyFor(character: Character): string {
  if (statValue(character, "HEA") > 0) return "tap DP and correct it";
  return character.stats.HEA.current > 0 ? "end what lowers your HEA" : "correct your HEA";
}

export function AqDock({ session }: AqProps): VNode {
  const character = characterOf(session);
  const question = openQuestion(session.state, character);
  const attack = attackAction(session);

  if (!question) {
    const spared =
      character.condition === "dead" ? `If the GM spares you, ${remedyFor(character)}.` : undefined;
    const side: DockAction = {
      name: "Options",
      label: "Attack options",
      icon: "options",
      onClick: () => openAttack({ session }),
    };
    return <Dock session={session} main={attack} side={side} question={spared} />;
  }

  const other = question.other && answering(session, question.other);
  return (
    <Dock
      session={session}
      question={question.text}
      main={"answer" in question ? answering(session, question.answer) : rolling(session, question)}
      side={{ ...attack, icon: "sword", caption: undefined }}
    >
      {other && (
        <Button kind="pill" {...other}>
          {other.name}
        </Button>
      )}
      {"action" in question && (
        <IconButton
          icon="options"
          label="Options for this roll"
          onClick={() => openTerms({ session, question })}
        />
      )}
    </Dock>
  );
}
