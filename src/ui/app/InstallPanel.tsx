import { type VNode } from "preact";
import { install, installRoute } from "../../platform/install.ts";
import { Panel } from "../kit/controls/Block.tsx";
import { Button } from "../kit/controls/Button.tsx";

/** Home shows this only when there is something to do or to warn of. Settings shows it `always`. */
export function InstallPanel({ always }: { always?: boolean }): VNode | null {
  const way = installRoute();
  if (way === "installed" || (way === "menu" && !always)) return null;
  return (
    <Panel title={way === "iphone" ? "Install it before you play" : "Keep it on your phone"}>
      {way === "needs-https" && (
        <p>
          You can play here, but installing and working offline need an HTTPS address, and this one is plain
          http.
        </p>
      )}
      {way === "menu" && <p>Choose Install, or Add to Home Screen, in your browser’s menu.</p>}
      {way === "button" && <Button onClick={install}>Install Satchel</Button>}
      {way === "iphone" && (
        <>
          <p>
            Tap <b>Share</b>, then <b>Add to Home Screen</b>, and open Satchel from there once with a signal.
          </p>
          <p class="hint">
            Safari erases a site’s data after a week without a visit, but spares installed apps. The two keep
            separate sheets: to move yours, copy a backup here and paste it there, both in Settings.
          </p>
        </>
      )}
    </Panel>
  );
}
