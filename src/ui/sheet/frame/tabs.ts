import { useEffect } from "preact/hooks";
import { type AnySession } from "../../../state/session.ts";
import { type IconName } from "../../kit/controls/icons.ts";
import { settleOn, sheetPath } from "../../kit/layers/navigation.ts";

export interface Tab {
  name: string;
  icon: IconName;
}

export const showTab = (session: AnySession, tab: string): void =>
  settleOn(sheetPath(session.sheet.peek().head, tab));

/** The tab that the address asks for. Failing that it is `usual`, which the address then names. */
export function useTab(
  session: AnySession,
  tabs: readonly Tab[],
  asked: string | undefined,
  usual: () => string,
): string {
  const tab = asked && tabs.some(({ name }) => name.toLowerCase() === asked) ? asked : usual();
  useEffect(() => {
    if (tab !== asked) showTab(session, tab);
  }, [session, tab, asked]);
  return tab;
}
