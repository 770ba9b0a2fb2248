import type { Progress } from "../generated/api";
import { LabError } from "./errors";
import { keptFile, keptInterpreter } from "./installed";
import { manifest, metered } from "./load";
import { PythonWorker } from "./python-worker";
import { inPage, type Spawn } from "./threads";

const PART_LABEL = "Loading";

const CANCEL_GRACE_MS = 1000;

/** How much of the start-up's progress bar the downloads fill. */
const DOWNLOAD_SHARE = 0.9;

type OnProgress = (progress: Progress) => void;

/**
 * Starts the worker, replaces it when it ends, and has its users take turns.
 *
 * Fires "change", and "booting" once the worker has the interpreter.
 */
export class Engine extends EventTarget {
  status: "idle" | "starting" | "live" | "failed" = "idle";
  progress: Progress = { label: "Loading Python", fraction: 0 };
  failure = "";

  readonly #spawn: Spawn;
  #started?: Promise<PythonWorker>;
  #python?: PythonWorker;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #installing = new Map<string, { done: Promise<void>; listeners: Set<OnProgress> }>();

  constructor(spawn: Spawn) {
    super();
    this.#spawn = spawn;
  }

  /** Start Python unless it is running, or try again after a failure. */
  async start(): Promise<void> {
    if (this.status === "failed") this.#started = undefined;
    await this.python();
  }

  /** End the worker if it is stuck in one slice. Work that yields is stopped by its signal. */
  interrupt(): void {
    this.#python?.endUnlessAnswered(CANCEL_GRACE_MS, "The work was cancelled.");
  }

  /** The live worker, started if need be. A failed start stays failed until `start()`. */
  python(): Promise<PythonWorker> {
    this.#started ??= this.#boot();
    return this.#started;
  }

  /** Run a task when the earlier ones have finished. Only such a task may talk to the worker. */
  inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Load and install a named part. Callers who want the same part share one download. */
  install(part: string, onProgress: OnProgress): Promise<void> {
    let installing = this.#installing.get(part);
    if (!installing) {
      const listeners = new Set<OnProgress>();
      const done = this.#install(part, (fraction) => {
        for (const listener of listeners) listener({ label: PART_LABEL, fraction });
      }).finally(() => this.#installing.delete(part));
      installing = { done, listeners };
      this.#installing.set(part, installing);
    }
    installing.listeners.add(onProgress);
    onProgress({ label: PART_LABEL, fraction: 0 });
    return installing.done;
  }

  async #install(part: string, onFraction: (fraction: number) => void): Promise<void> {
    const names = manifest.parts[part];
    const packs = await Promise.all(names.map(metered(names, onFraction)));
    await this.inTurn(async () => {
      const python = await this.python();
      for (const [index, name] of names.entries()) await python.send("unpack", name, packs[index]);
      await python.send("provide", part);
    });
  }

  async #boot(): Promise<PythonWorker> {
    let python: PythonWorker | undefined;
    // Listeners may call back, so they hear nothing until #started is set.
    this.status = "starting";
    await Promise.resolve();
    try {
      this.#change({ failure: "", progress: { label: "Loading Python", fraction: 0 } });
      python = new PythonWorker(this.#spawn, () => this.#forget(python));
      await this.#prepare(python);
      this.#python = python;
      this.#change({ status: "live" });
      return python;
    } catch (error) {
      python?.end("Python could not start.");
      const failure = error instanceof LabError ? error.message : `Python cannot start: ${error}`;
      this.#change({ status: "failed", failure });
      throw new LabError(failure, { cause: error });
    }
  }

  async #prepare(python: PythonWorker): Promise<void> {
    const download = metered(manifest.startUp, (fraction) => {
      // Downloads outlive a start that failed.
      if (!python.alive) return;
      const label = fraction < 1 ? "Loading Python" : "Starting Python";
      this.#change({ progress: { label, fraction: fraction * DOWNLOAD_SHARE } });
    });
    const load = async (name: string) => (await keptFile(name)) ?? download(name);
    // Compiled code cannot be sent into a sandbox.
    const compiled = this.#spawn === inPage ? keptInterpreter() : Promise.resolve(undefined);
    // The worker is busy with one stage's files while the page loads and inflates the next's.
    const scripts = Promise.all([load("loader"), load("emscripten")]);
    const [wasm, stdlib] = await Promise.all([
      compiled.then((module) => module ?? load("wasm")),
      load("stdlib"),
      scripts.then((sources) => python.send("prepare", ...sources)),
    ]);
    const booted = python.send("boot", wasm, stdlib).then(async (wasRead) => {
      if (wasRead) return;
      // This browser lets no compiled code into a worker of another origin.
      await python.send("boot", ...(await Promise.all([load("wasm"), load("stdlib")])));
    });
    this.dispatchEvent(new Event("booting"));
    const [, libraries, wordglass] = await Promise.all([
      booted,
      load("libraries"),
      load("wordglass"),
    ]);
    await python.send("unpack", "libraries", libraries);
    await python.send("unpack", "wordglass", wordglass);
    await python.send("open", Object.keys(manifest.parts));
  }

  #forget(python?: PythonWorker): void {
    if (python !== this.#python) return;
    this.#python = this.#started = undefined;
    this.#change({ status: "idle" });
  }

  #change(changes: Partial<Pick<Engine, "status" | "progress" | "failure">>): void {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }
}

/** The one engine that all the workspaces on a page share. */
export const engine = new Engine(inPage);
