import { sheetToResume } from "../state/summaries.ts";
import { isGameId } from "../storage/games.ts";
import { GAME_SCREENS } from "./games.ts";
import { lazy } from "./shell/lazy.tsx";
import { route, settleOn, sheetPath } from "./shell/navigation.ts";

/** A launch that goes straight to a sheet has no need of it. */
export const Home = lazy(async () => (await import("./home/Home.tsx")).Home);

/** The bare address opens the sheet last opened. Resolves when the first screen can be drawn whole. */
export async function launch(): Promise<void> {
  if (location.hash === "") {
    const head = await sheetToResume();
    settleOn(head ? sheetPath(head) : "/");
  }
  const [screen, id] = route.peek();
  if (!screen) await Home.load();
  if (!id || !isGameId(screen)) return;
  // The screen meets any failure again, and shows it.
  await Promise.allSettled([
    GAME_SCREENS[screen].Play.load(),
    import("../state/open-sheet.ts").then(({ openSheet }) => openSheet(id)),
  ]);
}
