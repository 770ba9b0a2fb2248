import type { Operations, Progress, Update } from "../generated/api";
import { engine } from "./engine";
import { InputError } from "./errors";
import type { PythonWorker } from "./python-worker";
import { snapshot, updateFor, type WorkspaceState } from "./update";

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

type Reply<Result> =
  { result: Result } | { error: string } | { needs: string } | { progress: Progress };

let workspaces = 0;

/** One lab's view of Python. The page owns the state; each request carries what has changed. */
export class Workspace {
  readonly #name = `workspace-${++workspaces}`;
  readonly state: () => WorkspaceState;
  #revision = 0;
  #held?: { by: PythonWorker; state: WorkspaceState };

  constructor(state: () => WorkspaceState) {
    this.state = state;
  }

  /** Run an operation on the newest state. An abort rejects at once and sends nothing further. */
  async call<Name extends keyof Operations>(
    operation: Name,
    parameters: Operations[Name]["parameters"],
    { signal, onProgress }: CallOptions = {},
  ): Promise<Operations[Name]["result"]> {
    const report = (progress: Progress) => signal?.aborted || onProgress?.(progress);
    const slice = async () => {
      signal?.throwIfAborted();
      const python = await engine.python();
      signal?.throwIfAborted();
      return this.#exchange<Operations[Name]["result"]>(python, operation, parameters);
    };
    for (;;) {
      const reply = await unlessAborted(engine.inTurn(slice), signal);
      if ("result" in reply) return reply.result;
      if ("error" in reply) throw new InputError(reply.error);
      if ("needs" in reply) await unlessAborted(engine.install(reply.needs, report), signal);
      else report(reply.progress);
    }
  }

  /** Free what the worker holds for this workspace. A later call sends it all again. */
  close(): void {
    const closing = engine.inTurn(async () => {
      const python = this.#held?.by;
      this.#held = undefined;
      if (python?.alive) await python.send("handle", this.#request("close", {}));
    });
    // It can fail only by the worker's ending, which frees the workspace too.
    closing.catch(() => {});
  }

  async #exchange<Result>(
    python: PythonWorker,
    operation: string,
    parameters: unknown,
  ): Promise<Reply<Result>> {
    const state = this.state();
    const update = updateFor(this.#held?.by === python ? this.#held.state : undefined, state);
    if (update) this.#revision += 1;
    // This throws if a caller's parameters are not JSON, and then the worker holds nothing new.
    const request = this.#request(operation, parameters, update);
    if (update) this.#held = { by: python, state: snapshot(state) };
    return JSON.parse(await python.send("handle", request));
  }

  #request(operation: string, parameters: unknown, update?: Update): string {
    const [workspace, revision] = [this.#name, this.#revision];
    return JSON.stringify({ workspace, revision, operation, parameters, update });
  }
}

function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}
