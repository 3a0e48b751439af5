import type { Rolldown } from "vite";

/** The modules that each first screen starts from. */
export const FIRST_SCREENS = {
  home: ["index.html"],
  quest: ["src/ui/quest/QuestScreen.tsx", "src/storage/games/quest.ts"],
  aq: ["src/ui/aq/AqScreen.tsx", "src/storage/games/aq.ts"],
};

function isNeededBy(roots: string[], id: string, context: Rolldown.ChunkingContext): boolean {
  const users = new Set([id]);
  for (const user of users) {
    if (roots.some((root) => user.endsWith(root))) return true;
    for (const importer of context.getModuleInfo(user)?.importers ?? []) users.add(importer);
  }
  return false;
}

/**
 * A few chunks, cut by when they are first needed. Left to itself the bundler makes over a hundred,
 * which compress badly and each cost a trip to the service worker.
 */
export function chunkOf(id: string, context: Rolldown.ChunkingContext): string | null {
  const [home, quest, aq] = Object.values(FIRST_SCREENS).map((roots) => isNeededBy(roots, id, context));
  // One stylesheet for all first screens saves two requests at every launch, for 2 kB on Home.
  if (home || ((quest || aq) && id.endsWith(".css"))) return "home";
  if (quest && aq) return "sheet";
  const game = /src\/.*\/(quest|aq)[/.-]/.exec(id.slice(id.lastIndexOf("src/")))?.[1];
  if (quest || aq) return game ?? "sheet";
  if (id.includes("node_modules")) return null;
  if (/reference\/|rulings\.md/.test(id)) return "reference";
  if (/(backup|settings|print)\/|backup\.ts/.test(id)) return "desk";
  return game ? `${game}-later` : "later";
}
