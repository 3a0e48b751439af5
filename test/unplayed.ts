import { newLineage } from "../src/storage/copies/lineage.ts";
import { firstNote } from "../src/storage/notes.ts";

/** A position as a backup would hold it, before any move. */
export const unplayedFile = (id, game, { state, pages }) => ({
  ...{ id, game, name: id, createdAt: 0, playedAt: 0, deletedAt: null, undone: 0 },
  lineage: newLineage(id),
  ...{ state, pages: Object.values(pages), notes: [firstNote()], steps: [], journal: [] },
});
