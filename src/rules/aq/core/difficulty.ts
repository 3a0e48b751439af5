export const difficultyName = (stacked: boolean, dice: number): string =>
  stacked
    ? (["trivial", "easy", "medium", "difficult", "hard"][dice - 1] ?? "impossible")
    : (["simple", "moderate"][dice - 1] ?? "difficult");
