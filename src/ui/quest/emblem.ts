export const USUAL_EMBLEM = "laser";
