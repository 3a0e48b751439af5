import { useSignalEffect } from "@preact/signals";
import { type VNode } from "preact";
import { diceQuestion, isAskingForDice } from "../../state/dice-question.ts";
import { LayerContext } from "../controls/Dialog.tsx";
import { TapGuard } from "../controls/TapGuard.tsx";
import { Boundary } from "./Boundary.tsx";
import { lazy } from "./lazy.tsx";
import { closeLayer, layers, openLayer, type SharedDialogs } from "./navigation.ts";

const OwnDice = lazy(() => import("../dice/OwnDice.tsx"));

const SHARED: SharedDialogs = {
  Tray: lazy(() => import("../dice/Tray.tsx")),
  Export: lazy(() => import("../backup/Export.tsx")),
  Import: lazy(() => import("../backup/Import.tsx")),
  Reference: lazy(() => import("../reference/Reference.tsx").then((m) => m.loadReference())),
  SheetMenu: lazy(() => import("../home/SheetMenu.tsx")),
};

export function Layers(): VNode {
  useSignalEffect(() => {
    if (!isAskingForDice.value) return undefined;
    const layer = openLayer(<OwnDice />, () => diceQuestion.peek()?.answer(undefined));
    return () => closeLayer(layer);
  });
  return (
    <>
      <TapGuard />
      {layers.value.map((layer) => (
        <LayerContext.Provider key={layer.key} value={layer}>
          <Boundary within="layer">
            {typeof layer.view === "function" ? layer.view(SHARED) : layer.view}
          </Boundary>
        </LayerContext.Provider>
      ))}
    </>
  );
}
