import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { parseText } from "../../../rules/parse.ts";
import { enemyNames } from "../../../rules/quest/fight.ts";
import { recollections, sectionAt } from "../../../rules/quest/map.ts";
import type { QuestMove } from "../../../rules/quest/moves.ts";
import { QUEST_LIMITS } from "../../../rules/quest/rule-set.ts";
import { counted } from "../../../rules/words.ts";
import { notice } from "../../../state/notice.ts";
import { Button, IconButton } from "../../controls/Button.tsx";
import { Dialog, useFinish } from "../../controls/Dialog.tsx";
import { ListRow } from "../../controls/ListRow.tsx";
import { useDraft } from "../../forms/draft.ts";
import { Form } from "../../forms/Form.tsx";
import { Field, numberField, optionalTextField } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import type { QuestProps } from "../session.ts";
import { describeExit } from "./describe.ts";
import { SectionRepair } from "./SectionRepair.tsx";

export function SectionDialog({ session, number }: QuestProps & { number: number }): VNode {
  const finish = useFinish();
  const { state, pages, play } = session;
  const section = sectionAt(pages, number);
  // What cannot be saved as it stands is kept as a draft, to be put right later.
  const { note, to, label } = useDraft(`section ${number} of ${session.head.id}`, () => ({
    note: new Field(
      () => sectionAt(pages, number).note,
      "",
      (text) => parseText(text, QUEST_LIMITS.sectionNote, false),
    ),
    to: numberField(null, QUEST_LIMITS.section).unless(
      (value) => value === number && "An exit leads to another section.",
    ),
    label: optionalTextField(),
  })).fields;

  function playNote(): void {
    const text = note.named;
    if (text !== undefined && text !== sectionAt(pages, number).note)
      void play({ type: "noteSection", section: number, note: text });
  }

  function saveNote(): void {
    playNote();
    if (note.parsed.ok) note.set();
  }
  async function saveExit(): Promise<void> {
    if (to.named === undefined || !label.parsed.ok) return;
    if (!(await play({ type: "noteExit", from: number, to: to.value, label: label.value }))) return;
    to.set();
    label.set();
  }
  async function saveAll(): Promise<void> {
    saveNote();
    const known = sectionAt(pages, number).exits.some(
      (exit) => exit.to === to.named && exit.label === label.value,
    );
    if (known) for (const field of [to, label]) field.set();
    await saveExit();
    const left = [note, to, label].find(({ entered }) => entered.value);
    if (left)
      notice.value = `The ${left === note ? "note" : "exit"} at section ${number} is not saved yet. Open the section to finish it.`;
  }
  // A phone may end a hidden app without warning, even before the move is stored, so the draft stays too.
  useEffect(() => {
    document.addEventListener("visibilitychange", playNote);
    return () => document.removeEventListener("visibilitychange", playNote);
  }, []);
  const finishWith = (move: QuestMove): Promise<void> => saveAll().then(() => finish(play(move)));
  const turnHere = state.section !== number && (
    <Button kind="primary" onClick={() => finishWith({ type: "turnTo", section: number })}>
      Turn to {number}
    </Button>
  );

  return (
    <Dialog title={`Section ${number}`} footer={turnHere} onLeave={saveAll}>
      <p class="hint">
        {section.seenIn.length > 0
          ? `Seen in ${counted(section.seenIn.length, "attempt")}.`
          : "You have not been here."}
      </p>
      <Form onSubmit={saveNote}>
        <Input label="Note" field={note} lines={2} hint={note.parsed.ok ? undefined : note.parsed.message}>
          <Button>{note.text.value === section.note && section.note ? "Noted" : "Save note"}</Button>
        </Input>
      </Form>
      <ul>
        {recollections(section).map(({ text, when }) => (
          <ListRow key={text} name={text} detail={when}>
            <IconButton
              icon="close"
              label={`Rub out ${text}`}
              onClick={() => play({ type: "removeEvent", section: number, text })}
            />
          </ListRow>
        ))}
        {section.fights.map((fight, place) => (
          <ListRow key={fight} name={`Enemy: ${enemyNames(fight)}`} detail="Offered when you come here again">
            <IconButton
              icon="close"
              label={`Forget ${enemyNames(fight)}`}
              onClick={() => play({ type: "forgetFight", section: number, place })}
            />
          </ListRow>
        ))}
      </ul>
      <h3>Exits</h3>
      <ul>
        {section.exits.map((exit) => (
          <ListRow
            key={exit.to}
            name={`To ${describeExit(exit)}`}
            onClick={() => {
              to.set(exit.to);
              label.set(exit.label);
            }}
          >
            <IconButton
              icon="close"
              label={`Rub out the exit to ${exit.to}`}
              onClick={() => play({ type: "removeExit", from: number, to: exit.to })}
            />
          </ListRow>
        ))}
      </ul>
      <Form onSubmit={saveExit}>
        <div class="columns">
          <Input label="Exit to" field={to} />
          <Input label="Exit label" field={label} placeholder="north" />
        </div>
        <Button>Save exit</Button>
      </Form>
      <SectionRepair session={session} number={number} finishWith={finishWith} />
    </Dialog>
  );
}
