import { useSignal } from "@preact/signals";
import { type VNode } from "preact";
import { describeExit } from "../../../../rules/quest/map/describe.ts";
import { type Direction } from "../../../../rules/quest/map/directions.ts";
import { sectionAt } from "../../../../rules/quest/map/map.ts";
import { IconButton } from "../../../kit/controls/Button.tsx";
import { ListRow } from "../../../kit/controls/ListRow.tsx";
import { Form } from "../../../kit/forms/Form.tsx";
import { type QuestProps } from "../session.ts";
import { Compass } from "./Compass.tsx";

/** A direction goes to the exit that is chosen: until one is tapped, the first that has none. */
export function SectionExits({ session: { pages, play }, number }: QuestProps & { number: number }): VNode {
  const { exits } = sectionAt(pages, number);
  const tapped = useSignal<number | undefined>();
  const chosen = exits.find(({ to }) => to === tapped.value) ?? exits.find(({ direction }) => !direction);
  const point = (to: number, direction: Direction | null): unknown => {
    tapped.value = undefined;
    return play({ type: "noteExits", from: number, exits: [{ to, direction }] });
  };
  return (
    <>
      <ul>
        {exits.map((exit) => (
          <ListRow key={exit.to} name={`To ${describeExit(exit)}`} onClick={() => (tapped.value = exit.to)}>
            <IconButton
              icon="close"
              label={`Rub out the exit to ${exit.to}`}
              onClick={() => play({ type: "removeExit", from: number, to: exit.to })}
            />
          </ListRow>
        ))}
      </ul>
      {chosen && (
        <Form>
          <h3>Which way is {chosen.to}?</h3>
          <Compass
            label={`The way to ${chosen.to}`}
            chosen={chosen.direction}
            choose={(direction) => point(chosen.to, direction === chosen.direction ? null : direction)}
          />
        </Form>
      )}
    </>
  );
}
