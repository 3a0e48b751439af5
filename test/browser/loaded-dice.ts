/**
 * Runs in the page. The app draws one random word for each die, so a queued face can stand in for it.
 * The dice that a test leaves to chance fall the same way on every run. Ids stay random.
 */
export function loadDice() {
  const real = crypto.getRandomValues.bind(crypto);
  let word = 2026;
  const nextWord = () => {
    word = (word * 48_271) % 2_147_483_647;
    return word;
  };
  window.faces = [];
  crypto.getRandomValues = (words) =>
    words.length === 1
      ? words.fill(window.faces.length > 0 ? window.faces.shift() - 1 : nextWord())
      : real(words);
}
