import { LabError } from "./errors";
import type { Answer, Methods } from "./worker/main";
import source from "./worker/main.ts?source";

const TIMEOUT_SECONDS = 30;

/** One life of the worker. It answers one message at a time, until something ends it. */
export class PythonWorker {
  // Only a data: worker both obeys the page's security policy and is shut out of its storage.
  readonly #worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, {
    type: "module",
  });
  readonly #onEnd: () => void;
  #waiting?: { resolve(value: unknown): void; reject(error: LabError): void };
  #ending?: LabError;

  constructor(onEnd: () => void) {
    this.#onEnd = onEnd;
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if ("crash" in data) this.#crash(data.crash);
      else this.#waiting?.resolve(data.value);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#crash(event.message || "the browser or this page's host does not allow its worker");
    };
  }

  get alive(): boolean {
    return !this.#ending;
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
