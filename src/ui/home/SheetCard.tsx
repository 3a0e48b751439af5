import type { VNode } from "preact";
import { figure } from "../../rules/words.ts";
import type { Head } from "../../storage/sheet.ts";
import { IconButton } from "../controls/Button.tsx";
import { Bar } from "../controls/Card.tsx";
import { openSheetMenu } from "../shared-dialogs.tsx";
import { sheetPath } from "../shell/navigation.ts";
import { when } from "../when.ts";

export function SheetCard({ head }: { head: Head }): VNode {
  const { facts, life } = head.glance;
  return (
    <li class="card" data-game={head.game}>
      <a href={`#${sheetPath(head)}`}>
        <h2 dir="auto">{head.name}</h2>
        <p class="hint">{facts.join(" · ")}</p>
        <Bar value={life.value} max={life.max} />
        <p class="row hint">
          <b class="grow">
            {life.name} {figure(life.value)}/{figure(life.max)}
          </b>
          {when(head.playedAt)}
        </p>
      </a>
      <IconButton icon="more" label={`Options for ${head.name}`} onClick={() => openSheetMenu(head.id)} />
    </li>
  );
}
