import { type VNode } from "preact";
import { type TableMove } from "../../rules/gm/moves.ts";
import { type Table } from "../../rules/gm/table.ts";
import { AskingDock } from "../aq/questions/AskingDock.tsx";
import { consciousnessQuestion, prompted, type Question } from "../aq/questions/question.ts";
import { type DockAction } from "../sheet/Dock.tsx";
import { type TableProps } from "./session.ts";

/** A player may have rolled it on their own phone, so their word will do for any roll. */
function questionAt(table: Table): Question<TableMove> | undefined {
  const [prompt] = table.prompts;
  if (prompt) {
    const question = prompted(table, prompt);
    if (!("theirs" in question) || !question.theirs) return question;
    const { ruled } = question.theirs;
    return {
      ...question,
      others: [
        { name: "Resists", move: ruled(true) },
        { name: "Fails", move: ruled(false) },
      ],
    };
  }
  const card = table.party.find(({ owed }) => owed);
  return (
    card && {
      ...consciousnessQuestion(card),
      others: [
        { name: "Awake", move: { type: "markCard", who: card.id, condition: "conscious" } },
        { name: "Out", move: { type: "markCard", who: card.id, condition: "unconscious" } },
      ],
    }
  );
}

export default function TableQuestion({ session, side }: TableProps & { side: DockAction }): VNode | null {
  const question = questionAt(session.state);
  return question ? <AskingDock session={session} question={question} side={side} /> : null;
}
