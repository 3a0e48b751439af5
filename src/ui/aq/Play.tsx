import { type VNode } from "preact";
import { hasMagic } from "../../rules/aq/character/character.ts";
import { LastRoll } from "../sheet/LastRoll.tsx";
import { OpenSheet } from "../sheet/OpenSheet.tsx";
import { SheetFrame } from "../sheet/SheetFrame.tsx";
import { type Tab, useTab } from "../sheet/tabs.ts";
import { lazy } from "../shell/lazy.tsx";
import { AqDock } from "./AqDock.tsx";
import { CharacterTab } from "./CharacterTab.tsx";
import { Countdowns } from "./Countdowns.tsx";
import { MeleeTab } from "./melee/MeleeTab.tsx";
import { ownerOf } from "./pack/AqPack.tsx";
import { type AqProps, type AqSession, characterOf } from "./session.ts";
import { Subtitle, Vitals } from "./Vitals.tsx";
import "./aq.css";

const SkillsTab = lazy(() => import("./skills/SkillsTab.tsx"));

const MagicTab = lazy(() => import("./magic/MagicTab.tsx"));
const AqLog = lazy(() => import("./AqLog.tsx"));

const TABS: Tab[] = [
  { name: "Sheet", icon: "sheet" },
  { name: "Skills", icon: "star" },
  { name: "Melee", icon: "sword" },
  { name: "Magic", icon: "spark" },
  { name: "Log", icon: "log" },
];

function Aq({ session, tab: asked }: AqProps & { tab: string | undefined }): VNode {
  const character = characterOf(session);
  const tabs = TABS.filter(({ name }) => name !== "Magic" || hasMagic(character));
  const tab = useTab(session, tabs, asked, () => (session.state.melee ? "melee" : "sheet"));
  return (
    <SheetFrame
      session={session}
      owner={ownerOf(session)}
      subtitle={<Subtitle session={session} />}
      scores={<Vitals session={session} />}
      tabs={tabs}
      tab={tab}
      dock={<AqDock session={session} />}
    >
      <Countdowns session={session} />
      {tab === "sheet" && <CharacterTab session={session} />}
      {tab === "skills" && <SkillsTab session={session} />}
      {tab === "melee" && <MeleeTab session={session} />}
      {tab === "magic" && <MagicTab session={session} />}
      {tab === "log" ? (
        <AqLog session={session} />
      ) : (
        <LastRoll
          key={tab}
          session={session}
          except={() => tab === "melee" && session.state.melee !== null}
        />
      )}
    </SheetFrame>
  );
}

export default function Play({ id, tab }: { id: string; tab: string | undefined }): VNode {
  return (
    <OpenSheet<AqSession> game="aq" id={id}>
      {(session) => <Aq session={session} tab={tab} />}
    </OpenSheet>
  );
}
