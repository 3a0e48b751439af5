import "./creation.css";
import { type ComponentChildren, type VNode } from "preact";
import { useRef } from "preact/hooks";
import { createSheet, type NewSheet } from "../../state/sheets.ts";
import { Button } from "../controls/Button.tsx";
import { type Draft } from "../forms/draft.ts";
import { Form, submitForm } from "../forms/Form.tsx";
import { Resumed } from "../forms/Resumed.tsx";
import { settleOn, sheetPath } from "../shell/navigation.ts";
import { Screen } from "../shell/Screen.tsx";

/** Gives a function that makes a sheet and opens it, which finishes any `draft`. A second tap makes no second sheet. */
export function useStart(draft?: Draft): (sheet: NewSheet) => Promise<void> {
  const started = useRef(false);
  return async (sheet) => {
    if (started.current) return;
    started.current = true;
    const id = await createSheet(sheet);
    started.current = id !== undefined;
    if (!id) return;
    draft?.finish();
    settleOn(sheetPath({ game: sheet.game, id }));
  };
}

interface Props {
  title: string;
  draft: Draft;
  onStart: () => unknown;
  children: ComponentChildren;
}

export function Creation({ title, draft, onStart, children }: Props): VNode {
  const start = (
    <Button kind="primary" onClick={() => submitForm("creation")}>
      Start
    </Button>
  );
  return (
    <Screen title={title} footer={<div class="stack start">{start}</div>}>
      <Resumed draft={draft} />
      <Form id="creation" class="panes" onSubmit={onStart}>
        {children}
      </Form>
    </Screen>
  );
}
