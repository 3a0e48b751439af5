import { type VNode } from "preact";
import { type PaperProps } from "./QuestPaper.tsx";
import { books } from "./seldom.ts";
import "./quest.css";

export { Play } from "./Play.tsx";

export const New = ({ part }: { part?: string }): VNode => (
  <books.Show>{({ NewQuest }) => <NewQuest shelf={part} />}</books.Show>
);

export const RuleSets = (): VNode => <books.Show>{({ RuleSets }) => <RuleSets />}</books.Show>;

export const Paper = (props: PaperProps): VNode => (
  <books.Show>{({ QuestPaper }) => <QuestPaper {...props} />}</books.Show>
);
