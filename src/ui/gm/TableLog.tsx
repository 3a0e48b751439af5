import { type VNode } from "preact";
import { pagesOf } from "../../rules/pages.ts";
import { type Findables } from "../journal/Found.tsx";
import { LogTab } from "../journal/LogTab.tsx";
import { openLayer } from "../shell/navigation.ts";
import { describeGroups, describeSkills } from "./describe.ts";
import { openCard } from "./dialogs.ts";
import { EncounterDialog } from "./encounters/EncounterDialog.tsx";
import { type TableProps, type TableSession } from "./session.ts";

function findablesOf(session: TableSession): Findables {
  return {
    Party: session.state.party.map((card) => ({
      name: card.name,
      detail: describeSkills(card),
      open: () => openCard({ session, who: card.id }),
    })),
    Encounters: pagesOf(session.pages, "encounter").map((encounter) => ({
      name: encounter.name,
      detail: `${describeGroups(encounter)}\n${encounter.notes}`,
      open: () => openLayer(<EncounterDialog session={session} encounter={encounter} />),
    })),
  };
}

export default function TableLog({ session }: TableProps): VNode {
  return (
    <LogTab
      session={session}
      label="Search the table and its journal"
      findables={() => findablesOf(session)}
    />
  );
}
