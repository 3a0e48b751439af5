import { useSignal } from "@preact/signals";
import { type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { openSheet } from "../../state/open-sheet.ts";
import { type Session } from "../../state/session.ts";
import { sessions } from "../../state/sessions.ts";
import { faultOf, type StorageFault } from "../../storage/database.ts";
import { type GameId } from "../../storage/games.ts";
import { lazy } from "../shell/lazy.tsx";

const Unopened = lazy(() => import("../home/Unopened.tsx"));

interface Props<S> {
  game: GameId;
  id: string;
  children: (session: S) => VNode;
}

/** Draws its children once the sheet is open, or says why it is not. `S` is the session type of `game`. */
export function OpenSheet<S>({ game, id, children }: Props<S>): VNode | null {
  const failure = useSignal<StorageFault | "missing" | undefined>();
  const open = async (): Promise<void> => {
    failure.value = await openSheet(id).then((found) => (found ? undefined : "missing"), faultOf);
  };
  useEffect(() => void open(), [id]);

  const session: Session | undefined = sessions.value.get(id);
  if (session && !session.erased.value && session.sheet.peek().head.game === game)
    return children(session as S);
  const fault = session ? "missing" : failure.value;
  return fault ? <Unopened id={id} fault={fault} retry={open} /> : null;
}
