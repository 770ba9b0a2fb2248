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

// ASCII, Greek, operators, and the italic letters that MathML puts in place of a variable's.
const MATHEMATICS = [
  [0x20, 0x7e],
  [0x391, 0x3c9],
  [0x1d434, 0x1d467],
  [0x1d6fc, 0x1d714],
].flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, step) => String.fromCodePoint(first + step)),
);
const OPERATORS = "\xa0ℎ×÷·⋅∗−±√∑∏∩∪∈∣∥‖≈≠≤≥→…⋯′∞⟨⟩ˆ\u0302\u0304‾";

/** `import url from "./font.woff2?math"` gives a data: URL of the few glyphs that formulas use. */
const mathFont = {
  name: "math-font",
  enforce: "pre",
  async load(id) {
    const [path, query] = id.split("?");
    if (query !== "math") return null;
    const glyphs = MATHEMATICS.join("") + OPERATORS;
    const font = await subsetFont(await readFile(path), glyphs, { targetFormat: "woff2" });
    return `export default "data:font/woff2;base64,${font.toString("base64")}";`;
  },
};

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  plugins: [bundledSource, mathFont],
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
