import * as v from "valibot";
import type { Progress } from "../generated/api";
import { Engine } from "./engine";
import type { LabError } from "./errors";
import { manifest } from "./load";
import type { PythonWorker } from "./python-worker";
import { inSandbox } from "./threads";
import type { WorkspaceState } from "./update";

/** The part that holds the rest of numpy, of the standard library and of Wordglass. */
export const CONSOLE_PART = "console";

const cells = v.array(v.string());
const output = v.variant("kind", [
  v.object({ kind: v.picklist(["text", "error", "note"]), text: v.string() }),
  v.object({
    kind: v.literal("table"),
    header: cells,
    rows: v.array(cells),
    numeric: v.array(v.boolean()),
    note: v.string(),
  }),
]);
// The code can say anything in the worker's name, so only these shapes are heard.
const event = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    output,
    v.object({ needs: v.picklist(Object.keys(manifest.parts)) }),
    v.object({ again: v.literal(true) }),
    v.object({ done: v.literal(true) }),
  ]),
);

export type Output = v.InferOutput<typeof output>;

export interface Run {
  code: string;
  /** A script starts with fresh names, and a line at the prompt goes on with the last ones. */
  isScript: boolean;
  state: WorkspaceState;
  signal: AbortSignal;
  onOutput(output: Output): void;
  /** The code starts again, now that a part has come, so its output so far is void. */
  onRestart(): void;
  /** Hears what is being loaded, and nothing while the code itself runs. */
  onProgress(progress?: Progress): void;
}

/** Python for users' own code. It is handed the documents, and can reach nothing else. */
export class Sandbox {
  readonly #engine: Engine;
  #python?: PythonWorker;
  #ready?: { python: PythonWorker; state?: WorkspaceState };

  constructor(holder: ParentNode) {
    this.#engine = new Engine(inSandbox(holder));
  }

  /** Run code, one piece at a time. Aborting ends the worker, and the next run starts another. */
  async run(run: Run): Promise<void> {
    const engine = this.#engine;
    const over = new AbortController();
    const options = { signal: over.signal };
    try {
      await new Promise<void>((resolve, reject) => {
        const changed = () => {
          if (engine.status === "starting") run.onProgress(engine.progress);
          if (engine.status === "idle") reject(this.#python?.ending);
        };
        engine.addEventListener("change", changed, options);
        run.signal.addEventListener("abort", () => reject(run.signal.reason), options);
        this.#send(run, resolve).catch(reject);
      });
    } finally {
      over.abort();
      if (run.signal.aborted) this.end();
    }
  }

  /** End the worker, and with it whatever the code has left behind. */
  end(): void {
    this.#python?.end("Stopped.");
  }

  async #send(run: Run, onDone: () => void): Promise<void> {
    const engine = this.#engine;
    const { code, isScript, state, signal } = run;
    const report = (progress?: Progress) => signal.aborted || run.onProgress(progress);
    await engine.start();
    const python = await engine.python();
    this.#python = python;
    signal.throwIfAborted();
    if (this.#ready?.python !== python) {
      await engine.install(CONSOLE_PART, report);
      await engine.inTurn(() => python.send("openConsole"));
      this.#ready = { python };
    }
    signal.throwIfAborted();
    report();

    const provide = async (part: string) => {
      const failure = await engine.install(part, report).then(
        () => "",
        (error: LabError) => error.message,
      );
      report();
      await engine.inTurn(() => python.send("resume", failure));
    };
    python.onEvent = (text) => {
      const { success, output: heard } = v.safeParse(event, text);
      if (!success) return;
      if ("kind" in heard) run.onOutput(heard);
      else if ("again" in heard) run.onRestart();
      else if ("done" in heard) onDone();
      // It can fail only by the worker's ending, which ends the run too.
      else provide(heard.needs).catch(() => {});
    };
    const changes = this.#ready.state === state ? {} : { state };
    this.#ready.state = state;
    const request = JSON.stringify({ code, is_script: isScript, ...changes });
    await engine.inTurn(() => python.send("run", request));
  }
}
