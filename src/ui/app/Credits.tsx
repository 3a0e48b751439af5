import { type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../kit/controls/Button.tsx";
import { Dialog } from "../kit/layers/Dialog.tsx";
import { openLayer } from "../kit/layers/navigation.ts";

function Licences(): VNode {
  const [text, setText] = useState("");
  useEffect(() => {
    fetch("licences.txt")
      .then((response) => response.text())
      .then(setText, () => setText("They cannot be loaded just now. Try again with a signal."));
  }, []);
  return (
    <Dialog title="Licences">
      {text.split("\n\n").map((paragraph, place) => (
        <p key={place} class="hint">
          {paragraph}
        </p>
      ))}
    </Dialog>
  );
}

export const Credits = (): VNode => (
  <>
    <p class="hint">
      Satchel is unofficial. Proteus, Fighting Fantasy, Lone Wolf and Adventure Quest belong to their authors
      and publishers.
    </p>
    <p class="hint">
      Emblems by Lorc, Delapouite and the other artists of game-icons.net (CC BY 3.0), recoloured. Line icons
      by Lucide (ISC). The display face is Eczar, by Vaibhav Singh (SIL Open Font License 1.1).
    </p>
    <Button onClick={() => openLayer(<Licences />)}>Licences</Button>
  </>
);
