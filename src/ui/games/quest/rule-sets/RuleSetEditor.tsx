import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { copyOf } from "../../../../rules/edits.ts";
import { LIMITS } from "../../../../rules/limits.ts";
import { followOwnScores, missingScore, type Origins, renamer } from "../../../../rules/quest/amend.ts";
import { stillUnknown } from "../../../../rules/quest/books/unknown.ts";
import { QUEST_LIMITS, type RuleSet } from "../../../../rules/quest/rule-set.ts";
import { joined, sameName } from "../../../../rules/words.ts";
import { notice } from "../../../../state/notice.ts";
import { Switch } from "../../../kit/forms/choices.tsx";
import { useDraft } from "../../../kit/forms/draft.ts";
import { Editor } from "../../../kit/forms/Editor.tsx";
import { numberField, textField } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { RowList, Rows } from "../../../kit/forms/Rows.tsx";
import { itemTermsOf } from "../pack/item-terms.tsx";
import { FightRules, fightRulesDraft, fightRulesFrom } from "./FightRules.tsx";
import { Outfit, outfitDraft, outfitFrom } from "./Outfit.tsx";
import {
  damageField,
  optionalDamageField,
  type ScoreDraft,
  ScoreFields,
  scoreDraft,
  scoreFrom,
} from "./ScoreFields.tsx";

const ROLES = ["Fighting score", "Life score"];

interface Props {
  title: string;
  from: RuleSet;
  save(rules: RuleSet, origins: Origins): Promise<boolean> | boolean;
}

export function RuleSetEditor({ title, from, save }: Props): VNode {
  const draft = useDraft(`${title} ${JSON.stringify(from)}`, () => {
    const scores: RowList<ScoreDraft> = new RowList([], () => scoreDraft(scores.rows));
    scores.rows.value = from.scores.map((rule, origin) =>
      scoreDraft(scores.rows, rule, origin, rule.name === from.woundTest?.score),
    );
    const isScore = (name: string): boolean =>
      [...from.scores, ...scores.rows.value.map(scoreFrom)].some((score) => sameName(score.name, name));
    return {
      name: textField(from.name),
      scores,
      meals: numberField(from.meals.count, LIMITS.count),
      restores: damageField(from.meals.restores),
      missed: optionalDamageField(from.meals.missed),
      isLookedUp: signal(false),
      fights: fightRulesDraft(from),
      outfit: outfitDraft(from, isScore),
    };
  });
  const { name, meals, restores, missed, isLookedUp, fights, outfit } = draft.fields;
  const drafts = draft.fields.scores.rows.value;
  const scores = drafts.map(scoreFrom) as RuleSet["scores"];
  const origins = drafts.map(({ origin }) => origin.value);

  function submit(): Promise<boolean> | boolean {
    const rules: RuleSet = copyOf({
      ...from,
      unknown: undefined,
      name: name.value,
      scores,
      meals: { count: meals.value, restores: restores.value, missed: missed.value || undefined },
      ...fightRulesFrom(fights, drafts),
      ...outfitFrom(outfit),
    });
    const unknown = isLookedUp.value ? [] : stillUnknown(from, rules);
    if (unknown.length > 0) rules.unknown = unknown;
    followOwnScores(rules, renamer(from, rules, origins));
    const missing = missingScore(rules);
    notice.value =
      missing &&
      `Something in the kit or the choices uses ${missing}, and there is no such score. Change or remove it first.`;
    return !missing && save(rules, origins);
  }

  return (
    <Editor draft={draft} title={title} topic="Other books" action="Save rule set" onSubmit={submit}>
      {from.unknown && (
        <>
          <p class="warning">Still to look up: {joined(from.unknown)}.</p>
          <Switch
            label="I have checked them all"
            hint="Each that you change is ticked off anyway"
            choice={isLookedUp}
          />
        </>
      )}
      <Input label="Rule set name" field={name} />
      <Rows
        list={draft.fields.scores}
        noun="Score"
        fixed={ROLES.length}
        max={QUEST_LIMITS.scores}
        title={(place) => ROLES[place]}
      >
        {(score, place) => <ScoreFields {...score} place={place} />}
      </Rows>
      <h3 class="repeat">Meals and fights</h3>
      <div class="columns narrow adding">
        <Input label="Meals" field={meals} />
        <Input label="A meal restores" field={restores} />
        <Input label="A missed meal costs" field={missed} placeholder="0" />
      </div>
      <FightRules draft={fights} scores={drafts} />
      <Outfit {...outfit} terms={itemTermsOf({ ...from, scores })} />
    </Editor>
  );
}
