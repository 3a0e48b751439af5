import "./aq.css";

export { NewCharacter as New } from "../create/NewCharacter.tsx";
export { AqPaper as Paper } from "./AqPaper.tsx";
export { Play } from "./Play.tsx";
