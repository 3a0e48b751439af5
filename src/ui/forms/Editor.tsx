import { type VNode } from "preact";
import { type Draft } from "./draft.ts";
import { FormDialog, type FormDialogProps } from "./Form.tsx";
import { Resumed } from "./Resumed.tsx";

/** A dialog whose draft is kept however it is left, until it is saved or what it edits is removed. */
export function Editor({
  draft,
  onSubmit,
  onRemove,
  children,
  ...dialog
}: FormDialogProps & { draft: Draft }): VNode {
  const finishing = (act: FormDialogProps["onSubmit"]) => async (): Promise<boolean> => {
    const isDone = await act();
    if (isDone) draft.finish();
    return isDone;
  };
  return (
    <FormDialog {...dialog} onSubmit={finishing(onSubmit)} onRemove={onRemove && finishing(onRemove)}>
      <Resumed draft={draft} />
      {children}
    </FormDialog>
  );
}
