// The worker. It fetches nothing: the page sends it every file as bytes.
import type { loadPyodide, PyodideAPI, PyodideConfig } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { unpack } from "./unpack";

export type Methods = typeof methods;
export type Answer = { value: unknown } | { crash: string };

let loader: { loadPyodide: typeof loadPyodide };
let emscripten: { default: PyodideConfig["createPyodideModule"] };
let pyodide: PyodideAPI;
let sitePackages: string;
let handle: (request: string) => string;
const unpacked = new Set<string>();

const methods = {
  async import(loaderSource: ArrayBuffer, emscriptenSource: ArrayBuffer): Promise<void> {
    [loader, emscripten] = await Promise.all([
      importSource("pyodide.mjs", loaderSource),
      importSource("pyodide.asm.mjs", emscriptenSource),
    ]);
  },

  boot(wasm: ArrayBuffer, stdlib: ArrayBuffer): Promise<void> {
    return new Promise((resolve, reject) => {
      // Pyodide has no option for taking these two as bytes. It would also hang on a failure
      // to instantiate, where this rejects.
      self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? stdlib : null);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiated = WebAssembly.instantiate(wasm, imports);
        instantiated.catch(reject);
        return instantiated;
      };
      const started = loader.loadPyodide({
        indexURL: "file:///",
        lockFileContents: JSON.stringify({ info, packages: {} }),
        createPyodideModule: emscripten.default,
        async fsInit(_, paths) {
          sitePackages = paths.sitePackages;
        },
      });
      started.then((api) => {
        pyodide = api;
        resolve();
      }, reject);
    });
  },

  unpack(name: string, pack: ArrayBuffer): void {
    if (!unpacked.has(name)) unpack(pyodide, new Uint8Array(pack), sitePackages);
    unpacked.add(name);
  },

  open(absentParts: string[]): void {
    handle = pyodide.pyimport("wordglass_bridge").open_door(absentParts);
  },

  provide(part: string): void {
    pyodide.pyimport("wordglass_bridge").provide(part);
  },

  handle: (request: string): string => handle(request),
};

function importSource(name: string, source: ArrayBuffer) {
  // Without a name of its own, every frame of a stack trace would quote the whole URL.
  const named = new Blob([source, `\n//# sourceURL=${name}`], { type: "text/javascript" });
  return import(/* @vite-ignore */ new FileReaderSync().readAsDataURL(named));
}

declare const FileReaderSync: new () => { readAsDataURL(blob: Blob): string };

self.onmessage = async ({ data }: MessageEvent<{ method: keyof Methods; args: unknown[] }>) => {
  let answer: Answer;
  try {
    answer = { value: await Reflect.apply(methods[data.method], undefined, data.args) };
  } catch (error) {
    answer = { crash: String(error) };
  }
  self.postMessage(answer);
};
