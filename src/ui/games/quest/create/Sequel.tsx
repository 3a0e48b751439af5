import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attempted, rollAside } from "../../../../rules/narrator.ts";
import { itemLabel } from "../../../../rules/pack/item.ts";
import { describeCurrents, rollInitial } from "../../../../rules/quest/attempts.ts";
import { carriedOn } from "../../../../rules/quest/books/editions.ts";
import { answered } from "../../../../rules/quest/books/questions.ts";
import {
  arrivingProgress,
  carriedOver,
  newSequel,
  picksOnArrival,
  restartOf,
} from "../../../../rules/quest/books/sequel.ts";
import { type Picked } from "../../../../rules/quest/choices.ts";
import { purseIndex } from "../../../../rules/quest/hero.ts";
import { QUEST_LIMITS } from "../../../../rules/quest/limits.ts";
import { sentences } from "../../../../rules/quest/rule-kinds/rule-kind.ts";
import { describeRestart } from "../../../../rules/quest/rule-kinds/sequels.ts";
import { describeDice, LIFE, namesIn } from "../../../../rules/quest/rule-set.ts";
import { withId } from "../../../../rules/shapes/ids.ts";
import { listed, suffixed } from "../../../../rules/words.ts";
import { heads, refreshHeads } from "../../../../state/heads.ts";
import { notice } from "../../../../state/notice.ts";
import { saveItem } from "../../../../state/saved-items.ts";
import { Button } from "../../../kit/controls/Button.tsx";
import { Switch } from "../../../kit/forms/choices.tsx";
import { useDraft } from "../../../kit/forms/draft.ts";
import { FormDialog } from "../../../kit/forms/Form.tsx";
import { type Field } from "../../../kit/forms/field.ts";
import { figureField } from "../../../kit/forms/figures.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { Dialog } from "../../../kit/layers/Dialog.tsx";
import { go, sheetPath } from "../../../kit/layers/navigation.ts";
import { useStart } from "../../../sheet/frame/Creation.tsx";
import { Pickers } from "../pack/Picker.tsx";
import { baseOf, bookWithId, LAST_BOOK, type ListedBook } from "../rule-sets/rule-sets.ts";
import { type QuestProps } from "../session.ts";

/** It asks only for what the next book adds. */
function Sequel({ session, book }: QuestProps & { book: ListedBook }): VNode {
  const { state, head } = session;
  const [rules] = useState(() =>
    answered(carriedOn(baseOf(session) ?? bookWithId(state.rules.id)?.rules, state.rules, book.rules), {}),
  );
  const [hero] = useState(() => carriedOver(state, rules));
  const index = purseIndex(rules);
  const purse = rules.arrival?.money && rules.scores[index];
  const journey = [...(state.journey ?? []), head.id];
  const restarts = rules.arrival?.scores ?? [];
  const draft = useDraft(
    `sequel ${head.id}`,
    () => {
      const rolled = signal(
        purse ? rollAside((narrator) => rollInitial(narrator, rules, purse, index)).value : 0,
      );
      const restarted = signal(
        restarts.map(
          (each) => rollAside((narrator) => restartOf(narrator, rules, hero, each, journey.length)).value,
        ),
      );
      return {
        rolled,
        restarted,
        scores: restarts.map((_, place) =>
          figureField(() => restarted.value[place], { ...QUEST_LIMITS.score, min: 1 }),
        ),
        money: figureField(() => rolled.value, QUEST_LIMITS.counter),
        refill: signal(rules.arrival?.refill === true),
        picks: signal<Picked[]>([]),
      };
    },
    { isRolled: true },
  );
  const { money, scores, refill, picks } = draft.fields;
  const start = useStart(draft);
  const life = rules.scores[LIFE].name;
  const left = state.pack.filter(
    ({ id, thing, count }) =>
      count > 0 && !hero.pack.some((item) => item.id === id) && !withId(rules.kit, thing),
  );

  useEffect(() => void refreshHeads(), []);
  const name =
    head.name === state.rules.name
      ? rules.name
      : suffixed(
          head.name.replace(/ \(book \d+\)$/, ""),
          `(${rules.number ? `book ${rules.number}` : "next book"})`,
        );
  const begun = heads.value.find(
    (each) => each.deletedAt === null && (each.glance.book?.from === head.id || each.name === name),
  );

  async function begin(): Promise<boolean> {
    const progress = attempted(() =>
      arrivingProgress(rules, hero, {
        refill: refill.value,
        money: money.value,
        picks: picks.value,
        restarts: scores.map(({ value }) => value),
      }),
    );
    notice.value = progress.ok ? undefined : progress.message;
    if (!progress.ok) return false;
    const text = `You come from ${state.rules.name} with ${describeCurrents(rules, progress.value.scores)}.`;
    saveItem(...LAST_BOOK, book.id);
    await start({
      game: "quest",
      name,
      emblem: head.emblem,
      notes: session.notes.value,
      opening: { text, rolls: [] },
      ...newSequel(rules, progress.value, { rolls: state.rolls, journey }, book.rules),
    });
    return false;
  }

  return (
    <FormDialog title={rules.name} action="Start" onSubmit={begin}>
      {begun && (
        <Button
          caption="You have begun it already"
          onClick={() => go(sheetPath(begun))}
        >{`Open ${begun.name}`}</Button>
      )}
      <p class="hint">Your hero goes on in a new sheet. This one keeps its map and journal.</p>
      {left.length > 0 && <p>{`Left behind: ${listed(left.map(itemLabel))}.`}</p>}
      {purse && (
        <Input
          label={`${purse.name} gained`}
          field={money}
          hint={`${describeDice(rules, purse.start)}, or type your own`}
          beside
        />
      )}
      {restarts.map((restart, place) => (
        <Input
          key={restart.score}
          label={namesIn(rules)("scores", restart.score)}
          field={scores[place] as Field<number>}
          hint={sentences(
            describeRestart(restart, (dice) => describeDice(rules, dice)),
            restart.hint,
          )}
          beside
        />
      ))}
      {rules.arrival?.refill !== false && (
        <Switch
          label={`Refill ${life}`}
          hint={rules.arrival?.refill ? undefined : "No source says. Look in your book"}
          choice={refill}
        />
      )}
      <Pickers rules={rules} allowed={picksOnArrival(rules, hero)} picks={picks} pack={hero.pack} />
    </FormDialog>
  );
}

export function NextBook({ session }: QuestProps): VNode {
  const book = bookWithId(session.state.rules.next);
  return book ? (
    <Sequel session={session} book={book} />
  ) : (
    <Dialog title="The next book">{`No book or rule set here is called ${session.state.rules.next}. Import its file first.`}</Dialog>
  );
}
