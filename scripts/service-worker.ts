import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The manifest, and a worker that precaches the whole build and waits to be told to update. */
export const serviceWorker = (description: string): Plugin[] =>
  VitePWA({
    registerType: "prompt",
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      // Relative to the origin, which other projects may share, so "./" would not be ours alone.
      id: "satchel-character-sheets",
      name: "Satchel",
      short_name: "Satchel",
      description,
      theme_color: "#46301f",
      background_color: "#f3e9d4",
      icons: [
        { src: "icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
    workbox: {
      cacheId: "satchel",
      globPatterns: ["**/*.{html,js,css,svg,png}"],
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      // The first visit, too, must be able to load its remaining chunks offline.
      clientsClaim: true,
      // Either of these could reach another project's pages or caches on a shared origin.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
    },
  });
