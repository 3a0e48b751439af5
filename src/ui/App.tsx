import { type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isGameId } from "../storage/games.ts";
import { GAME_SCREENS } from "./games.ts";
import { Home } from "./launch.ts";
import { Banners } from "./shell/Banners.tsx";
import { Boundary } from "./shell/Boundary.tsx";
import { Layers } from "./shell/Layers.tsx";
import { lazy } from "./shell/lazy.tsx";
import { route } from "./shell/navigation.ts";

const Settings = lazy(() => import("./settings/Settings.tsx"));
const Print = lazy(() => import("./print/Print.tsx"));

function screenAt([first, second, third, fourth]: string[]): VNode {
  if (first === "settings") return <Settings />;
  if (first === "print" && isGameId(second)) return <Print game={second} id={third} part={fourth} />;
  if (first === "new" && isGameId(second)) {
    const { New } = GAME_SCREENS[second];
    return <New />;
  }
  if (isGameId(first) && second) {
    const { Play } = GAME_SCREENS[first];
    return <Play id={second} tab={third} />;
  }
  return <Home />;
}

export function App(): VNode {
  const place = route.value;
  const game = place.slice(0, 2).find(isGameId) ?? "";
  useLayoutEffect(() => {
    // On the root, so that dialogs take the game's colours too.
    document.documentElement.dataset.game = game;
  }, [game]);
  return (
    <>
      <Banners />
      <div class="view">
        <Boundary key={place.slice(0, 2).join()} within="screen">
          {screenAt(place)}
        </Boundary>
      </div>
      <Layers />
    </>
  );
}
