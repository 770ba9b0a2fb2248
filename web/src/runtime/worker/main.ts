// The worker. It fetches nothing: the page sends it every file as bytes.
import type { PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { base64Of } from "../base64";
import { unpack } from "./unpack";

export type Methods = typeof methods;
export type Answer = { value: unknown } | { crash: string } | { event: string };

let wasm = deferred<ArrayBuffer | WebAssembly.Module>();
let stdlib = deferred<ArrayBuffer>();
const booted = deferred<PyodideAPI>();
const unpacked = new Set<string>();
let pyodide: PyodideAPI;
let sitePackages: string;
let handle: (request: Uint8Array) => string;
let run: (request: Uint8Array) => Promise<void>;
let fetched = deferred<string>();

const methods = {
  /** Get as far with the boot as the scripts alone allow, while the larger files arrive. */
  prepare(loaderSource: ArrayBuffer, emscriptenSource: ArrayBuffer): void {
    // The answer goes first, so that the page can hand over those files before it is busy drawing.
    setTimeout(() =>
      loadPyodide(loaderSource, emscriptenSource).then(booted.resolve, booted.reject),
    );
  },

  async boot(
    interpreter: ArrayBuffer | WebAssembly.Module,
    stdlibZip: ArrayBuffer,
  ): Promise<boolean> {
    wasm.resolve(interpreter);
    stdlib.resolve(stdlibZip);
    pyodide = await booted.promise;
    // Pyodide has its own copies now, and these are 15 MB.
    wasm = deferred();
    stdlib = deferred();
    return true;
  },

  unpack(name: string, pack: ArrayBuffer): void {
    if (!unpacked.has(name)) unpack(pyodide, new Uint8Array(pack), sitePackages);
    unpacked.add(name);
  },

  open(absentParts: string[]): void {
    handle = pyodide.pyimport("wordglass_bridge").open_door(absentParts, alarm);
  },

  provide(part: string): void {
    pyodide.pyimport("wordglass_bridge").provide(part);
  },

  // Pyodide converts a string a character at a time, but copies bytes at once.
  handle: (request: string): string => handle(new TextEncoder().encode(request)),

  /** Make this the worker of users' own code, which tells the page of its output in events. */
  openConsole(): void {
    // WebKit ends a worker only while it runs JavaScript, which checking this has Python do often.
    pyodide.setInterruptBuffer(new Int32Array(1));
    const tell = (event: string) => self.postMessage({ event });
    const fetchPart = (needs: string) => {
      fetched = deferred();
      tell(JSON.stringify({ needs }));
      return fetched.promise;
    };
    run = pyodide.pyimport("wordglass_bridge").open_console(tell, fetchPart);
  },

  /** The answer goes first, since the code may take any time. */
  run(request: string): void {
    const crash = (error: unknown) => self.postMessage({ crash: String(error) });
    setTimeout(() => run(new TextEncoder().encode(request)).catch(crash));
  },

  /** Go on with code that waits for a part, or have it fail with this message. */
  resume(failure: string): void {
    setTimeout(() => fetched.resolve(failure));
  },
};

/** Send Python a signal after so many seconds, or with 0 call that off. */
function alarm(signal: number, seconds: number): void {
  let due = performance.now() + 1000 * seconds;
  // Python keeps reading this buffer and clearing it, so a clock can stand in for shared memory.
  const clock = {
    get 0() {
      if (performance.now() < due) return 0;
      due = Number.POSITIVE_INFINITY;
      return signal;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer((seconds ? clock : undefined) as unknown as Int32Array);
}

async function loadPyodide(loaderSource: ArrayBuffer, emscriptenSource: ArrayBuffer) {
  const [loader, emscripten] = await Promise.all([
    importSource("pyodide.mjs", loaderSource) as Promise<typeof import("pyodide")>,
    importSource("pyodide.asm.mjs", emscriptenSource),
  ]);
  // Pyodide has no option for taking these two as bytes. It would also hang on a failure
  // to instantiate, where this rejects.
  self.fetch = async (url) =>
    new Response(String(url).endsWith(".zip") ? await stdlib.promise : null);
  WebAssembly.instantiateStreaming = (_, imports) => {
    // Compiling in this thread is quicker than waiting on others, which the page is using to draw.
    const instantiated = wasm.promise.then((given) => {
      const module = given instanceof ArrayBuffer ? new WebAssembly.Module(given) : given;
      return { module, instance: new WebAssembly.Instance(module, imports) };
    });
    instantiated.catch(booted.reject);
    return instantiated;
  };
  return loader.loadPyodide({
    indexURL: "file:///",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: emscripten.default,
    async fsInit(_, paths) {
      sitePackages = paths.sitePackages;
    },
  });
}

function deferred<T>() {
  let resolve!: (value: T) => void;
  let reject!: (reason: unknown) => void;
  const promise = new Promise<T>((...settlers) => {
    [resolve, reject] = settlers;
  });
  return { promise, resolve, reject };
}

function importSource(name: string, source: ArrayBuffer) {
  // Without a name of its own, every frame of a stack trace would quote the whole URL.
  const named = `${new TextDecoder().decode(source)}\n//# sourceURL=${name}`;
  // WebKit lets a data: worker read no Blob, so the URL is spelled out.
  const base64 = base64Of(new TextEncoder().encode(named));
  return import(/* @vite-ignore */ `data:text/javascript;base64,${base64}`);
}

self.onmessage = async ({ data }: MessageEvent<{ method: keyof Methods; args: unknown[] }>) => {
  let answer: Answer;
  try {
    answer = { value: await Reflect.apply(methods[data.method], undefined, data.args) };
  } catch (error) {
    answer = { crash: String(error) };
  }
  self.postMessage(answer);
};

// Only compiled code can fail to arrive, so this is the answer of `boot`.
self.onmessageerror = () => self.postMessage({ value: false });
