import { readdirSync } from "node:fs";
import { relative } from "node:path";
import { normalizePath, type Rolldown } from "vite";

/** A module's path within the project, so that no folder above the checkout can be mistaken for one of ours. */
export const projectPath = (id: string): string => normalizePath(relative(".", id));

export const GAMES = readdirSync("src/ui/games");

/** How the paths begin of the modules that a launch to a game's sheet asks for. */
export const sheetRoots = (game: string): string[] => [
  "src/ui/app/any-sheet.",
  `src/storage/${game}/game.`,
  `src/ui/games/${game}/screens/index.`,
];

function isNeededBy(roots: string[], id: string, context: Rolldown.ChunkingContext): boolean {
  const users = new Set([id]);
  for (const user of users) {
    if (roots.some((root) => projectPath(user).startsWith(root))) return true;
    for (const importer of context.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  return false;
}

/** Groups a launch's modules by the games that need them. Left to itself the bundler gives a launch 30 files. */
export function chunkOf(id: string, context: Rolldown.ChunkingContext): string | null {
  if (isNeededBy(["index.html"], id, context)) return "index";
  const needing = GAMES.filter((game) => isNeededBy(sheetRoots(game), id, context));
  if (needing.length === 0) return null;
  return GAMES.some((game) => projectPath(id).includes(`/${game}/`)) ? needing.join("-") : "any-sheet";
}

/** Has Chrome compile a launch's files as they arrive, off the main thread, and not each function as it is first called. */
export const compileHint = ({ name, isEntry }: Rolldown.RenderedChunk): string =>
  isEntry || name === "any-sheet" || GAMES.some((game) => name.startsWith(game))
    ? "//# allFunctionsCalledOnLoad"
    : "";
