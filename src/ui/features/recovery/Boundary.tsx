import { type ComponentChildren, type VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Panel } from "../../kit/controls/Block.tsx";
import { Button } from "../../kit/controls/Button.tsx";
import { Dialog } from "../../kit/layers/Dialog.tsx";
import { Screen } from "../../kit/layers/Screen.tsx";
import { openExport } from "../backup/open.tsx";
import { reloadWhenSaved } from "./Banners.tsx";

const FRAMES = { screen: Screen, pane: Panel, layer: Dialog };

/** Catches a failure to draw or to load, and offers the ways out. */
export function Boundary({
  within,
  children,
}: {
  within: keyof typeof FRAMES;
  children: ComponentChildren;
}): VNode {
  const [error] = useErrorBoundary();
  if (!error) return <>{children}</>;
  const Frame = FRAMES[within];
  return (
    <Frame title="Something went wrong">
      <div class="stack" role="alert">
        <p>This could not be shown. What you have saved is untouched, and reloading usually mends it.</p>
        <p class="hint">{String(error)}</p>
        <div class="row spread">
          <Button kind="primary" onClick={reloadWhenSaved}>
            Reload
          </Button>
          <Button onClick={() => openExport()}>Export everything</Button>
        </div>
      </div>
    </Frame>
  );
}
