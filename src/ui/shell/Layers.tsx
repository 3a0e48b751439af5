import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { diceQuestion, isAskingForDice } from "../../state/dice-question.ts";
import { LayerContext } from "../controls/Dialog.tsx";
import { TapGuard } from "../controls/TapGuard.tsx";
import { Boundary } from "./Boundary.tsx";
import { lazy } from "./lazy.tsx";
import { closeLayer, layers, openLayer, type SharedDialogs } from "./navigation.ts";

const OwnDice = lazy(async () => (await import("../dice/OwnDice.tsx")).OwnDice);

const SHARED: SharedDialogs = {
  Tray: lazy(async () => (await import("../dice/Tray.tsx")).Tray),
  Export: lazy(async () => (await import("../backup/Export.tsx")).Export),
  Import: lazy(async () => (await import("../backup/Import.tsx")).Import),
  Reference: lazy(async () => (await import("../reference/Reference.tsx")).Reference),
  SheetMenu: lazy(async () => (await import("../home/SheetMenu.tsx")).SheetMenu),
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
