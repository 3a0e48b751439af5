import { type VNode } from "preact";
import { pagesOf } from "../../../../rules/pages.ts";
import { Block } from "../../../kit/controls/Block.tsx";
import { Button } from "../../../kit/controls/Button.tsx";
import { creatureEmblem } from "../../../kit/controls/emblems.ts";
import { ListRow } from "../../../kit/controls/ListRow.tsx";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { Notes } from "../../../sheet/notes/Notes.tsx";
import { describeGroups } from "../describe.ts";
import { type TableProps } from "../session.ts";
import { EncounterDialog } from "./EncounterDialog.tsx";
import { EncounterEditor } from "./EncounterEditor.tsx";

export function EncountersTab({ session }: TableProps): VNode {
  const encounters = pagesOf(session.pages, "encounter");
  const add = (
    <Button
      kind="link"
      label="Prepare an encounter"
      onClick={() => openLayer(<EncounterEditor session={session} />)}
    >
      Prepare
    </Button>
  );
  return (
    <div class="panes">
      <Block title="Encounters" topic="The GM’s table" tools={add}>
        {encounters.length === 0 && <p class="hint">Prepare one ahead, and run it as often as you like.</p>}
        <ul aria-label="Encounters">
          {encounters.map((encounter) => (
            <ListRow
              key={encounter.number}
              emblem={creatureEmblem(encounter.groups[0]?.creature ?? encounter)}
              name={encounter.name}
              detail={describeGroups(encounter)}
              onClick={() => openLayer(<EncounterDialog session={session} encounter={encounter} />)}
            />
          ))}
        </ul>
      </Block>
      <Notes session={session} />
    </div>
  );
}
