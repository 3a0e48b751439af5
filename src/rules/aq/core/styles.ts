export const STYLES = ["hand", "missile", "gun", "grapple"] as const;
export type Style = (typeof STYLES)[number];

export const WEAPON_STYLES = ["hand", "missile", "gun"] as const;

export const STYLE_TERMS: Record<Style, { name: string; modifier: string; defence: string }> = {
  hand: { name: "Hand to hand", modifier: "CM", defence: "CDV" },
  missile: { name: "Missile", modifier: "MM", defence: "MDV" },
  gun: { name: "Gun", modifier: "PM", defence: "PDV" },
  grapple: { name: "Grapple", modifier: "Grapple", defence: "GDV" },
};
