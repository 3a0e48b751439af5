import type { VNode } from "preact";
import { hasMagic } from "../../rules/aq/casting.ts";
import { whyNoFight } from "../../rules/aq/character.ts";
import { notice } from "../../state/notice.ts";
import { OpenSheet } from "../sheet/OpenSheet.tsx";
import { type MainAction, SheetFrame } from "../sheet/SheetFrame.tsx";
import { type Tab, useTab } from "../sheet/tabs.ts";
import { lazy } from "../shell/lazy.tsx";
import { CharacterTab } from "./CharacterTab.tsx";
import { openAttack } from "./dialogs.ts";
import { useQuestion } from "./questions/use-question.ts";
import type { AqProps, AqSession } from "./session.ts";
import { Vitals } from "./Vitals.tsx";
import "./aq.css";

const SkillsTab = lazy(async () => (await import("./skills/SkillsTab.tsx")).SkillsTab);
const MeleeTab = lazy(async () => (await import("./melee/MeleeTab.tsx")).MeleeTab);
const MagicTab = lazy(async () => (await import("./magic/MagicTab.tsx")).MagicTab);
const Journal = lazy(async () => (await import("../sheet/Journal.tsx")).Journal);

const TABS: Tab[] = [
  { name: "Sheet", icon: "sheet" },
  { name: "Skills", icon: "star" },
  { name: "Melee", icon: "sword" },
  { name: "Magic", icon: "spark" },
  { name: "Log", icon: "log" },
];

function attackAction(session: AqSession): MainAction {
  const { state } = session.sheet.value;
  const refusal = whyNoFight(state);
  return {
    name: "Attack",
    caption: refusal ? `You are ${refusal.code}` : (state.readied ?? undefined),
    blocked: refusal !== undefined,
    onClick() {
      if (refusal) notice.value = refusal.message;
      else openAttack({ session });
    },
  };
}

function Aq({ session, tab: asked }: AqProps & { tab: string | undefined }): VNode {
  const { state } = session.sheet.value;
  const tabs = TABS.filter(({ name }) => name !== "Magic" || hasMagic(state));
  const tab = useTab(session, tabs, asked, state.melee ? "melee" : "sheet");
  const question = useQuestion(session);
  return (
    <SheetFrame
      session={session}
      subtitle={state.example ? "Example character" : "Adventure Quest"}
      scores={<Vitals session={session} />}
      tabs={tabs}
      tab={tab}
      prompt={question?.view}
      main={question?.main ?? attackAction(session)}
    >
      {tab === "sheet" && <CharacterTab session={session} />}
      {tab === "skills" && <SkillsTab session={session} />}
      {tab === "melee" && <MeleeTab session={session} />}
      {tab === "magic" && <MagicTab session={session} />}
      {tab === "log" && <Journal session={session} />}
    </SheetFrame>
  );
}

export const Play = ({ id, tab }: { id: string; tab: string | undefined }): VNode => (
  <OpenSheet<AqSession> game="aq" id={id}>
    {(session) => <Aq session={session} tab={tab} />}
  </OpenSheet>
);
