import { lazyDialog } from "../shell/lazy.tsx";

/* The dialogs that open from more than one part of a character, each loaded on first use. */

export const openAttack = lazyDialog(() => import("./melee/AttackDialog.tsx"));
export const openCheck = lazyDialog(() => import("./CheckDialog.tsx"));
export const openSuffer = lazyDialog(() => import("./SufferDialog.tsx"));
export const openPriesthood = lazyDialog(() => import("./magic/PriesthoodDialog.tsx"));
export const openTime = lazyDialog(() => import("./TimeDialog.tsx"));

export const openEffects = lazyDialog(() => import("./Effects.tsx"));
export const openSu = lazyDialog(() => import("./SuDialog.tsx"));

export const openIncoming = lazyDialog(() => import("./melee/IncomingDialog.tsx"));
