import { sum } from "../dice/roll.ts";
import { copyOf } from "../edits.ts";
import { clamp } from "../limits.ts";
import { rollAside } from "../narrator.ts";
import { type Entry, entryOf, itemsIn } from "../pack/entries.ts";
import { type ItemFacts } from "../pack/item.ts";
import { takeEntries } from "../pack/take.ts";
import { PageDraft } from "../pages.ts";
import { sameName } from "../words.ts";
import { itemsPicked, type Picked } from "./choices.ts";
import { vocabularyOf } from "./hero.ts";
import { asHero } from "./hero-moves.ts";
import { type Choice, QUEST_LIMITS, type RuleSet, type ScoreRule } from "./rule-set.ts";
import { LIFE, type Progress, progressOf, type QuestState } from "./state.ts";

/* What a hero sets out with. It goes into the pack as anything that is found does. */

/** What a paper sheet says of a game in progress. Money and food among its `entries` add to its figures. */
export interface PaperCopy extends Pick<Progress, "meals" | "secrets" | "section"> {
  currents: number[];
  entries: Entry[];
}

export const startingCurrent = (rule: ScoreRule, index: number, initial: number): number =>
  rule.rises ? 0 : Math.max(index === LIFE ? 1 : 0, initial - (rule.below ?? 0));

export const picksOf = (rules: RuleSet, { picks }: Choice, initials: readonly number[]): number =>
  clamp(
    typeof picks === "number"
      ? picks
      : (initials[rules.scores.findIndex(({ name }) => sameName(name, picks))] ?? 0),
    QUEST_LIMITS.picks,
  );

/** How many of each option there are among these things. */
export const pickedIn = ({ options }: Choice, things: readonly ItemFacts[]): number[] =>
  options.map((option) =>
    Math.ceil(
      sum(things.map(({ name, count }) => (sameName(name, option.name) ? count : 0))) / (option.count || 1),
    ),
  );

function equip(state: QuestState, entries: Entry[]): void {
  rollAside((narrator) =>
    asHero({ ...narrator, state, pages: new PageDraft({}) }, (hero) =>
      takeEntries({ ...hero, found() {} }, { entries }),
    ),
  );
}

/** `picks` are what was picked for each of the book's choices. It is refused if it is more than a sheet can hold. */
export function startingProgress(
  rules: RuleSet,
  initials: number[],
  picks: readonly Picked[] = [],
  paper?: PaperCopy,
): Progress {
  const { choices = [], kit = [] } = rules;
  const scores = rules.scores.map((rule, index) => {
    const initial = initials[index] ?? 0;
    return { initial, current: paper?.currents[index] ?? startingCurrent(rule, index, initial) };
  }) as Progress["scores"];
  const state: QuestState = {
    ...{
      rules,
      attempt: 1,
      scores,
      meals: paper?.meals ?? rules.meals.count,
      pack: [],
      boosts: [],
      fight: null,
      declared: null,
    },
    ...{ secrets: paper?.secrets ?? [], section: paper?.section ?? null },
  };
  const listed = itemsIn(paper?.entries ?? []);
  const entriesOf = (things: ItemFacts[]): Entry[] =>
    copyOf(things).map((thing) => entryOf(thing, vocabularyOf(rules)));
  equip(state, paper?.entries ?? entriesOf(kit));

  const left = choices.map((choice, place) => {
    const held = pickedIn(choice, listed);
    const more = held.map((count, option) => Math.max(0, (picks[place]?.[option] ?? 0) - count));
    equip(state, entriesOf(itemsPicked(choice, more)));
    return Math.max(0, picksOf(rules, choice, initials) - sum(held) - sum(more));
  });
  // A paper's life counts what is worn already.
  scores[LIFE].current = paper?.currents[LIFE] ?? scores[LIFE].current;
  return copyOf(progressOf({ ...state, picks: rules.choices && left }));
}
