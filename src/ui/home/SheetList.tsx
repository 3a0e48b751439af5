import { type VNode } from "preact";
import { figure } from "../../rules/words.ts";
import { type Head } from "../../storage/sheet.ts";
import { Bar } from "../controls/Bar.tsx";
import { IconButton } from "../controls/Button.tsx";
import { Seal } from "../controls/Emblem.tsx";
import { type EmblemName } from "../controls/emblems.ts";
import { GAME_SCREENS } from "../games.ts";
import { openSheetMenu } from "../shared-dialogs.tsx";
import { sheetPath } from "../shell/navigation.ts";
import { when } from "../when.ts";

/** By a word of the glance, which is all that a sheet of format 1 has to tell it by. */
const ENDED: Record<string, EmblemName> = { Dead: "tombstone", Victory: "laurels" };

function SheetRow({ head }: { head: Head }): VNode {
  const { facts, life } = head.glance;
  const ending = facts.slice(1).find((fact) => Object.hasOwn(ENDED, fact));
  return (
    <li class="panel" data-game={head.game} data-ending={ending}>
      <a href={`#${sheetPath(head)}`}>
        <Seal name={ENDED[ending ?? ""] ?? head.emblem ?? GAME_SCREENS[head.game].emblem} />
        <div class="grow">
          <h2 dir="auto">{head.name}</h2>
          <p class="hint">
            {[...facts.filter((fact) => fact !== head.name), when(head.playedAt)].join(" · ")}
          </p>
          {!ending && life && <Bar value={life.value} max={life.max} />}
        </div>
        {!ending && life && (
          <p>
            <b class="numeral">{figure(life.value)}</b> <small class="hint">{life.name}</small>
          </p>
        )}
      </a>
      <IconButton icon="more" label={`Options for ${head.name}`} onClick={() => openSheetMenu(head.id)} />
    </li>
  );
}

export const SheetList = ({ heads }: { heads: Head[] }): VNode | null =>
  heads.length === 0 ? null : (
    <ul class="columns sheets" aria-label="Sheets">
      {heads.map((head) => (
        <SheetRow key={head.id} head={head} />
      ))}
    </ul>
  );
