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

export const STYLES = ["hand", "missile", "gun", "grapple"] as const;
export type Style = (typeof STYLES)[number];

export const WEAPON_STYLES = ["hand", "missile", "gun"] as const;

export const STYLE_TERMS: Record<Style, { name: string; modifier: string; defence: string }> = {
  hand: { name: "Hand to hand", modifier: "CM", defence: "CDV" },
  missile: { name: "Missile", modifier: "MM", defence: "MDV" },
  gun: { name: "Gun", modifier: "PM", defence: "PDV" },
  grapple: { name: "Grapple", modifier: "Grapple", defence: "GDV" },
};

export const SPELL_GROUPS = ["Sword", "Shield", "Penance"] as const;
export type SpellGroup = (typeof SPELL_GROUPS)[number];

export const PRIEST_RANKS = ["Initiate", "Captain", "Major", "General", "Grand Master"] as const;
export type PriestRank = (typeof PRIEST_RANKS)[number];

export const SECONDS_A_ROUND = 4;
export const ROUNDS_IN = { round: 1, minute: 15, hour: 900, day: 21_600 } as const;

export const AQ_LIMITS = {
  stat: { min: 0, max: 99 },
  rank: { min: 0, max: 99 },
  defence: { min: 0, max: 99 },
  checkDice: { min: 1, max: 20 },
  extraDice: { min: 0, max: 20 },
  maximumDp: { min: 1, max: 9999 },
  dp: { min: -9999, max: 9999 },
  points: { min: 0, max: 9999 },
  amount: { min: 1, max: 9999 },
  wealth: { min: 0, max: 999_999_999 },
  rounds: { min: 1, max: 999_999 },
  attacks: { min: 1, max: 100 },
  groupSize: { min: 1, max: 100 },
  span: { min: 1, max: 999 },
  groupRank: { min: 0, max: 10 },
  groups: 30,
  effects: 100,
  creatureLists: 20,
} as const;

export const recordOf = <K extends string, V>(keys: readonly K[], value: (key: K) => V): Record<K, V> =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;
