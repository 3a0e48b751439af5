import { lazy } from "../../../kit/layers/lazy.tsx";
export const books = lazy(() => import("./books.ts"));
export const maps = lazy(() => import("../map/MapTab.tsx"));
