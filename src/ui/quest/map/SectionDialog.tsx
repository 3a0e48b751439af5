import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { recollections, sectionAt } from "../../../rules/quest/map.ts";
import type { QuestMove } from "../../../rules/quest/moves.ts";
import { QUEST_LIMITS } from "../../../rules/quest/rule-set.ts";
import { counted } from "../../../rules/words.ts";
import { Button, IconButton } from "../../controls/Button.tsx";
import { ListRow, More } from "../../controls/Card.tsx";
import { Dialog, useFinish } from "../../controls/Dialog.tsx";
import { Form } from "../../forms/Form.tsx";
import { numberField, optionalTextField, useFields } from "../../forms/field.ts";
import { Input } from "../../forms/Input.tsx";
import type { QuestProps } from "../session.ts";
import { describeExit } from "./SectionList.tsx";

export function SectionDialog({ session, number }: QuestProps & { number: number }): VNode {
  const finish = useFinish();
  const { state, pages, play } = session;
  const section = sectionAt(pages, number);
  const { note, to, label, renumbered } = useFields(() => ({
    note: optionalTextField(section.note, QUEST_LIMITS.sectionNote),
    to: numberField(null, QUEST_LIMITS.section),
    label: optionalTextField(),
    renumbered: numberField(number, QUEST_LIMITS.section),
  }));
  const noted = useRef(section.note);
  const saveNote = (): void => {
    if (note.value === noted.current || !note.parsed.ok) return;
    noted.current = note.value;
    void play({ type: "noteSection", section: number, note: note.value });
  };
  // A phone may end a hidden app without warning.
  useEffect(() => {
    document.addEventListener("visibilitychange", saveNote);
    return () => document.removeEventListener("visibilitychange", saveNote);
  }, []);
  const finishWith = (move: QuestMove): Promise<void> => {
    saveNote();
    return finish(play(move));
  };
  const saveExit = async (): Promise<void> => {
    if (!(await play({ type: "noteExit", from: number, to: to.value, label: label.value }))) return;
    to.set("");
    label.set("");
  };
  const turnHere = state.section !== number && (
    <Button kind="primary" onClick={() => finishWith({ type: "turnTo", section: number })}>
      Turn to {number}
    </Button>
  );

  return (
    <Dialog title={`Section ${number}`} footer={turnHere} onLeave={saveNote}>
      <p class="hint">
        {section.seenIn.length > 0
          ? `Seen in ${counted(section.seenIn.length, "attempt")}.`
          : "You have not been here."}
      </p>
      <Form onSubmit={saveNote}>
        <Input label="Note" field={note} lines={2}>
          <Button>{note.value === section.note && section.note ? "Noted" : "Save note"}</Button>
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
      <More title="Correct a mistake">
        <Form onSubmit={() => finishWith({ type: "renumberSection", from: number, to: renumbered.value })}>
          <Input label="The right number" field={renumbered}>
            <Button>Renumber</Button>
          </Input>
        </Form>
        <Button kind="danger" onClick={() => finishWith({ type: "forgetSection", section: number })}>
          Rub it off the map
        </Button>
      </More>
    </Dialog>
  );
}
