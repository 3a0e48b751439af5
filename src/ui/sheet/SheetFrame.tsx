import { type HeroProps } from "../pack/props.ts";
import { showTab, type Tab } from "./tabs.ts";
import "./sheet.css";
import { type ComponentChildren, type VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { markOpened } from "../../state/open-sheet.ts";
import { saveStatus } from "../../state/saving.ts";
import { type AnySession } from "../../state/session.ts";
import { Button, IconButton } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";
import { openSheetMenu, openTray } from "../shared-dialogs.tsx";
import { Boundary } from "../shell/Boundary.tsx";
import { TitleBar } from "../shell/Screen.tsx";

interface Props {
  session: AnySession;
  /** Whom a roll in the tray can be applied to. */
  owner?: HeroProps;
  subtitle: ComponentChildren;
  /** What stays in view in every tab. */
  scores?: ComponentChildren;
  tabs: readonly Tab[];
  tab: string;
  dock: ComponentChildren;
  children: ComponentChildren;
}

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

export function SheetFrame({ session, owner, subtitle, scores, tabs, tab, dock, children }: Props): VNode {
  const { head } = session;
  const pane = useRef<HTMLElement>(null);
  const shownTab = useRef(tab);
  useLayoutEffect(() => {
    if (shownTab.current !== tab) pane.current?.scrollTo(0, 0);
    shownTab.current = tab;
  }, [tab]);
  useLayoutEffect(() => {
    const resumeHere = (): void => markOpened(head);
    resumeHere();
    // Another window may have opened another sheet meanwhile.
    addEventListener("focus", resumeHere);
    return () => removeEventListener("focus", resumeHere);
  }, [head]);

  const tools = (
    <>
      <IconButton icon="dice" label="Dice" onClick={() => openTray(owner)} />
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
        {scores && <div class="scores">{scores}</div>}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <main ref={pane} class="pane" tabIndex={0}>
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
      {dock}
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
