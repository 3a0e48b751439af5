import type { VNode } from "preact";
import { hasMagic } from "../../rules/aq/character/casting.ts";
import { whyNoFight } from "../../rules/aq/combat/hindrances.ts";
import { notice } from "../../state/notice.ts";
import { Dock, type MainAction } from "../sheet/Dock.tsx";
import { OpenSheet } from "../sheet/OpenSheet.tsx";
import { SheetFrame } from "../sheet/SheetFrame.tsx";
import { type Tab, useTab } from "../sheet/tabs.ts";
import { lazy } from "../shell/lazy.tsx";
import { CharacterTab } from "./CharacterTab.tsx";
import { openAttack } from "./dialogs.ts";
import { useQuestion } from "./questions/use-question.ts";
import type { AqProps, AqSession } from "./session.ts";
import { characterOf } from "./session.ts";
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
  const character = characterOf(session);
  const refusal = whyNoFight(session.state, character);
  return {
    name: "Attack",
    caption: refusal ? `You are ${refusal.code}` : (character.readied ?? undefined),
    blocked: refusal !== undefined,
    onClick() {
      if (refusal) notice.value = refusal.message;
      else openAttack({ session });
    },
  };
}

function AqDock({ session }: AqProps): VNode {
  const question = useQuestion(session);
  return <Dock session={session} prompt={question?.view} main={question?.main ?? attackAction(session)} />;
}

function Aq({ session, tab: asked }: AqProps & { tab: string | undefined }): VNode {
  const character = characterOf(session);
  const tabs = TABS.filter(({ name }) => name !== "Magic" || hasMagic(character));
  const tab = useTab(session, tabs, asked, () => (session.state.melee ? "melee" : "sheet"));
  return (
    <SheetFrame
      session={session}
      subtitle={character.example ? "Example character" : "Adventure Quest"}
      scores={<Vitals session={session} />}
      tabs={tabs}
      tab={tab}
      dock={<AqDock session={session} />}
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
