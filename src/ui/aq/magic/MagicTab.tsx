import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Spell } from "../../../rules/aq/casting.ts";
import { spellsKnown } from "../../../rules/aq/spellbook.ts";
import { RANK_COLOURS } from "../../../rules/aq/tost.ts";
import { Button, IconButton } from "../../controls/Button.tsx";
import { Card, Entry } from "../../controls/Card.tsx";
import { bound, named, Segments } from "../../forms/choices.tsx";
import { openLayer } from "../../shell/navigation.ts";
import { describePriest } from "../describe.ts";
import { openPriesthood } from "../dialogs.ts";
import { Effects } from "../Effects.tsx";
import type { AqProps } from "../session.ts";
import { CastDialog } from "./CastDialog.tsx";
import { SpellEditor } from "./SpellEditor.tsx";

const OWN = "Own";

const shelfOf = ({ school }: Spell): string => school?.group ?? OWN;

/** Kept between visits to the tab, as a priest goes back and forth in a melee. */
const openShelf = signal<string>("");

export function MagicTab({ session }: AqProps): VNode {
  const { state } = session.sheet.value;
  const { priest } = state;
  const known = spellsKnown(state);
  const shelves = [...new Set(known.map(shelfOf))];
  const shelf = shelves.includes(openShelf.value) ? openShelf.value : shelves[0];
  const edit = (name?: string): unknown =>
    openLayer(<SpellEditor session={session} spell={state.spells.find((own) => own.name === name)} />);
  return (
    <div class="cards">
      <Card title="Spellbook" topic="Priests of Tost">
        {shelves.length > 1 && (
          <Segments
            label="Spell group"
            choice={bound(shelf ?? "", (next) => (openShelf.value = next))}
            options={named(shelves)}
          />
        )}
        {known.length === 0 && <p class="hint">Each rank in a group brings one of its spells.</p>}
        <ul class="spells" aria-label="Spells">
          {known
            .filter((spell) => shelfOf(spell) === shelf)
            .map((spell) => (
              <Entry
                key={spell.name}
                name={<b>{spell.name}</b>}
                detail={spell.summary}
                onClick={() => openLayer(<CastDialog session={session} spell={spell} />)}
              >
                <span class="tag">{spell.cost} SU</span>
                {!spell.school && (
                  <IconButton icon="edit" label={`Edit ${spell.name}`} onClick={() => edit(spell.name)} />
                )}
              </Entry>
            ))}
        </ul>
        <Button kind="quiet" icon="plus" onClick={() => edit()}>
          Add a spell of your own
        </Button>
      </Card>
      <Card title="Priesthood">
        {priest && (
          <div class="row">
            <span class="cape" data-colour={RANK_COLOURS[priest.rank]} />
            <div class="grow">
              <p>{describePriest(priest)}</p>
              <p class="hint">Your gloves and cape are {RANK_COLOURS[priest.rank]}.</p>
            </div>
          </div>
        )}
        <Button onClick={() => openPriesthood({ session })}>
          {priest ? "Change ranks" : "Join the priests of Tost"}
        </Button>
      </Card>
      <Effects session={session} />
    </div>
  );
}
