import { type VNode } from "preact";
import { Button } from "../controls/Button.tsx";
import { type Draft } from "./draft.ts";
import { FormDialog, type FormDialogProps } from "./Form.tsx";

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

export const Resumed = ({ draft }: { draft: Draft }): VNode | null =>
  draft.isResumed ? (
    <div class="row">
      <p class="grow hint">This is as you left it.</p>
      <Button kind="quiet" onClick={draft.startAgain}>
        Clear it
      </Button>
    </div>
  ) : null;
