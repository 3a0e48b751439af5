export const STATS = ["STR", "INT", "PER", "CSE", "HEA", "AGI", "PWR", "COM", "WIL"] as const;
export type Stat = (typeof STATS)[number];

export const STAT_NAMES: Record<Stat, string> = {
  STR: "Strength",
  INT: "Intelligence",
  PER: "Perception",
  CSE: "Common Sense",
  HEA: "Health",
  AGI: "Agility",
  PWR: "Power",
  COM: "Comeliness",
  WIL: "Willpower",
};

export interface StatScore {
  permanent: number;
  current: number;
  /** How many of the missing points come back on any day, rest or not. */
  mending: number;
}

export interface Pool {
  current: number;
  max: number;
}

export const statScore = (permanent: number, current = permanent): StatScore => ({
  permanent,
  current,
  mending: 0,
});
