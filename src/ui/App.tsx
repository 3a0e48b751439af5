import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Home } from "./home/Home.tsx";
import { SHEET_SCREENS } from "./sheet-screens.ts";
import { Banners } from "./shell/Banners.tsx";
import { Boundary } from "./shell/Boundary.tsx";
import { Layers } from "./shell/Layers.tsx";
import { lazy } from "./shell/lazy.tsx";
import { route } from "./shell/navigation.ts";

const NEW_SCREENS = {
  quest: lazy(async () => (await import("./quest/NewQuest.tsx")).NewQuest),
  aq: lazy(async () => (await import("./aq/creation/NewCharacter.tsx")).NewCharacter),
};
const Settings = lazy(async () => (await import("./settings/Settings.tsx")).Settings);
const Print = lazy(async () => (await import("./print/Print.tsx")).Print);

function screenAt([first, second, third]: string[]): VNode {
  const game = second === "quest" || second === "aq" ? second : undefined;
  if (first === "settings") return <Settings />;
  if (first === "print" && game) return <Print game={game} id={third} />;
  if (first === "new" && game) {
    const Screen = NEW_SCREENS[game];
    return <Screen />;
  }
  if ((first === "quest" || first === "aq") && second) {
    const Screen = SHEET_SCREENS[first];
    return <Screen id={second} tab={third} />;
  }
  return <Home />;
}

export function App(): VNode {
  const place = route.value;
  const game = place.slice(0, 2).find((part) => part === "quest" || part === "aq") ?? "";
  useLayoutEffect(() => {
    // On the root, so that dialogs take the game's colours too.
    document.documentElement.dataset.game = game;
  }, [game]);
  return (
    <>
      <Banners />
      <div class="stage">
        <Boundary key={place.slice(0, 2).join()} within="screen">
          {screenAt(place)}
        </Boundary>
      </div>
      <Layers />
    </>
  );
}
