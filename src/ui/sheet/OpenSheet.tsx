import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { openSheet } from "../../state/open-sheet.ts";
import type { Session } from "../../state/session.ts";
import { sessions } from "../../state/sessions.ts";
import { faultOf, type StorageFault } from "../../storage/database.ts";
import type { GameId } from "../../storage/games.ts";
import { Button } from "../controls/Button.tsx";
import { Card } from "../controls/Card.tsx";
import { openExport } from "../shared-dialogs.tsx";
import { FAULTS } from "../shell/Banners.tsx";
import { lazyDialog } from "../shell/lazy.tsx";
import { go } from "../shell/navigation.ts";
import { Screen } from "../shell/Screen.tsx";

const openConfirmation = lazyDialog(async () => (await import("../controls/Confirm.tsx")).ConfirmErasing);

function Unopened({ id, fault, retry }: { id: string; fault: StorageFault; retry: () => unknown }): VNode {
  const erase = async (): Promise<unknown> =>
    (await (await import("../../state/sheets.ts")).eraseForGood(id)) && go("/");
  return (
    <Screen title="Sheet">
      <Card title="This sheet cannot be opened">
        <p role="alert">{FAULTS[fault.kind]} The sheet is kept as it is, and no other is affected.</p>
        <p class="hint">{fault.message}</p>
        <div class="row spread">
          <Button onClick={retry}>Try again</Button>
          <Button onClick={() => openExport(id)}>Export raw</Button>
          {fault.kind === "damaged" && (
            <Button kind="danger" onClick={() => openConfirmation({ name: "this sheet", erase })}>
              Delete
            </Button>
          )}
        </div>
      </Card>
    </Screen>
  );
}

interface Props<S> {
  game: GameId;
  id: string;
  children: (session: S) => VNode;
}

/** Draws its children once the sheet is open, or says why it is not. `S` is the session type of `game`. */
export function OpenSheet<S>({ game, id, children }: Props<S>): VNode | null {
  const failure = useSignal<StorageFault | "missing" | undefined>();
  const open = async (): Promise<void> => {
    failure.value = await openSheet(id).then((found) => (found ? undefined : "missing"), faultOf);
  };
  useEffect(() => void open(), [id]);

  const session: Session | undefined = sessions.value.get(id);
  if (session && !session.erased.value && session.sheet.peek().head.game === game)
    return children(session as S);
  if (session || failure.value === "missing") {
    return (
      <Screen title="No such sheet">
        <p>
          This sheet is not on this device. It was deleted for good, or it belongs to another browser or
          phone.
        </p>
      </Screen>
    );
  }
  return failure.value ? <Unopened id={id} fault={failure.value} retry={open} /> : null;
}
