import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: {
    outDir: "../src/gridwright/web/static",
    emptyOutDir: true,
    chunkSizeWarningLimit: 700, // three.js, which only Pile Up loads.
    license: { fileName: "assets/licences.md" },
  },
});
