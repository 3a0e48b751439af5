import type { Topic } from "./reference/topics.ts";
import { lazy } from "./shell/lazy.tsx";
import { openLayer } from "./shell/navigation.ts";

/* Dialogs that open from many screens, each loaded on first use. */

const Tray = lazy(async () => (await import("./dice/Tray.tsx")).Tray);
const Export = lazy(async () => (await import("./backup/Export.tsx")).Export);
const Import = lazy(async () => (await import("./backup/Import.tsx")).Import);
const Reference = lazy(async () => (await import("./reference/Reference.tsx")).Reference);
const SheetMenu = lazy(async () => (await import("./home/SheetMenu.tsx")).SheetMenu);

export const openTray = (): unknown => openLayer(<Tray />);
export const openExport = (only?: string): unknown => openLayer(<Export only={only} />);
export const openImport = (): unknown => openLayer(<Import />);
export const openReference = (topic?: Topic): unknown => openLayer(<Reference topic={topic} />);
export const openSheetMenu = (id: string): unknown => openLayer(<SheetMenu id={id} />);
