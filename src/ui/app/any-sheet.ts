export { sessionFrom } from "../../state/open-sheet.ts";
export { OpenSheet } from "../features/play/OpenSheet.tsx";
export { SheetMenu } from "../features/play/SheetMenu.tsx";
export { Print } from "../features/print/Print.tsx";
export { Tray } from "../features/tray/Tray.tsx";
export { OwnDice } from "../kit/dice/OwnDice.tsx";
export { SetAside } from "./SetAside.tsx";
