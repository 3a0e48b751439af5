import { type HeroProps } from "./pack/props.ts";
import { type Topic } from "./reference/topics.ts";
import { openLayer } from "./shell/navigation.ts";

/* Dialogs that open from many screens. */

export const openTray = (owner?: HeroProps): unknown => openLayer(({ Tray }) => <Tray owner={owner} />);
export const openExport = (only?: string): unknown => openLayer(({ Export }) => <Export only={only} />);
export const openImport = (): unknown => openLayer(({ Import }) => <Import />);
export const openScan = (): unknown => openLayer(({ Import }) => <Import scan />);

export const openReference = (topic?: Topic): unknown =>
  openLayer(({ Reference }) => <Reference topic={topic} />);
export const openSheetMenu = (id: string): unknown => openLayer(({ SheetMenu }) => <SheetMenu id={id} />);
