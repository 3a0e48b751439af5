import { useSignal } from "@preact/signals";
import { type VNode } from "preact";
import { correctedStat } from "../../../../rules/aq/character/corrections.ts";
import { statValue } from "../../../../rules/aq/combat/model/combatant.ts";
import { AQ_LIMITS } from "../../../../rules/aq/core/limits.ts";
import { STAT_NAMES, type Stat } from "../../../../rules/aq/core/stats.ts";
import { figure } from "../../../../rules/words.ts";
import { More } from "../../../kit/controls/More.tsx";
import { Segments } from "../../../kit/forms/choices.tsx";
import { useFields } from "../../../kit/forms/field.ts";
import { cappedField, figureField } from "../../../kit/forms/figures.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { Dialog } from "../../../kit/layers/Dialog.tsx";
import { Correction } from "../../../sheet/frame/Amounts.tsx";
import { type AqProps, characterOf } from "../session.ts";
import { CheckRoller } from "./CheckRoller.tsx";

export function CheckDialog({ session, stat }: AqProps & { stat: Stat }): VNode {
  const character = characterOf(session);
  const kind = useSignal<"stat" | "resist">("stat");
  const { current, permanent } = useFields(() => {
    const permanent = figureField(() => character.stats[stat].permanent, AQ_LIMITS.stat);
    const follows = (): number =>
      correctedStat(character.stats[stat], { permanent: permanent.named }).current;
    return { permanent, current: cappedField(follows, AQ_LIMITS.stat, permanent, "the permanent value") };
  });
  return (
    <Dialog
      title={`${STAT_NAMES[stat]} ${figure(statValue(character, stat))}`}
      topic={kind.value === "stat" ? "Checks" : "Stress"}
    >
      <CheckRoller session={session} check={{ kind: kind.value, stat }}>
        <Segments
          label="Kind of check"
          choice={kind}
          options={[
            ["stat", "Stat check"],
            ["resist", "Resistance check"],
          ]}
        />
      </CheckRoller>
      <More title={`Correct ${stat}`}>
        <Correction
          apply={() =>
            session.play({ type: "correctStat", stat, current: current.named, permanent: permanent.named })
          }
        >
          <Input label="Current" field={current} />
          <Input label="Permanent" field={permanent} />
        </Correction>
      </More>
    </Dialog>
  );
}
