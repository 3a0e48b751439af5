import { lazyDialog } from "../shell/lazy.tsx";

/* The dialogs that open from more than one part of a character, each loaded on first use. */

export const openAttack = lazyDialog(() => import("./melee/AttackDialog.tsx").then((m) => m.AttackDialog));
export const openCheck = lazyDialog(() => import("./CheckDialog.tsx").then((m) => m.CheckDialog));
export const openSuffer = lazyDialog(() => import("./SufferDialog.tsx").then((m) => m.SufferDialog));
export const openPriesthood = lazyDialog(() =>
  import("./magic/PriesthoodDialog.tsx").then((m) => m.PriesthoodDialog),
);
export const openTime = lazyDialog(() => import("./TimeDialog.tsx").then((m) => m.TimeDialog));

export const openEffects = lazyDialog(() => import("./Effects.tsx").then((m) => m.EffectsDialog));
export const openSu = lazyDialog(() => import("./PoolDialogs.tsx").then((m) => m.SuDialog));

export const openIncoming = lazyDialog(() =>
  import("./melee/IncomingDialog.tsx").then((m) => m.IncomingDialog),
);
