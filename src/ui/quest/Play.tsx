import { useSignal, useSignalEffect } from "@preact/signals";
import { type VNode } from "preact";
import { endingOf, isFighting } from "../../rules/quest/state.ts";
import { useDerived } from "../derived.ts";
import { LastRoll } from "../sheet/LastRoll.tsx";
import { OpenSheet } from "../sheet/OpenSheet.tsx";
import { SheetFrame } from "../sheet/SheetFrame.tsx";
import { showTab, type Tab, useTab } from "../sheet/tabs.ts";
import { lazy } from "../shell/lazy.tsx";
import { EndingNotice } from "./Ending.tsx";
import { FightView } from "./fight/FightView.tsx";
import { isRound } from "./fight/last-round.ts";
import { QuestDock } from "./QuestDock.tsx";
import { ownerOf } from "./QuestPack.tsx";
import { PinnedScores } from "./Scores.tsx";
import { SheetTab } from "./SheetTab.tsx";
import { type QuestProps, type QuestSession } from "./session.ts";
import "./quest.css";

const MapTab = lazy(() => import("./map/MapTab.tsx"));
const NewFight = lazy(() => import("./fight/NewFight.tsx"));
const Attempts = lazy(() => import("./Attempts.tsx"));
const QuestLog = lazy(() => import("./QuestLog.tsx"));

const TABS: Tab[] = [
  { name: "Sheet", icon: "sheet" },
  { name: "Fight", icon: "sword" },
  { name: "Map", icon: "map" },
  { name: "Attempts", icon: "flag" },
  { name: "Log", icon: "log" },
];

const Subtitle = ({ session: { state } }: QuestProps): string =>
  `Attempt ${state.attempt}${state.section ? ` · Section ${state.section}` : ""}`;

function Quest({ session, tab: asked }: QuestProps & { tab: string | undefined }): VNode {
  const { state } = session;
  const tab = useTab(session, TABS, asked, () => (isFighting(state) ? "fight" : "sheet"));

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
      owner={ownerOf(session)}
      subtitle={<Subtitle session={session} />}
      scores={<PinnedScores session={session} />}
      tabs={TABS}
      tab={tab}
      dock={<QuestDock session={session} tab={tab} isSettingUp={isSettingUp} newFight={newFight} />}
    >
      {ending && (tab === "sheet" || tab === "fight") && <EndingNotice session={session} ending={ending} />}
      {tab === "sheet" && <SheetTab session={session} />}
      {tab === "fight" && (isSettingUp ? <NewFight session={session} /> : <FightView session={session} />)}
      {tab === "map" && session.isWhole.value && <MapTab session={session} />}
      {tab === "attempts" && session.isWhole.value && <Attempts session={session} />}
      {tab === "log" ? (
        <QuestLog session={session} />
      ) : (
        <LastRoll key={tab} session={session} except={isRound} />
      )}
    </SheetFrame>
  );
}

export default function Play({ id, tab }: { id: string; tab: string | undefined }): VNode {
  return (
    <OpenSheet<QuestSession> game="quest" id={id}>
      {(session) => <Quest session={session} tab={tab} />}
    </OpenSheet>
  );
}
