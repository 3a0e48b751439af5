import { resolve } from "node:path";
import { type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The manifest, and the service worker with its list of the build's files. */
export const serviceWorker = (description: string): Plugin[] =>
  VitePWA({
    strategies: "injectManifest",
    srcDir: resolve("src/platform"),
    filename: "sw.ts",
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
    injectManifest: { globPatterns: ["**/*.{html,js,css,svg,png,woff2,txt}"], rollupFormat: "iife" },
  });
