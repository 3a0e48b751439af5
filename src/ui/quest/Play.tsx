import { useSignalEffect } from "@preact/signals";
import { useDerived } from "../derived.ts";
import { Dock } from "../sheet/Dock.tsx";
import { showTab, type Tab, useTab } from "../sheet/tabs.ts";
import { useFightDraft } from "./NewFight.tsx";
import "./quest.css";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { endingOf, fightOutcome, isFighting } from "../../rules/quest/state.ts";
import { submitForm } from "../forms/Form.tsx";
import type { MainAction } from "../sheet/Dock.tsx";
import { OpenSheet } from "../sheet/OpenSheet.tsx";
import { SheetFrame } from "../sheet/SheetFrame.tsx";
import { lazy } from "../shell/lazy.tsx";
import { ENDING_NAMES, EndingNotice } from "./Ending.tsx";
import { FightView, OUTCOME_NAMES } from "./FightView.tsx";
import { NEW_FIGHT_FORM, NewFight } from "./NewFight.tsx";
import { PINNED_SCORES, Scores } from "./Scores.tsx";
import { SheetTab } from "./SheetTab.tsx";
import type { QuestProps, QuestSession } from "./session.ts";

const MapTab = lazy(async () => (await import("./map/MapTab.tsx")).MapTab);
const Attempts = lazy(async () => (await import("./Attempts.tsx")).Attempts);
const Journal = lazy(async () => (await import("../sheet/Journal.tsx")).Journal);

const TABS: Tab[] = [
  { name: "Sheet", icon: "sheet" },
  { name: "Fight", icon: "sword" },
  { name: "Map", icon: "map" },
  { name: "Attempts", icon: "flag" },
  { name: "Log", icon: "log" },
];

/** Where a fight's button was, so that one tap too many does nothing. */
const inert = (name: string): MainAction => ({ name, blocked: true, onClick: () => {} });

interface DockProps extends QuestProps {
  tab: string;
  isSettingUp: boolean;
  newFight: () => void;
}

function QuestDock({ session, tab, isSettingUp, newFight }: DockProps): VNode {
  const { state } = session;
  const ending = useDerived(() => endingOf(state));
  const outcome = useDerived(() => fightOutcome(state));
  const fighting = useDerived(() => isFighting(state));
  const hasLaser = useDerived(() => state.fight?.laser);

  function mainAction(): MainAction {
    if (ending) return inert(ENDING_NAMES[ending]);
    if (fighting) {
      const onClick = (): unknown => {
        if (tab !== "fight") showTab(session, "fight");
        return session.play({ type: "fightRound" });
      };
      return {
        name: "Fight round",
        caption: hasLaser ? "With the laser" : undefined,
        repeats: true,
        onClick,
      };
    }
    if (tab !== "fight") return { name: "New fight", onClick: newFight };
    if (outcome && !isSettingUp) return inert(OUTCOME_NAMES[outcome]);
    return { name: "Start fight", onClick: () => submitForm(NEW_FIGHT_FORM) };
  }
  return <Dock session={session} main={mainAction()} />;
}

const Whereabouts = ({ session: { state } }: QuestProps): string =>
  `Attempt ${state.attempt}${state.section ? ` · §${state.section}` : ""}`;

function Quest({ session, tab: asked }: QuestProps & { tab: string | undefined }): VNode {
  const { state } = session;
  const tab = useTab(session, TABS, asked, () => (isFighting(state) ? "fight" : "sheet"));
  const draft = useFightDraft(session);
  const wantsNewFight = useSignal(false);
  const ending = useDerived(() => endingOf(state));
  const isSettingUp = useDerived(
    () => !endingOf(state) && !isFighting(state) && (wantsNewFight.value || !state.fight),
  );
  const newFight = (): void => {
    wantsNewFight.value = true;
    showTab(session, "fight");
  };
  useSignalEffect(() => {
    // Whatever becomes of the fight, it is what the player now wants to see.
    void state.fight;
    wantsNewFight.value = false;
  });

  return (
    <SheetFrame
      session={session}
      subtitle={<Whereabouts session={session} />}
      scores={<Scores session={session} from={0} to={PINNED_SCORES} />}
      tabs={TABS}
      tab={tab}
      dock={<QuestDock session={session} tab={tab} isSettingUp={isSettingUp} newFight={newFight} />}
    >
      {ending && (tab === "sheet" || tab === "fight") && <EndingNotice session={session} ending={ending} />}
      {tab === "sheet" && <SheetTab session={session} />}
      {tab === "fight" &&
        (isSettingUp ? (
          <NewFight session={session} draft={draft} />
        ) : (
          <FightView session={session} newFight={newFight} />
        ))}
      {tab === "map" && <MapTab session={session} />}
      {tab === "attempts" && <Attempts session={session} />}
      {tab === "log" && <Journal session={session} />}
    </SheetFrame>
  );
}

export const Play = ({ id, tab }: { id: string; tab: string | undefined }): VNode => (
  <OpenSheet<QuestSession> game="quest" id={id}>
    {(session) => <Quest session={session} tab={tab} />}
  </OpenSheet>
);
