import { type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { LIMITS } from "../../../../rules/limits.ts";
import { parseText } from "../../../../rules/parse.ts";
import { understood } from "../../../../rules/parsed.ts";
import { enemyNames } from "../../../../rules/quest/fight/sides.ts";
import { parseExits } from "../../../../rules/quest/map/exit-lines.ts";
import { recollections, sectionAt } from "../../../../rules/quest/map/map.ts";
import { type NotedExit } from "../../../../rules/quest/map/marks.ts";
import { describeWay, wayFromHere } from "../../../../rules/quest/map/ways.ts";
import { type QuestMove } from "../../../../rules/quest/moves.ts";
import { QUEST_LIMITS } from "../../../../rules/quest/rule-set.ts";
import { counted } from "../../../../rules/words.ts";
import { notice } from "../../../../state/notice.ts";
import { Button, IconButton } from "../../../kit/controls/Button.tsx";
import { ListRow } from "../../../kit/controls/ListRow.tsx";
import { useDraft } from "../../../kit/forms/draft.ts";
import { Form, submitForm } from "../../../kit/forms/Form.tsx";
import { Field } from "../../../kit/forms/field.ts";
import { Input } from "../../../kit/forms/Input.tsx";
import { Dialog, useFinish } from "../../../kit/layers/Dialog.tsx";
import { openLayer } from "../../../kit/layers/navigation.ts";
import { type QuestProps, type QuestSession } from "../session.ts";
import { SectionExits } from "./SectionExits.tsx";
import { SectionPlace } from "./SectionPlace.tsx";
import { SectionRepair } from "./SectionRepair.tsx";

export const sectionDraft = ({ head }: QuestSession, number: number): string =>
  `section ${number} of ${head.id}`;

/** All that is typed in it is saved together, however it is left. */
export function SectionDialog({ session, number }: QuestProps & { number: number }): VNode {
  const finish = useFinish();
  const { state, pages, play } = session;
  const section = sectionAt(pages, number);
  // What cannot be saved as it stands is kept as a draft, to be put right later.
  const { note, name, exits } = useDraft(sectionDraft(session, number), () => ({
    note: new Field(
      () => sectionAt(pages, number).note,
      "",
      (text) => parseText(text, QUEST_LIMITS.sectionNote, false),
    ),
    name: new Field(
      () => sectionAt(pages, number).place?.name ?? "",
      "",
      (text) => parseText(text, LIMITS.nameLength, false),
    ),
    exits: new Field<NotedExit[]>("", [], (text) => (text.trim() ? parseExits(text) : understood([]))).unless(
      (each) => each.some(({ to }) => to === number) && "An exit leads to another section.",
    ),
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
  async function saveName(): Promise<void> {
    const { named } = name;
    if (named === undefined) return;
    if (
      named === (sectionAt(pages, number).place?.name ?? "") ||
      (await play({ type: "namePlace", section: number, name: named }))
    )
      name.set();
  }

  async function saveExits(): Promise<void> {
    const { named } = exits;
    if (named && (named.length === 0 || (await play({ type: "noteExits", from: number, exits: named }))))
      exits.set();
  }

  async function saveAll(): Promise<void> {
    saveNote();
    await Promise.all([saveName(), saveExits()]);
    const [left] = Object.entries({ note, name, exit: exits }).find(([, { entered }]) => entered.value) ?? [];
    if (left)
      notice.value = `The ${left} at section ${number} is not saved yet. Open the section to finish it.`;
  }
  // A phone may end a hidden app without warning, even before the move is stored, so the draft stays too.
  useEffect(() => {
    document.addEventListener("visibilitychange", playNote);
    return () => document.removeEventListener("visibilitychange", playNote);
  }, []);
  const finishWith = (move: QuestMove): Promise<void> => saveAll().then(() => finish(play(move)));
  const way = wayFromHere(session, number);
  const footer = (
    <>
      {state.section !== number && (
        <Button onClick={() => finishWith({ type: "turnTo", section: number })}>Turn to {number}</Button>
      )}
      <Button kind="primary" onClick={() => submitForm("section")}>
        Done
      </Button>
    </>
  );

  return (
    <Dialog title={`Section ${number}`} footer={footer} onLeave={saveAll}>
      <p class="hint">
        {section.seenIn.length > 0
          ? `Seen in ${counted(section.seenIn.length, "attempt")}.`
          : "You have not been here."}
        {!way && state.section !== null && " No way to it is known from here."}
      </p>
      {way && way.length > 0 && <p class="route">{describeWay(way)}</p>}
      <Form id="section" onSubmit={finish}>
        <Input label="Note" field={note} lines={2} hint={note.parsed.ok ? undefined : note.parsed.message} />
        <Input label="Exits" field={exits} placeholder="87 N, 203 E, 19 W iron door" />
        <Input label="Place name" field={name} />
      </Form>
      <SectionExits session={session} number={number} />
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
      <SectionPlace
        session={session}
        number={number}
        open={(other) => finish().then(() => openLayer(<SectionDialog session={session} number={other} />))}
      />
      <SectionRepair session={session} number={number} finishWith={finishWith} />
    </Dialog>
  );
}
