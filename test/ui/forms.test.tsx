import { cleanup, render, screen } from "@testing-library/preact";
import user from "@testing-library/user-event";
import { afterEach, expect, test, vi } from "vitest";
import { ModifierInput } from "../../src/ui/games/aq/combat/RollTerms.tsx";
import { modifierField } from "../../src/ui/kit/forms/field.ts";
import { Amounts } from "../../src/ui/sheet/frame/Amounts.tsx";

afterEach(cleanup);

function amountDialog() {
  const apply = vi.fn(async () => true);
  render(<Amounts max={200} apply={apply} />);
  return apply;
}

test.each([
  ["", /Enter a number/],
  ["2.5", /no fraction/],

  ["99999", /from 1 to 200/],
])("an amount of “%s” gets a message beside it and changes nothing", async (typed, message) => {
  const apply = amountDialog();
  const input = screen.getByLabelText("Amount");
  if (typed) await user.type(input, typed);
  await user.click(screen.getByRole("button", { name: "Lose" }));
  expect(document.getElementById(input.getAttribute("aria-describedby")).textContent).toMatch(message);
  expect([input.value, document.activeElement, apply.mock.calls]).toEqual([typed, input, []]);
});

test.each([
  ["-3", "Lose", -3],
  ["−3", "Lose", -3],
  ["– 3", "Lose", -3],
  ["+3", "Gain", 3],
])("an amount of “%s” agrees with %s", async (typed, name, by) => {
  const apply = amountDialog();
  await user.type(screen.getByLabelText("Amount"), typed);
  await user.click(screen.getByRole("button", { name }));
  expect(apply.mock.calls).toEqual([[by]]);
});

test("a sign that disagrees with the button gets a message", async () => {
  const apply = amountDialog();
  await user.type(screen.getByLabelText("Amount"), "+3");
  await user.click(screen.getByRole("button", { name: "Lose" }));
  expect([screen.getByRole("alert").textContent, apply.mock.calls]).toEqual([
    expect.stringContaining("+3 says Gain"),
    [],
  ]);
});

test("a usual amount is one tap, and any other is typed", async () => {
  const apply = amountDialog();
  await user.click(screen.getByRole("button", { name: "−4" }));
  await user.type(screen.getByLabelText("Amount"), " 17 ");
  await user.click(screen.getByRole("button", { name: "Gain" }));
  expect(apply.mock.calls).toEqual([[-4], [17]]);
});

test("a modifier can go negative without a minus key", async () => {
  const field = modifierField();
  render(<ModifierInput field={field} />);
  await user.dblClick(screen.getByRole("button", { name: "Lower GM’s modifier" }));
  expect(field.value).toBe(-2);
});
