import { YOU } from "../../../rules/aq/character/character.ts";
import { type Check, planCheck } from "../../../rules/aq/character/checks.ts";
import { statValue } from "../../../rules/aq/combat/combatant.ts";
import { consciousnessChance } from "../../../rules/aq/combat/consciousness.ts";
import { planEscape } from "../../../rules/aq/combat/holds.ts";
import { whyNoStress } from "../../../rules/aq/combat/stress.ts";
import { percent } from "../../../rules/words.ts";
import { Button } from "../../controls/Button.tsx";
import { bound, Segments } from "../../forms/choices.tsx";
import { NamedUndo } from "../../sheet/Dock.tsx";
import { describeOdds } from "../describe.ts";
import { ModifierInput, stressCost, type TermFields } from "../RollTerms.tsx";
import type { AqSession } from "../session.ts";
import { characterOf } from "../session.ts";
import { type Question, rolledQuestion } from "./question.tsx";

export function consciousnessQuestion(session: AqSession, { modifier }: TermFields): Question {
  const { state, play } = session;
  const character = characterOf(session);
  const dp = character.dp.current;
  const isWaking = character.owed === "wake";
  const noStress = whyNoStress(state, character, "HEA");
  return rolledQuestion(
    isWaking ? "Roll to wake" : "Roll to stay conscious",
    `${percent(consciousnessChance(character, modifier.value))} on a d6`,
    () => play({ type: "rollConsciousness", who: YOU, modifier: modifier.value }),
    <>
      <Segments
        label="The roll needs"
        choice={bound(character.rollUnder, (on) => play({ type: "setRollUnder", on }))}
        options={[
          [false, `As printed: ≥ ${dp}`],
          [true, `Roll under: ≤ ${dp}`],
        ]}
      />
      <div class="row prompt-line">
        <ModifierInput field={modifier} />
        {!isWaking && (
          <Button
            blocked={noStress !== undefined}
            caption={noStress ? "Not now" : stressCost(character, "HEA")}
            onClick={() => play({ type: "stressToStayConscious", who: YOU })}
          >
            Stress HEA
          </Button>
        )}
      </div>
    </>,
  );
}

export const deathNotice = (session: AqSession): Question => ({
  view: (
    <div class="row prompt">
      <p class="grow">
        If the GM spares you, correct your {statValue(characterOf(session), "HEA") === 0 ? "HEA" : "DP"}.
      </p>
      <NamedUndo session={session} />
    </div>
  ),
});

export const escapeQuestion = (session: AqSession, { modifier }: TermFields): Question =>
  rolledQuestion(
    "Break free",
    describeOdds(planEscape(session.state, characterOf(session), { modifier: modifier.value })),
    () => session.play({ type: "breakFree", who: YOU, modifier: modifier.value }),
    <ModifierInput field={modifier} />,
  );

export function defaultQuestion(session: AqSession): Question | undefined {
  const character = characterOf(session);
  const [failed] = character.failedSkills;
  if (!failed) return undefined;
  const { skill, dice, modifier } = failed;
  const check: Check = { kind: "default", skill };
  return {
    view: (
      <div class="row spread">
        <Button
          icon="dice"
          caption={`${skill.name}: ${describeOdds(planCheck(character, check, dice, { modifier }))}`}
          onClick={() => session.play({ type: "rollCheck", check, dice, modifier })}
        >
          Default to {skill.stat}
        </Button>
        <Button kind="quiet" onClick={() => session.play({ type: "waiveDefault", name: skill.name })}>
          Let it fail
        </Button>
      </div>
    ),
  };
}
