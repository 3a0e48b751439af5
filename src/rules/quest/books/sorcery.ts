import { type Ask, type Book, thing } from "./book.ts";
import { book } from "./classic.ts";

const LIBRA = thing("Appeal to Libra", {
  note: "Or it lifts a curse or a disease, or does what a section offers",
  use: ["Skill", "Stamina", "Luck"].map((score) => ({ kind: "refill", score })),
});

const CALLING: Ask = {
  label: "You are",
  path: ["scores", 0, "start"],
  answer: [
    ["A warrior", "1d6+6"],
    ["A wizard", "1d6+4", { casting: { score: "Stamina", costs: [1, 2, 4, 7] } }],
  ],
};

export const SORCERY: Book[] = (
  [
    ["The Shamutanti Hills", "hills"],
    ["Kharé: Cityport of Traps", "medieval-gate"],
    ["The Seven Serpents", "snake"],
    ["The Crown of Kings", "crown"],
  ] as const
).map(([title, cover], place, { length }) => ({
  ...book(place + 1, `Sorcery! ${place + 1}`, cover, [[2, 0], 20, "none"], {
    meals: { missed: 3, offers: place === 0 ? [2, 1] : [1, 2, 3, 4] },
    kit: [LIBRA],
    next: place + 1 < length ? `Sorcery! ${place + 2}` : undefined,
    arrival: place > 0 ? { leaves: [LIBRA.name] } : undefined,
    asks: [CALLING],
    notes: [
      `Eat one meal at a time, where it is offered. ${place === 0 ? "The day’s first gives 2, and any other 1" : "The section says what it gives"}.`,
      "A wizard knows spells by heart, and pays for one even when a thing that it needs is missing.",
    ],
    doubts: ["No source says whether Stamina is refilled between books."],
  }),
  series: "Sorcery!",
  title,
}));
