import { useComputed } from "@preact/signals";
import { type VNode } from "preact";
import { pagesOf } from "../../rules/pages.ts";
import { earlierSecrets } from "../../rules/quest/attempts.ts";
import { questHero } from "../../rules/quest/hero.ts";
import { describeSection } from "../../rules/quest/map/describe.ts";
import { type Findables } from "../journal/Found.tsx";
import { LogTab, packFindables } from "../journal/LogTab.tsx";
import { openSection } from "./Here.tsx";
import { openItem } from "./QuestPack.tsx";
import { openSecret } from "./Secrets.tsx";
import { type QuestProps, type QuestSession } from "./session.ts";

function findablesOf(session: QuestSession): Findables {
  const { state, pages } = session;
  return {
    Pack: packFindables(questHero(state), (id) => openItem({ session, id })),
    Secrets: [
      ...state.secrets.map((from, at) => ({ name: from, open: () => openSecret({ session, at, from }) })),
      ...earlierSecrets(state, pages).map(({ secret, attempt }) => ({
        name: secret,
        detail: `Attempt ${attempt}`,
      })),
    ],
    Sections: pagesOf(pages, "section").map((section) => ({
      name: `Section ${section.number}`,
      detail: describeSection(section),
      open: () => openSection({ session, number: section.number }),
    })),
  };
}

export default function QuestLog({ session }: QuestProps): VNode {
  const findables = useComputed(() => findablesOf(session));
  return <LogTab session={session} findables={() => findables.value} />;
}
