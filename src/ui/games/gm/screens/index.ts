import "./gm.css";

export { NewTable as New } from "./NewTable.tsx";
export { Play } from "./Play.tsx";
export { TablePaper as Paper } from "./TablePaper.tsx";
