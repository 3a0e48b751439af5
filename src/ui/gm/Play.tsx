import { type VNode } from "preact";
import { roundName } from "../../rules/aq/combat/model/melee.ts";
import { counted, joined } from "../../rules/words.ts";
import { useDerived } from "../derived.ts";
import { LastRoll } from "../sheet/LastRoll.tsx";
import { OpenSheet } from "../sheet/OpenSheet.tsx";
import { SheetFrame } from "../sheet/SheetFrame.tsx";
import { type Tab, useTab } from "../sheet/tabs.ts";
import { lazy } from "../shell/lazy.tsx";
import { TableMelee } from "./melee/TableMelee.tsx";
import { PartyTab } from "./party/PartyTab.tsx";
import { type TableProps, type TableSession } from "./session.ts";
import { TableDock } from "./TableDock.tsx";
import "../aq/aq.css";
import "./gm.css";

const EncountersTab = lazy(() => import("./encounters/EncountersTab.tsx"));
const TableLog = lazy(() => import("./TableLog.tsx"));

const TABS: Tab[] = [
  { name: "Party", icon: "party" },
  { name: "Encounters", icon: "flag" },
  { name: "Melee", icon: "sword" },
  { name: "Log", icon: "log" },
];

const Subtitle = ({ session: { state } }: TableProps): string =>
  useDerived(() => joined([counted(state.party.length, "character"), state.melee && roundName(state.melee)]));

function GmTable({ session, tab: asked }: TableProps & { tab: string | undefined }): VNode {
  const tab = useTab(session, TABS, asked, () => (session.state.melee ? "melee" : "party"));
  return (
    <SheetFrame
      session={session}
      subtitle={<Subtitle session={session} />}
      tabs={TABS}
      tab={tab}
      dock={<TableDock session={session} />}
    >
      {tab === "party" && <PartyTab session={session} />}
      {tab === "encounters" && session.isWhole.value && <EncountersTab session={session} />}
      {tab === "melee" && <TableMelee session={session} />}
      {tab === "log" ? (
        <TableLog session={session} />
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
    <OpenSheet<TableSession> game="gm" id={id}>
      {(session) => <GmTable session={session} tab={tab} />}
    </OpenSheet>
  );
}
