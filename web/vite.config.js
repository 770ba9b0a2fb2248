// tools/site/assemble.py runs this, and gives the three settings.
import { build, defineConfig } from "vite";

const { WORDGLASS_ENTRY, WORDGLASS_MANIFEST, WORDGLASS_SITE } = process.env;

/** `import source from "./module.ts?source"` gives that module, bundled, as a string. */
const bundledSource = {
  name: "bundled-source",
  enforce: "pre",
  async load(id) {
    const [entry, query] = id.split("?");
    if (query !== "source") return null;
    const [{ output }] = await build({
      configFile: false,
      logLevel: "warn",
      build: { write: false, lib: { entry, formats: ["es"] } },
    });
    return `export default ${JSON.stringify(output[0].code)};`;
  },
};

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  plugins: [bundledSource],
  define: { MANIFEST: WORDGLASS_MANIFEST },
  build: {
    outDir: WORDGLASS_SITE,
    emptyOutDir: false,
    // A classic script, since a sandboxed frame and a file:// page cannot load a module.
    lib: {
      entry: WORDGLASS_ENTRY,
      formats: ["iife"],
      name: "Wordglass",
      fileName: () => "wordglass.js",
    },
  },
});
