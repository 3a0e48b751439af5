import type { Bundle } from "../../../rules/aq/character/presents.ts";
import type { Result } from "../../../rules/gm/table.ts";
import { canonical } from "../../../storage/backup/compare.ts";
import { checksum } from "../../../storage/transfer/frames.ts";
import { sendGift } from "../../transfer/sending.ts";
import type { TableSession } from "../session.ts";

/** Shows these results, all for one player or all for everyone, as a code. */
export function showResults({ head, state }: TableSession, results: Result[]): void {
  const card = state.party.find(({ id }) => id === results[0]?.to);
  // After an Undo a number is used again, so the id goes by what it holds too.
  const parts = results.map(({ id, to, what }) => ({
    id: `${checksum(head.id)}${id}-${checksum(canonical([to, what]))}`,
    what,
  }));
  const what: Bundle = { kind: "several", parts };
  sendGift(card ? `a result to ${card.name}` : "a result to everyone", {
    game: "aq",
    id: parts[0]?.id ?? "",
    for: card && { sheet: card.from?.sheet, name: card.name },
    what,
  });
}
