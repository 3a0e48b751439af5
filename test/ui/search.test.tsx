import { cleanup, render, screen } from "@testing-library/preact";
import user from "@testing-library/user-event";
import { afterEach, expect, test } from "vitest";
import rulings from "../../docs/rulings.md?raw";
import { chaptersIn } from "../../src/ui/features/reference/chapters.ts";
import { Reference } from "../../src/ui/features/reference/Reference.tsx";
import { matches } from "../../src/ui/kit/forms/Search.tsx";
import { BOOKS } from "../books.ts";
import { fill, show, tap } from "./mounted.tsx";

afterEach(cleanup);

test.each([
  ["words in another order", "squid giant", "Giant squid", true],
  ["a curly apostrophe", "laser’s", "The laser's 6", true],
  ["a straight apostrophe", "GM's", "The GM’s table", true],
  ["no apostrophe", "gms", "The GM’s table", true],
  ["no accent", "zoe", "Zoë", true],
  ["a hyphen for a space", "hand-to-hand", "hand to hand", true],
  ["a hyphen for a minus", "-2", "−2 to hit", true],
  ["an article that the text lacks", "the urchin", "Sea urchin", true],
  ["a script with no spaces", "鷹", "大鷹王", true],
  ["nothing", " ", "Anything", true],
  ["an article alone", "the", "Sea urchin", false],
  ["one word of two", "giant eel", "Giant squid", false],
  ["a pattern", "g.*d", "Giant squid", false],
])("a search with %s", (_, query, text, found) => {
  expect(matches(query, text)).toBe(found);
});

test.each([
  ["Test Skill", /To pass a Skill test/],
  ["Eat a meal", /You carry 6 meals/],
  ["laser’s", /6 changes only if/],
])("“%s” finds its rule, and not every rule", async (query, rule) => {
  render(<Reference manual={chaptersIn(rulings)} />);
  await user.type(screen.getByRole("searchbox"), query);
  expect(screen.queryByText(rule)).not.toBeNull();
  expect(screen.queryByText(/Percentile 00/)).toBeNull();
});

test("the reference finds food, and every word of every book's own", async () => {
  const own = BOOKS.flatMap(({ words: { tests = [], ...words } }) => [
    ...Object.values(words),
    ...tests.flatMap(({ passed, failed }) => [passed, failed]),
  ]);
  render(<Reference />);
  for (const word of new Set([...own, "food"])) {
    await fill({ "Find a rule": word });
    expect(screen.queryByText("No rule has those words."), word).toBeNull();
  }
  expect(screen.getByText(/You carry 6 meals/)).toBeTruthy();
});

test("closing the shelf that Home opened leaves a book from it", async () => {
  await show("/new/quest/Lone Wolf");
  await tap("Close");
  expect(screen.getByRole("heading", { name: "Flight from the Dark" })).toBeTruthy();
});
