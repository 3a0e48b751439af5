import * as v from "valibot";
import { sum } from "../rules/dice/roll.ts";
import { LIMITS } from "../rules/limits.ts";
import { distinct, id, list, obeying, type Schema, text } from "./schema/basics.ts";

/** Notes are typed rather than played, so they are outside Undo. */
export interface Note {
  id: string;
  title: string;
  text: string;
}

const MOST_NOTES = 200;

/** Every sheet has this one, and it comes first. */
export const firstNote = (text = ""): Note => ({ id: "first", title: "Notes", text });

export const notes: Schema<Note[]> = obeying(
  distinct(
    list(
      v.strictObject({ id, title: text(LIMITS.nameLength), text: text(LIMITS.notesLength) }),
      MOST_NOTES,
      1,
    ),
    "an id",
    (note) => note.id,
  ),
  // They are all stored again with every key that is typed.
  [(all) => sum(all.map((note) => note.text.length)) <= 5 * LIMITS.notesLength, "are too long in all"],
);
