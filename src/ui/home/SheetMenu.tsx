import { type VNode } from "preact";
import { heads } from "../../state/heads.ts";
import { sessions } from "../../state/sessions.ts";
import { changeHead, duplicateSheet } from "../../state/sheets.ts";
import { type Head } from "../../storage/sheet.ts";
import { Button } from "../controls/Button.tsx";
import { Dialog, useFinish } from "../controls/Dialog.tsx";
import { bound } from "../forms/choices.tsx";
import { EmblemPicker } from "../forms/EmblemPicker.tsx";
import { Form } from "../forms/Form.tsx";
import { textField, useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { GAME_SCREENS } from "../games.ts";
import { openExport, openReference, openScan } from "../shared-dialogs.tsx";
import { go, route, sheetPath } from "../shell/navigation.ts";
import { sendSheet } from "../transfer/sending.ts";

function Options({ head }: { head: Head }): VNode | null {
  const { id } = head;
  const finish = useFinish();
  const name = useFields(() => textField(head.name));
  const { emblem, Options: OwnOptions } = GAME_SCREENS[head.game];
  const session = route.value[1] === id && sessions.value.get(id);
  const thenHome = async (change: Promise<boolean>): Promise<void> => {
    if (await change) await (route.peek()[0] ? go("/") : finish());
  };
  if (session && OwnOptions?.isReady() === false) return null;
  return (
    <Dialog title={head.name}>
      <Form onSubmit={() => finish(changeHead(id, { name: name.value }))}>
        <Input label="Name" field={name}>
          <Button>Rename</Button>
        </Input>
      </Form>
      <EmblemPicker
        first="heroes"
        choice={bound(head.emblem ?? emblem, (emblem) => changeHead(id, { emblem }))}
      />
      {session && OwnOptions && <OwnOptions session={session as never} />}
      <div class="columns">
        <Button onClick={() => sendSheet(head)}>Send to a phone</Button>
        <Button onClick={() => finish().then(openScan)}>Scan a code</Button>
        <Button onClick={() => thenHome(duplicateSheet(id))}>Duplicate</Button>
        <Button onClick={() => openExport(id)}>Export this sheet</Button>
        <Button onClick={() => go(`/print${sheetPath(head)}`)}>Print</Button>
        <Button onClick={() => openReference()}>Rules reference</Button>
      </div>
      <Button
        kind="danger"
        caption="It can be restored from Home"
        onClick={() => thenHome(changeHead(id, { deletedAt: Date.now() }))}
      >
        Delete
      </Button>
    </Dialog>
  );
}

export default function SheetMenu({ id }: { id: string }): VNode {
  const head = heads.value.find((each) => each.id === id);
  return head ? (
    <Options head={head} />
  ) : (
    <Dialog title="No such sheet">It has been deleted for good.</Dialog>
  );
}
