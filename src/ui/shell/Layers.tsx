import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { diceQuestion, isAskingForDice } from "../../state/dice.ts";
import { LayerContext } from "../controls/Dialog.tsx";
import { Boundary } from "./Boundary.tsx";
import { lazy } from "./lazy.tsx";
import { closeLayer, layers, openLayer } from "./navigation.ts";

const OwnDice = lazy(async () => (await import("../dice/OwnDice.tsx")).OwnDice);

export function Layers(): VNode {
  useSignalEffect(() => {
    if (!isAskingForDice.value) return undefined;
    const layer = openLayer(<OwnDice />, () => diceQuestion.peek()?.answer(undefined));
    return () => closeLayer(layer);
  });
  return (
    <>
      {layers.value.map((layer) => (
        <LayerContext.Provider key={layer.key} value={layer}>
          <Boundary within="layer">{layer.view}</Boundary>
        </LayerContext.Provider>
      ))}
    </>
  );
}
