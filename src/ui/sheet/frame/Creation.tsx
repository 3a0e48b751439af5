import "./creation.css";
import { type ComponentChildren, type VNode } from "preact";
import { useRef } from "preact/hooks";
import { createSheet, type NewSheet } from "../../../state/sheets.ts";
import { Button } from "../../kit/controls/Button.tsx";
import { type Draft } from "../../kit/forms/draft.ts";
import { Resumed } from "../../kit/forms/Editor.tsx";
import { Form, submitForm } from "../../kit/forms/Form.tsx";
import { settleOn, sheetPath } from "../../kit/layers/navigation.ts";
import { Screen } from "../../kit/layers/Screen.tsx";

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
