import { type VNode } from "preact";
import { aqHero } from "../../rules/aq/character/hero.ts";
import { spellsKnown } from "../../rules/aq/content/spellbook.ts";
import { type Findables } from "../journal/Found.tsx";
import { LogTab, packFindables } from "../journal/LogTab.tsx";
import { showTab } from "../sheet/tabs.ts";
import { openLayer } from "../shell/navigation.ts";
import { describeSkill } from "./describe.ts";
import { CastDialog } from "./magic/CastDialog.tsx";
import { openGear } from "./pack/AqPack.tsx";
import { type AqProps, type AqSession, characterOf } from "./session.ts";

function findablesOf(session: AqSession): Findables {
  const character = characterOf(session);
  return {
    Pack: packFindables(aqHero(session.state, character), (id) => openGear({ session, id })),
    Skills: character.skills.map((skill) => ({
      name: `${skill.name} ${skill.rank}`,
      detail: describeSkill(skill),
      open: () => showTab(session, "skills"),
    })),
    Spells: spellsKnown(character).map((spell) => ({
      name: spell.name,
      detail: spell.summary,
      open: () => openLayer(<CastDialog session={session} spell={spell} />),
    })),
  };
}

export default function AqLog({ session }: AqProps): VNode {
  return <LogTab session={session} findables={() => findablesOf(session)} />;
}
