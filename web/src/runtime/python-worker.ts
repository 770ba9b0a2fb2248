import { LabError } from "./errors";
import type { Spawn, Thread } from "./threads";
import type { Methods } from "./worker/main";

const TIMEOUT_SECONDS = 30;
const FORBIDDEN = "the browser or this page's host does not allow its worker";

/** One life of the worker. It answers one message at a time, until something ends it. */
export class PythonWorker {
  /** Hears what the worker says unasked. */
  onEvent?: (event: string) => void;
  readonly #worker: Thread;
  readonly #onEnd: () => void;
  #waiting?: { resolve(value: unknown): void; reject(error: LabError): void };
  #ending?: LabError;

  constructor(spawn: Spawn, onEnd: () => void) {
    this.#onEnd = onEnd;
    this.#worker = spawn((answer) => {
      if ("crash" in answer) this.#crash(answer.crash || FORBIDDEN);
      else if ("event" in answer) this.onEvent?.(answer.event);
      else this.#waiting?.resolve(answer.value);
    });
  }

  get alive(): boolean {
    return !this.#ending;
  }

  /** Why it was ended, if it has been. */
  get ending(): LabError | undefined {
    return this.#ending;
  }

  /** Run one of the worker's methods. Buffers among the arguments are given away. */
  async send<Name extends keyof Methods>(
    method: Name,
    ...args: Parameters<Methods[Name]>
  ): Promise<Awaited<ReturnType<Methods[Name]>>> {
    if (this.#ending) throw this.#ending;
    const watchdog = setTimeout(
      () => this.end(`Python gave no answer in ${TIMEOUT_SECONDS} seconds and was stopped.`),
      TIMEOUT_SECONDS * 1000,
    );
    try {
      const value = await new Promise((resolve, reject) => {
        this.#waiting = { resolve, reject };
        const buffers = args.filter((arg) => arg instanceof ArrayBuffer);
        this.#worker.postMessage({ method, args }, buffers);
      });
      return value as Awaited<ReturnType<Methods[Name]>>;
    } finally {
      clearTimeout(watchdog);
      this.#waiting = undefined;
    }
  }

  /** End the worker if the message that it is working on takes this much longer. */
  endUnlessAnswered(milliseconds: number, reason: string): void {
    const waiting = this.#waiting;
    if (waiting) setTimeout(() => this.#waiting === waiting && this.end(reason), milliseconds);
  }

  end(reason: string): void {
    if (this.#ending) return;
    this.#ending = new LabError(`${reason} Your text is safe.`);
    this.#worker.terminate();
    this.#waiting?.reject(this.#ending);
    this.#onEnd();
  }

  #crash(report: string): void {
    console.error(report);
    // In a traceback, the exception's line comes last but for any notes.
    const summary = report.match(/^[\w.]*Error\b.*/gm)?.at(-1) ?? report;
    this.end(`Python stopped unexpectedly (${summary}).`);
  }
}
