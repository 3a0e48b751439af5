import { type AqGift, describeGift } from "../../../../rules/aq/combat/gifts.ts";
import { type TableGift } from "../../../../rules/gm/table.ts";
import { canonical, checksum } from "../../../../storage/fingerprints.ts";
import { type Gift } from "../../../../storage/transfer/gift.ts";
import { type SendProps } from "../../../features/transfer/Send.tsx";
import { type TableSession } from "../session.ts";

/** After an Undo a number is used again, so a result's id as a gift goes by what it holds too. */
export const giftIdOf = ({ head }: TableSession, { id, to, what, origin }: TableGift): string =>
  `${checksum(head.id)}${id}-${checksum(canonical([to, what, ...(origin ? [origin] : [])]))}`;

/** These results, all for one player or all for everyone, to be shown as a code. */
export function handingOf(session: TableSession, results: TableGift[]): SendProps {
  const card = session.state.party.find(({ id }) => id === results[0]?.to);
  const parts = results.map((result) => ({ id: giftIdOf(session, result), what: result.what }));
  const what: AqGift = { kind: "several", parts };
  const gift: Gift = {
    game: "aq",
    id: parts[0]?.id ?? "",
    for: card && { sheet: card.from?.sheet, name: card.name },
    what,
  };
  return {
    name: `a result to ${card?.name ?? "everyone"}`,
    about: `It is ${describeGift(what)}. Undo here does not reach their sheet.`,
    load: () => ({ gift }),
  };
}
