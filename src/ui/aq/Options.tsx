import { type VNode } from "preact";
import { hasSu } from "../../rules/aq/character/character.ts";
import { Button } from "../controls/Button.tsx";
import { useFinish } from "../controls/Dialog.tsx";
import { bound, Segments, Switch } from "../forms/choices.tsx";
import { openLayer } from "../shell/navigation.ts";
import SuDialog from "./SuDialog.tsx";
import { type AqProps, characterOf } from "./session.ts";

/** How this table plays, and the SU that the sheet does not show until there is some. */
export default function Options({ session }: AqProps): VNode {
  const finish = useFinish();
  const character = characterOf(session);
  return (
    <>
      <h3>The roll to stay conscious needs</h3>
      <Segments
        label="The roll to stay conscious needs"
        choice={bound(character.rollUnder, (on) => session.play({ type: "setRollUnder", on }))}
        options={[
          [false, "DP or more, as printed"],
          [true, "DP or less"],
        ]}
      />
      <Switch
        label="Stacked skills"
        hint="One roll against stat + rank"
        choice={bound(character.stacked, (on) => session.play({ type: "setStacked", on }))}
      />
      {!hasSu(character) && (
        <Button
          caption="Spell energy, if your card has any"
          onClick={() => finish().then(() => openLayer(<SuDialog session={session} />))}
        >
          Set SU
        </Button>
      )}
    </>
  );
}
