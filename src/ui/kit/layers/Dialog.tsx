import { RulesButton } from "../controls/Block.tsx";
import { openLayer } from "./navigation.ts";
import "./dialog.css";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { notice } from "../../../state/notice.ts";
import { IconButton } from "../controls/Button.tsx";
import { type Topic } from "../controls/topics.ts";
import { TapGuard } from "./double-taps.tsx";
import { closeLayer, dismiss, type Layer, layers } from "./navigation.ts";

export const LayerContext = createContext<Layer | undefined>(undefined);

/** Gives a function that closes this dialog once `done` turns out to have happened. */
export function useFinish(): (done?: Promise<boolean> | boolean) => Promise<void> {
  const layer = useContext(LayerContext);
  return async (done = true) => {
    if ((await done) && layer) closeLayer(layer);
  };
}

/** Gives a function that closes this dialog and opens another in its place. */
export function useInstead(): (dialog: VNode) => Promise<unknown> {
  const finish = useFinish();
  return (dialog) => finish().then(() => openLayer(dialog));
}

/** Why the last tap did nothing. Only the topmost of these shows it. */
export function Notice(): VNode | null {
  const isOnTop = useContext(LayerContext) === layers.value.at(-1);
  return notice.value && isOnTop ? (
    <p class="notice" role="alert">
      {notice.value}
    </p>
  ) : null;
}

export interface DialogProps {
  title: string;
  topic?: Topic;
  footer?: ComponentChildren;
  /** Runs however the dialog closes. */
  onLeave?: () => unknown;
  children: ComponentChildren;
}

export function Dialog({ title, topic, footer, onLeave, children }: DialogProps): VNode {
  const layer = useContext(LayerContext);
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const leaving = useRef(onLeave);
  leaving.current = onLeave;
  const leave = (): void => layer && dismiss(layer);
  const isTypedIn = useRef(false);
  /** A tap outside is too easily a slip to throw away what was typed. */
  function leaveIfOutside({ target, clientX: x, clientY: y }: MouseEvent): void {
    if (target !== element.current || isTypedIn.current) return;
    const { left, right, top, bottom } = (target as Element).getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) leave();
  }
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => {
      // Closing it, rather than just removing it, gives the focus back.
      dialog?.close();
      leaving.current?.();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape and Close are the keyboard's ways out
    <dialog
      ref={element}
      class="dialog"
      aria-labelledby={titleId}
      // A file picker that is cancelled sends the same event.
      onCancel={({ target }) => target === element.current && leave()}
      onClick={leaveIfOutside}
      onInputCapture={() => {
        isTypedIn.current = true;
        // A refusal was of what had been typed before.
        notice.value = undefined;
      }}
    >
      <div class="heading">
        <h2 id={titleId} dir="auto">
          {title}
        </h2>
        {topic && <RulesButton topic={topic} />}
        <IconButton icon="close" label="Close" onClick={leave} />
      </div>
      <div class="stack dialog-body">{children}</div>
      <div class="stack dialog-foot">
        <Notice />
        {footer && <div class="row spread">{footer}</div>}
      </div>
      <TapGuard />
    </dialog>
  );
}
