import { signal } from "@preact/signals";
import { type VNode } from "preact";
import { sum } from "../../../../rules/dice/roll.ts";
import { describeFacts } from "../../../../rules/pack/describe.ts";
import { itemLabel } from "../../../../rules/pack/item.ts";
import { type Picked, whyNotPicked } from "../../../../rules/quest/choices.ts";
import { type Choice } from "../../../../rules/quest/rule-set.ts";
import { notice } from "../../../../state/notice.ts";
import { Block } from "../../../kit/controls/Block.tsx";
import { Button, IconButton } from "../../../kit/controls/Button.tsx";
import { useDraft } from "../../../kit/forms/draft.ts";
import { Editor } from "../../../kit/forms/Editor.tsx";
import { type QuestProps } from "../session.ts";

interface Props {
  choice: Choice;
  /** How many may be picked. */
  most: number;
  picked: { value: Picked };
}

export function Picker({ choice, most, picked }: Props): VNode {
  const counts = choice.options.map((_, place) => picked.value[place] ?? 0);
  const left = most - sum(counts);
  const pick = (place: number, count: number): void => {
    const next = (most === 1 ? counts.map(() => 0) : counts).with(place, Math.max(0, count));
    notice.value = count > (counts[place] ?? 0) ? whyNotPicked(choice, next, most) : undefined;
    if (!notice.value) picked.value = next;
  };
  return (
    <Block
      title={choice.name}
      tools={
        <span class={left < 0 ? "warning" : "hint"} role="status">{`${sum(counts)} of ${most} chosen`}</span>
      }
    >
      <div class="columns picker">
        {choice.options.map((option, place) => {
          const count = counts[place] ?? 0;
          const caption = describeFacts({ ...option, group: undefined });
          return (
            <div key={place}>
              <Button
                label={`Choose ${option.name}`}
                caption={caption}
                pressed={count > 0}
                repeats={choice.repeats}
                onClick={() => pick(place, choice.repeats ? count + 1 : 1 - count)}
              >
                {itemLabel({ ...option, count: count * option.count || 1 })}
              </Button>
              {choice.repeats && count > 0 && (
                <IconButton
                  repeats
                  icon="minus"
                  label={`One fewer ${option.name}`}
                  onClick={() => pick(place, count - 1)}
                />
              )}
            </div>
          );
        })}
      </div>
    </Block>
  );
}

export function ChoiceDialog({ session, place }: QuestProps & { place: number }): VNode {
  const { rules, picks, attempt } = session.state;
  const draft = useDraft(`choice ${session.head.id} ${attempt} ${place}`, () => signal<Picked>([]));
  const picked = draft.fields;
  const choice = rules.choices?.[place];
  const isEmpty = sum(picked.value) === 0;
  return (
    <Editor
      draft={draft}
      title="Choose"
      topic="Other books"
      action={isEmpty ? "Take no more" : "Take these"}
      onSubmit={() => session.play({ type: "choose", place, picked: picked.value })}
    >
      {choice && <Picker choice={choice} most={picks?.[place] ?? 0} picked={picked} />}
    </Editor>
  );
}
