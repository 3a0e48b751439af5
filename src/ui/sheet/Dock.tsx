import type { VNode } from "preact";
import "./dock.css";
import type { ComponentChildren } from "preact";
import type { AnySession } from "../../state/session.ts";
import type { ButtonProps } from "../controls/Button.tsx";
import { Button } from "../controls/Button.tsx";
import { Notice } from "../controls/Dialog.tsx";
import { Result } from "./Result.tsx";

export type DockAction = Pick<ButtonProps, "caption" | "blocked" | "repeats" | "icon" | "label"> & {
  name: string;
  onClick: () => unknown;
};

/** Past this many letters the main button's words shrink, so that the button itself stays put. */
const LONG_ACTION = 15;

const Action = ({ name, ...button }: DockAction & Pick<ButtonProps, "kind">): VNode => (
  <Button {...button}>{name}</Button>
);

function Undo({ session }: { session: AnySession }): VNode {
  const step = session.toUndo.value;
  return (
    <Action
      kind="link"
      icon="undo"
      name=""
      label="Undo"
      caption={step?.label ?? "Undo"}
      blocked={!step}
      onClick={session.undo}
    />
  );
}

/** Beside a question, its move's name would look like one more answer. */
function Redo({ session, isBare }: { session: AnySession; isBare: boolean }): VNode | null {
  const step = session.toRedo.value;
  return step ? (
    <Action
      kind="link"
      icon="redo"
      name=""
      label="Redo"
      caption={isBare ? "Redo" : step.label}
      onClick={session.redo}
    />
  ) : null;
}

/** For a notice of death, where the last move may well be a later one than the fatal one. */
export function NamedUndo({ session }: { session: AnySession }): VNode | null {
  const step = session.toUndo.value;
  return step ? <Button onClick={session.undo}>Undo “{step.label}”</Button> : null;
}

interface Props {
  session: AnySession;
  main: DockAction;
  /** The next most wanted action: the usual one, when something has taken its place. */
  side: DockAction;
  /** What the main action answers. */
  question?: string;
  /** Its other answers. */
  children?: ComponentChildren;
}

/** What the last move did, and the buttons under the thumb. Nothing in it changes its size or moves the main action. */
export const Dock = ({ session, main, side, question, children }: Props): VNode => (
  <section class="dock" aria-label="Play" data-asking={question ? true : undefined}>
    <Notice />
    <div class="dock-line">
      <Result session={session} question={question} />
      {children}
      <Redo session={session} isBare={question !== undefined} />
    </div>
    <div class="actions" data-long={main.name.length > LONG_ACTION || undefined}>
      <Undo session={session} />
      <Action kind="primary" {...main} />
      <Action kind="link" {...side} />
    </div>
  </section>
);
