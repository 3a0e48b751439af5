import { readHint } from "../state/launch-hint.ts";
import { refreshShelf, shelved } from "../state/shelf.ts";
import { reading } from "../storage/database.ts";
import { isGameId, loadGame } from "../storage/games.ts";
import { readOpening } from "../storage/raw-sheet.ts";
import { type Head } from "../storage/sheet.ts";
import { LAST_OPENED } from "../storage/shelf.ts";
import { GAME_SCREENS } from "./games.ts";
import { lazy } from "./shell/lazy.tsx";
import { route, settleOn, sheetPath } from "./shell/navigation.ts";

/** A launch that goes straight to a sheet has no need of it. */
export const Home = lazy(() => import("./home/Home.tsx"));

/** Fetches a sheet's code and its records together. Its screen meets any failure again, and shows it. */
async function prepare([game, id]: string[]): Promise<Head | undefined> {
  if (!id || !isGameId(game)) return undefined;
  const records = reading((tx) => readOpening(tx, id, true));
  return Promise.all([
    records,
    import("../state/open-sheet.ts"),
    loadGame(game),
    GAME_SCREENS[game].Play.load(),
  ])
    .then(async ([opening, { sessionFrom }]) => opening && (await sessionFrom(opening)).sheet.peek().head)
    .catch(() => undefined);
}

/** The bare address opens the sheet last opened. Resolves when the first screen can be drawn whole. */
export async function launch(): Promise<void> {
  const isBare = location.hash === "";
  // The shelf also holds "Use my own dice", which must be known before the first roll.
  const [opened] = await Promise.all([
    prepare(isBare ? readHint() : route.peek()),
    refreshShelf(),
    !isBare && !route.peek()[0] && Home.load(),
  ]);
  if (!isBare) return;
  const isRight = opened?.deletedAt === null && opened.id === shelved(...LAST_OPENED);
  const head = isRight
    ? opened
    : await import("../state/heads.ts").then(
        ({ sheetToResume }) => sheetToResume(),
        () => undefined,
      );
  settleOn(head ? sheetPath(head) : "/");
  if (!isRight) await (head ? prepare(route.peek()) : Home.load());
}
