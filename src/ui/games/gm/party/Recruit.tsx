import { type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type AqState } from "../../../../rules/aq/character/character.ts";
import { heads, refreshHeads } from "../../../../state/heads.ts";
import { notice } from "../../../../state/notice.ts";
import { openSheet } from "../../../../state/open-sheet.ts";
import { type Backup } from "../../../../storage/backup/collect.ts";
import { describeGlance } from "../../../../storage/game.ts";
import { type SheetFile } from "../../../../storage/sheet-file.ts";
import { transfer } from "../../../features/transfer/open.tsx";
import { Button } from "../../../kit/controls/Button.tsx";
import { ListRow } from "../../../kit/controls/ListRow.tsx";
import { Dialog, useFinish } from "../../../kit/layers/Dialog.tsx";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { type TableProps, type TableSession } from "../session.ts";
import { CardEditor } from "./CardEditor.tsx";
import { giftIdOf } from "./handing.ts";

type Arriving = Pick<SheetFile, "id" | "name" | "emblem" | "state">;

function seat(session: TableSession, { id: sheet, name, emblem, state }: Arriving): Promise<boolean> {
  const [character] = (state as AqState).party;
  const taken = session.state.results
    .filter((gift) => character.received?.includes(giftIdOf(session, gift)))
    .map(({ id }) => id);
  return session.play({ type: "takeCard", sheet, name, emblem, character, taken, at: Date.now() });
}

function ScanCard({ session, done }: TableProps & { done(): unknown }): VNode {
  const finish = useFinish();
  async function take({ sheets }: Backup): Promise<void> {
    const file = sheets.find(({ game }) => game === "aq");
    if (!file)
      notice.value =
        "That code is not an AQ character. Ask the player for Send to a phone, in their sheet’s options.";
    else if (await seat(session, file)) await finish().then(done);
  }
  return (
    <Dialog title="Scan a character">
      <transfer.Show>{({ Scanner }) => <Scanner found={take} />}</transfer.Show>
    </Dialog>
  );
}

/** The three ways for a character to come to the table. */
export function Recruit({ session }: TableProps): VNode {
  const finish = useFinish();
  useEffect(() => void refreshHeads(), []);
  const here = heads.value.filter(({ game, deletedAt }) => game === "aq" && deletedAt === null);

  async function takeFromHere(id: string): Promise<void> {
    const sheet = (await openSheet(id).catch(() => undefined))?.sheet.peek();
    if (sheet) await finish(seat(session, { ...sheet.head, state: sheet.state }));
    else notice.value = "That sheet cannot be read.";
  }

  return (
    <Dialog title="Add or update a character" topic="The GM’s table">
      <div class="row spread">
        <Button
          kind="primary"
          icon="scan"
          onClick={() => openLayer(<ScanCard session={session} done={finish} />)}
        >
          Scan
        </Button>
        <Button onClick={() => finish().then(() => openLayer(<CardEditor session={session} />))}>
          Type one in
        </Button>
      </div>
      {here.length > 0 && <h3>On this phone</h3>}
      <ul>
        {here.map(({ id, name, emblem, glance }) => (
          <ListRow
            key={id}
            emblem={emblem ?? "helm"}
            name={name}
            detail={describeGlance(glance)}
            onClick={() => takeFromHere(id)}
          />
        ))}
      </ul>
    </Dialog>
  );
}
