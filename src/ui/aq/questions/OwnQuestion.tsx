import { type VNode } from "preact";
import { type DockAction } from "../../sheet/Dock.tsx";
import { type AqProps, characterOf } from "../session.ts";
import { AskingDock } from "./AskingDock.tsx";
import { openQuestion } from "./open-question.ts";

export default function OwnQuestion({ session, side }: AqProps & { side: DockAction }): VNode | null {
  const question = openQuestion(session.state, characterOf(session));
  return question ? <AskingDock session={session} question={question} side={side} /> : null;
}
