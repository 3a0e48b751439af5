import { type Collection } from "../../../storage/game.ts";
import { type Head } from "../../../storage/sheet.ts";
import { type Gift } from "../../../storage/transfer/gift.ts";
import { lazy } from "../../kit/layers/lazy.tsx";
import { type SendProps } from "./Send.tsx";

export const transfer = lazy(() => import("./index.ts"));

export const openScan = (): unknown => transfer.open(({ Scan }) => <Scan />);

export const openSend = (props: SendProps): unknown => transfer.open(({ Send }) => <Send {...props} />);

export const sendSheet = ({ id, name }: Head): unknown =>
  transfer.open(({ SendSheet }) => <SendSheet id={id} name={name} />);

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
