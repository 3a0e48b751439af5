import rulings from "../../../docs/rulings.md?raw";

export interface Point {
  text: string;
  isRuling: boolean;
}

export interface Chapter {
  title: string;
  topics: { title: string; points: Point[] }[];
}

const RULING = "**Ruling.** ";

function partsOf(text: string, marker: string): [title: string, body: string][] {
  return text
    .split(`\n${marker} `)
    .slice(1)
    .map((part) => [part.slice(0, part.indexOf("\n")), part]);
}

const pointsOf = (body: string): Point[] =>
  body
    .split("\n- ")
    .slice(1)
    .map((point) => ({
      text: point.replace(RULING, "").replace(/\s+/g, " ").trim(),
      isRuling: point.startsWith(RULING),
    }));

/** The manual's page of rules, so that the app and the docs cannot drift apart. */
export const CHAPTERS: Chapter[] = partsOf(rulings.replaceAll("\r", ""), "##").map(([title, body]) => ({
  title,
  topics: partsOf(body, "###").map(([title, body]) => ({ title, points: pointsOf(body) })),
}));
