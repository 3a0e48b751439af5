import { type VNode } from "preact";
import { Button } from "../controls/Button.tsx";
import { Dialog } from "../controls/Dialog.tsx";
import { lazyDialog } from "../shell/lazy.tsx";

const openLicences = lazyDialog(async () => {
  const text = await (await fetch("licences.txt")).text();
  const Licences = (): VNode => (
    <Dialog title="Licences">
      {text.split("\n\n").map((paragraph, place) => (
        <p key={place} class="hint">
          {paragraph}
        </p>
      ))}
    </Dialog>
  );
  return { default: Licences };
});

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
    <Button onClick={() => openLicences({})}>Licences</Button>
  </>
);
