import type { ComponentChildren, VNode } from "preact";
import { capitalised } from "../../rules/words.ts";
import type { AnySession } from "../../state/session.ts";
import { Button, type ButtonProps } from "../controls/Button.tsx";
import { Notice } from "../controls/Dialog.tsx";
import { Icon } from "../controls/Icon.tsx";
import { Result } from "./Result.tsx";

export type MainAction = Pick<ButtonProps, "caption" | "blocked" | "repeats"> & {
  name: string;
  onClick: () => unknown;
};

/** Past this many letters the main button's words shrink, so that the button itself stays put. */
const LONG_ACTION = 15;

function Retrace({ session, way }: { session: AnySession; way: "undo" | "redo" }): VNode {
  const name = capitalised(way);
  const step = (way === "undo" ? session.toUndo : session.toRedo).value;
  return (
    <Button kind="quiet" label={name} caption={step?.label ?? name} blocked={!step} onClick={session[way]}>
      <Icon name={way} />
    </Button>
  );
}

/** For a notice of death, where the last move may well be a later one than the fatal one. */
export function NamedUndo({ session }: { session: AnySession }): VNode | null {
  const step = session.toUndo.value;
  return step ? <Button onClick={session.undo}>Undo “{step.label}”</Button> : null;
}

interface Props {
  session: AnySession;
  prompt?: ComponentChildren;
  main: MainAction;
}

/** What the last move did, any open question, and the buttons under the thumb. */
export const Dock = ({ session, prompt, main: { name, ...main } }: Props): VNode => (
  <section class="dock" aria-label="Play">
    <Result session={session} />
    {prompt}
    <Notice />
    <div class="actions" data-long={name.length > LONG_ACTION || undefined}>
      <Retrace session={session} way="undo" />
      <Button kind="primary" {...main}>
        {name}
      </Button>
      <Retrace session={session} way="redo" />
    </div>
  </section>
);
