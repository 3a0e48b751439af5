import type { VNode } from "preact";
import { enemyNames } from "../../rules/quest/fight.ts";
import { fightsOnOffer } from "../../rules/quest/known-fights.ts";
import { recollections, sectionAt } from "../../rules/quest/map.ts";
import { QUEST_LIMITS } from "../../rules/quest/rule-set.ts";
import { endingOf, type SectionEvent } from "../../rules/quest/state.ts";
import { Button, IconButton } from "../controls/Button.tsx";
import { Card, More } from "../controls/Card.tsx";
import { Icon } from "../controls/Icon.tsx";
import type { IconName } from "../controls/icons.ts";
import { useDerived } from "../derived.ts";
import { Form } from "../forms/Form.tsx";
import { numberField, useFields } from "../forms/field.ts";
import { Input } from "../forms/Input.tsx";
import { lazyDialog } from "../shell/lazy.tsx";
import type { QuestProps } from "./session.ts";
import { playThenShow } from "./session.ts";

export const openSection = lazyDialog(async () => (await import("./map/SectionDialog.tsx")).SectionDialog);

export const EVENT_ICONS: Record<SectionEvent["kind"], IconName> = {
  death: "skull",
  victory: "star",
  fight: "sword",
  find: "gem",
  test: "dice",
};

export function TurnTo({ session }: QuestProps): VNode {
  const section = useFields(() => numberField(null, QUEST_LIMITS.section));
  const turn = async (): Promise<void> => {
    if (await session.play({ type: "turnTo", section: section.value })) section.set("");
  };
  return (
    <Form onSubmit={turn}>
      <Input label="Section" field={section} placeholder="Section" hideLabel>
        <Button>Turn to</Button>
      </Input>
    </Form>
  );
}

/** What is known of the section where the player is, and the ways on from it. */
export function Recall({ session, number }: QuestProps & { number: number }): VNode {
  const { state, pages } = session;
  const section = sectionAt(pages, number);

  const known = recollections(section);
  return (
    <>
      {section.note && <p class="keep-lines section-note">{section.note}</p>}
      {known.length > 0 && (
        <ul class="recall">
          {known.map(({ kind, text, when }) => (
            <li key={text} data-kind={kind}>
              <Icon name={EVENT_ICONS[kind]} />
              <span>
                {text} <small class="hint">{when}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
      {fightsOnOffer(state, section).map((setup) => (
        <Button
          key={setup}
          icon="sword"
          caption={setup.enemies.map(({ dexterity, strength }) => `${dexterity}, ${strength}`).join(" · ")}
          onClick={() => playThenShow(session, { type: "startFight", setup }, "fight")}
        >
          Fight {enemyNames(setup)} again
        </Button>
      ))}
    </>
  );
}

export function Here({ session }: QuestProps): VNode {
  const { state, pages } = session;
  const isOver = useDerived(() => endingOf(state) !== null);
  const number = state.section;
  const exits = number === null ? [] : sectionAt(pages, number).exits;
  const tools = number !== null && (
    <IconButton
      icon="edit"
      label={`Notes and exits of section ${number}`}
      onClick={() => openSection({ session, number })}
    />
  );
  return (
    <Card
      title={number === null ? "Where you are" : `Section ${number}`}
      topic="Attempts and the map"
      tools={tools}
    >
      <TurnTo session={session} />
      {number === null ? (
        <p class="hint">Enter each section as you turn to it, and the map draws itself.</p>
      ) : (
        <Recall session={session} number={number} />
      )}
      {exits.length > 0 && (
        <div class="columns narrow">
          {exits.map(({ to, label, taken }) => (
            <Button
              key={to}
              kind="quiet"
              label={`Turn to ${to}`}
              caption={[
                label,
                sectionAt(pages, to).events.some(({ kind }) => kind === "death")
                  ? "died there"
                  : !taken && "untried",
              ]
                .filter(Boolean)
                .join(" · ")}
              onClick={() => session.play({ type: "turnTo", section: to })}
            >
              to {to}
            </Button>
          ))}
        </div>
      )}
      {!isOver && (
        <More title="Bookmark, or end here">
          <div class="columns narrow">
            <Button onClick={() => session.play({ type: "saveBookmark", name: "" })}>Bookmark</Button>
            <Button onClick={() => session.play({ type: "declareEnding", ending: "fatal" })}>
              Fatal section
            </Button>
            <Button onClick={() => session.play({ type: "declareEnding", ending: "victory" })}>
              Victory
            </Button>
          </div>
        </More>
      )}
    </Card>
  );
}
