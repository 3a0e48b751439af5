import { type VNode } from "preact";
import { lazy } from "../../../kit/layers/lazy.tsx";
import { books } from "./lazy-books.ts";
import { type PaperProps } from "./QuestPaper.tsx";
import "./quest.css";

export { Play } from "./Play.tsx";

const paper = lazy(() => import("./QuestPaper.tsx"));

export const New = ({ part }: { part?: string }): VNode => (
  <books.Show>{({ NewQuest }) => <NewQuest shelf={part} />}</books.Show>
);

export const RuleSets = (): VNode => <books.Show>{({ RuleSets }) => <RuleSets />}</books.Show>;

export const Paper = (props: PaperProps): VNode => (
  <paper.Show>{({ QuestPaper }) => <QuestPaper {...props} />}</paper.Show>
);
