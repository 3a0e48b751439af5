/* Runs of words that mean something together. */

/** It is matched against a clause's keys, each with a space after it. */
export type Idiom = () => RegExp;

const WILD: Record<string, string> = {
  "#": String.raw`(?:[\d$]|d\d)\S* `,
  _: String.raw`\S+ `,
  "…": String.raw`(?:\S+ )*?`,
  "<": String.raw`\( `,
  ">": String.raw`\) `,
};

const spelt = (word: string): string => `${word.replace(/[^\w'~-]/g, "\\$&").replace("~", String.raw`\S*`)} `;

/**
 * Words, with `( | ) ? * ^ $` as in a regular expression, and any set of words put in with `${}`.
 * `#` is a figure, `_` any word, `…` any words, `~` any letters, and `<` and `>` are brackets.
 */
export function idiom(parts: TemplateStringsArray, ...sets: ReadonlySet<string>[]): Idiom {
  // There are hundreds, and making them all would hold up the first tap after a launch.
  let made: RegExp | undefined;
  return () => (made ??= expressionOf(parts, sets));
}

function expressionOf(parts: TemplateStringsArray, sets: ReadonlySet<string>[]): RegExp {
  const source = parts.map((part, place) => {
    const words = part.replace(/\s+|[^\s()|?*^$]+/g, (word) =>
      word.trim() ? `(?:${WILD[word] ?? spelt(word)})` : "",
    );
    const set = sets[place];
    return set ? `${words}(?:${[...set].map(spelt).join("|")})` : words;
  });
  return new RegExp(`(?<!\\S)(?:${source.join("")})`);
}
