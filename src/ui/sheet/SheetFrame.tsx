import { showTab, type Tab } from "./tabs.ts";
import "./sheet.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { stepToRedo, stepToUndo } from "../../state/actions.ts";
import { saveStatus } from "../../state/saving.ts";
import type { AnySession } from "../../state/session.ts";
import { markPlayed } from "../../state/sheets.ts";
import { Button, type ButtonProps, IconButton } from "../controls/Button.tsx";
import { Notice } from "../controls/Dialog.tsx";
import { Icon } from "../controls/Icon.tsx";
import { openSheetMenu, openTray } from "../shared-dialogs.tsx";
import { Boundary } from "../shell/Boundary.tsx";
import { TitleBar } from "../shell/Screen.tsx";
import { Result } from "./Result.tsx";

export type MainAction = Pick<ButtonProps, "caption" | "blocked" | "once"> & {
  name: string;
  onClick: () => unknown;
};

interface Props {
  session: AnySession;
  subtitle: string;
  /** What stays in view in every tab. */
  scores: ComponentChildren;
  tabs: readonly Tab[];
  tab: string;
  prompt?: ComponentChildren;
  main: MainAction;
  children: ComponentChildren;
}

/** Past this many letters the main button's words shrink, so that the button itself stays put. */
const LONG_ACTION = 15;

function SaveStatus(): VNode {
  const state = saveStatus.value;
  return (
    <span>
      {
        { saved: "Saved", saving: "Saving…", failed: "Not saved" }[
          typeof state === "object" ? "failed" : state
        ]
      }
    </span>
  );
}

export function SheetFrame({
  session,
  subtitle,
  scores,
  tabs,
  tab,
  prompt,
  main: { name, ...main },
  children,
}: Props): VNode {
  const sheet = session.sheet.value;
  const { head } = sheet;
  const undo = stepToUndo(sheet);
  const redo = stepToRedo(sheet);
  const pane = useRef<HTMLElement>(null);
  const shownTab = useRef(tab);
  useLayoutEffect(() => {
    if (shownTab.current !== tab) pane.current?.scrollTo(0, 0);
    shownTab.current = tab;
  }, [tab]);
  useEffect(() => void markPlayed(session), [session]);

  const tools = (
    <>
      <IconButton icon="dice" label="Dice" onClick={openTray} />
      <IconButton icon="more" label="Sheet options" onClick={() => openSheetMenu(head.id)} />
    </>
  );
  const status = (
    <>
      <SaveStatus /> · {subtitle}
    </>
  );
  return (
    <div class="sheet">
      <header class="band">
        <TitleBar title={head.name} subtitle={status} tools={tools} />
        {scores}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <main ref={pane} class="stack pane" tabIndex={0}>
        {head.deletedAt !== null && (
          <Button
            caption="This sheet has been deleted"
            onClick={() => session.act({ type: "head", changes: { deletedAt: null } })}
          >
            Restore
          </Button>
        )}
        <Boundary key={tab} within="pane">
          {children}
        </Boundary>
      </main>
      <section class="dock" aria-label="Play">
        <Result entry={sheet.journal.at(-1)} />
        {prompt}
        <Notice />
        <div class="actions" data-long={name.length > LONG_ACTION || undefined}>
          <Button
            kind="quiet"
            label="Undo"
            caption={undo?.label ?? "Undo"}
            blocked={!undo}
            onClick={session.undo}
          >
            <Icon name="undo" />
          </Button>
          <Button kind="primary" {...main}>
            {name}
          </Button>
          <Button
            kind="quiet"
            label="Redo"
            caption={redo?.label ?? "Redo"}
            blocked={!redo}
            onClick={session.redo}
          >
            <Icon name="redo" />
          </Button>
        </div>
      </section>
      <nav class="tabs" aria-label="Parts of the sheet">
        {tabs.map(({ name, icon }) => (
          <button
            key={name}
            type="button"
            aria-current={name.toLowerCase() === tab ? "page" : undefined}
            onClick={() => showTab(session, name.toLowerCase())}
          >
            <Icon name={icon} />
            {name}
          </button>
        ))}
      </nav>
    </div>
  );
}
