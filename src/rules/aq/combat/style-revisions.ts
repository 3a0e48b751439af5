import { type Revision } from "../../correction.ts";
import { STYLE_TERMS, STYLES } from "../core/styles.ts";
import { type Creature } from "./creature.ts";

type StyleFigures = Pick<Creature, "modifiers" | "defences">;

export const styleRevisions = (before: StyleFigures, after: StyleFigures): Revision[] =>
  STYLES.flatMap((style): Revision[] => [
    [STYLE_TERMS[style].modifier, before.modifiers[style], after.modifiers[style]],
    [STYLE_TERMS[style].defence, before.defences[style], after.defences[style]],
  ]);
