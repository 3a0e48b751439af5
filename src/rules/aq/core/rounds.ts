export const SECONDS_A_ROUND = 4;
export const ROUNDS_IN = { round: 1, minute: 15, hour: 900, day: 21_600 } as const;
