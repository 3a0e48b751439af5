import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { createSheet, type NewSheet } from "../../state/sheets.ts";
import { Button } from "../controls/Button.tsx";
import { Form, submitForm } from "../forms/Form.tsx";
import { settleOn, sheetPath } from "../shell/navigation.ts";
import { Screen } from "../shell/Screen.tsx";

/** Gives a function that makes a sheet and opens it. A second tap does not make a second sheet. */
export function useStart(): (sheet: NewSheet) => Promise<void> {
  const started = useRef(false);
  return async (sheet) => {
    if (started.current) return;
    started.current = true;
    const id = await createSheet(sheet);
    if (id) settleOn(sheetPath({ game: sheet.game, id }));
    else started.current = false;
  };
}

export function Creation({
  title,
  onStart,
  children,
}: {
  title: string;
  onStart: () => unknown;
  children: ComponentChildren;
}): VNode {
  const start = (
    <Button kind="primary" onClick={() => submitForm("creation")}>
      Start
    </Button>
  );
  return (
    <Screen title={title} footer={<div class="stack start">{start}</div>}>
      <Form id="creation" class="cards" onSubmit={onStart}>
        {children}
      </Form>
    </Screen>
  );
}
