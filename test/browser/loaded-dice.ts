/** Runs in the page. The app draws one random word for each die, so a queued face can stand in for it. */
export function loadDice() {
  const real = crypto.getRandomValues.bind(crypto);
  window.faces = [];
  crypto.getRandomValues = (words) =>
    words.length === 1 && window.faces.length > 0 ? words.fill(window.faces.shift() - 1) : real(words);
}
