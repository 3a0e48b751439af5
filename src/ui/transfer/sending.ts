import { type Collection } from "../../storage/game.ts";
import { type Head } from "../../storage/sheet.ts";
import { type Gift } from "../../storage/transfer/gift.ts";
import { lazyDialog } from "../shell/lazy.tsx";

export const openSend = lazyDialog(() => import("./Send.tsx"));

export const sendSheet = ({ id, name }: Head): unknown =>
  openSend({
    name,
    sheet: id,
    about: "The sheet travels with any map, its pack and its notes, but not its journal or Undo.",
    load: async () => ({ sheets: [await (await import("../../state/backup.ts")).sheetToSend(id)] }),
  });

export const sendShelved = <T extends { name: string }>(
  { kind, noun }: Collection<T>,
  id: string,
  value: T,
): unknown =>
  openSend({
    name: value.name,
    about: `Only this ${noun.toLowerCase()} travels.`,
    load: () => ({ shelf: [{ kind, id, value }] }),
  });

export const sendGift = (name: string, gift: Gift): unknown =>
  openSend({ name, about: "Nothing changes there until they say so.", load: () => ({ gift }) });
