import { type Check, planCheck } from "../../../rules/aq/checks.ts";
import { planEscape } from "../../../rules/aq/grapple.ts";
import { whyNoStress } from "../../../rules/aq/stress.ts";
import { consciousnessChance } from "../../../rules/aq/wounds.ts";
import { percent } from "../../../rules/words.ts";
import { Button } from "../../controls/Button.tsx";
import { bound, Segments } from "../../forms/choices.tsx";
import { describeOdds } from "../describe.ts";
import { ModifierInput, stressCost, type TermFields } from "../RollTerms.tsx";
import type { AqSession } from "../session.ts";
import { type Question, rolledQuestion } from "./question.tsx";

export function consciousnessQuestion({ sheet, play }: AqSession, { modifier }: TermFields): Question {
  const { state } = sheet.value;
  const dp = state.dp.current;
  const isWaking = state.owed === "wake";
  const noStress = whyNoStress(state, "HEA");
  return rolledQuestion(
    isWaking ? "Roll to wake" : "Roll to stay conscious",
    `${percent(consciousnessChance(state, modifier.value))} on a d6`,
    () => play({ type: "rollConsciousness", modifier: modifier.value }),
    <>
      <Segments
        label="The roll needs"
        choice={bound(state.rollUnder, (on) => play({ type: "setRollUnder", on }))}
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
            caption={noStress ? "Not now" : stressCost(state, "HEA")}
            onClick={() => play({ type: "stressToStayConscious" })}
          >
            Stress HEA
          </Button>
        )}
      </div>
    </>,
  );
}

export const deathNotice = ({ sheet, undo }: AqSession): Question => ({
  view: (
    <div class="row prompt">
      <p class="grow">
        If the GM spares you, {sheet.value.state.stats.HEA.current === 0 && "correct your HEA, then "}tap your
        DP to correct it.
      </p>
      <Button onClick={undo}>Undo that move</Button>
    </div>
  ),
});

export const escapeQuestion = ({ sheet, play }: AqSession, { modifier }: TermFields): Question =>
  rolledQuestion(
    "Break free",
    describeOdds(planEscape(sheet.value.state, modifier.value)),
    () => play({ type: "breakFree", modifier: modifier.value }),
    <ModifierInput field={modifier} />,
  );

export function defaultQuestion({ sheet, play }: AqSession): Question | undefined {
  const { state } = sheet.value;
  if (!state.failedSkill) return undefined;
  const { skill, dice, modifier } = state.failedSkill;
  const check: Check = { kind: "default", skill };
  return {
    view: (
      <Button
        icon="dice"
        caption={describeOdds(planCheck(state, check, dice, { modifier }))}
        onClick={() => play({ type: "rollCheck", check, dice, modifier })}
      >
        Default to {skill.stat}
      </Button>
    ),
  };
}
