// tools/site/ runs this, and gives the three settings.
import { readFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import subsetFont from "subset-font";
import { build, defineConfig } from "vite";

const { WORDGLASS_ENTRY, WORDGLASS_OUTPUT, WORDGLASS_CONSTANTS } = process.env;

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

const between = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));

const OPERATORS = "\xa0ℎ×÷·⋅∗−±√∑∏∩∪∈∣∥‖≈≠≤≥→…⋯′∞⟨⟩ˆ\u0302\u0304‾";
const CUTS = {
  // ASCII, Greek, and the italic letters that MathML puts in place of a variable's.
  math: {
    glyphs: [
      between(0x20, 0x7e),
      between(0x391, 0x3c9),
      between(0x1d434, 0x1d467),
      between(0x1d6fc, 0x1d714),
      OPERATORS,
    ].join(""),
  },
  text: { glyphs: between(0x20, 0x2fff), variationAxes: { wght: { min: 400, max: 700 } } },
};

/** `import url from "./font.woff2?math"` gives a data: URL of what that use needs of the font. */
const cutFont = {
  name: "cut-font",
  enforce: "pre",
  async load(id) {
    const [path, query] = id.split("?");
    if (!CUTS[query]) return null;
    const { glyphs, variationAxes } = CUTS[query];
    const how = { targetFormat: "woff2", variationAxes };
    const font = await subsetFont(await readFile(path), glyphs, how);
    return `export default "data:font/woff2;base64,${font.toString("base64")}";`;
  },
};

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  plugins: [bundledSource, cutFont],
  define: JSON.parse(WORDGLASS_CONSTANTS),
  build: {
    outDir: dirname(WORDGLASS_OUTPUT),
    emptyOutDir: false,
    // These know light-dark(). Its stand-in for older ones cannot follow a host page's scheme.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    // A classic script, since a sandboxed frame and a file:// page cannot load a module.
    lib: {
      entry: WORDGLASS_ENTRY,
      formats: ["iife"],
      name: "Wordglass",
      fileName: () => basename(WORDGLASS_OUTPUT),
    },
  },
});
