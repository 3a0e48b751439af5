import { existsSync, readdirSync } from "node:fs";
import { relative } from "node:path";
import { normalizePath, type Rolldown } from "vite";

/** A module's path within the project, so that no folder above the checkout can be mistaken for one of ours. */
export const projectPath = (id: string): string => normalizePath(relative(".", id));

const GAMES = readdirSync("src/storage").filter((folder) => existsSync(`src/storage/${folder}/game.ts`));

/** The modules that a game's open sheet starts from. */
export const SHEET_ROOTS = Object.fromEntries(
  GAMES.map((game) => [game, [`src/ui/${game}/Play.tsx`, `src/storage/${game}/game.ts`]]),
);
export const HOME_ROOTS = ["src/ui/home/Home.tsx"];

function isNeededBy(roots: string[], id: string, context: Rolldown.ChunkingContext): boolean {
  const users = new Set([id]);
  for (const user of users) {
    if (roots.includes(projectPath(user))) return true;
    for (const importer of context.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  return false;
}

/**
 * A few chunks, cut by when they are first needed. Left to itself the bundler makes over a hundred,
 * which compress badly and each cost a trip to the service worker.
 */
export function chunkOf(id: string, context: Rolldown.ChunkingContext): string | null {
  const path = projectPath(id);
  const needing = GAMES.filter((game) => isNeededBy(SHEET_ROOTS[game] ?? [], id, context));
  const game = GAMES.find((each) => path.startsWith("src/") && path.split("/")[2] === each);
  if (isNeededBy(["index.html"], id, context)) return "shell";
  if (isNeededBy(HOME_ROOTS, id, context)) return needing.length === 0 ? "home" : "shell";
  // The GM's table is built on AQ's combat, and has no need of a player's screens.
  if (game && needing.some((other) => other !== game)) return `${game}-shared`;
  if (needing.length > 0) return game ?? "sheet";

  // A move that waits for its rules does not wait for any dialog too.
  if (path.startsWith("src/rules/") && !/\/content\/|\/books\//.test(path)) return "rules";
  return game ? "games-on-demand" : "on-demand";
}

/** The entry, the chunks that hold these modules, and all that those import. */
export function filesFor(bundle: Rolldown.OutputBundle, modules: string[]): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const module of modules) {
    const holder = chunks.find(({ moduleIds }) => moduleIds.some((id) => projectPath(id) === module));
    if (!holder) throw new Error(`${module} is not in the build.`);
    needed.add(holder);
  }
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
  ]);
}
