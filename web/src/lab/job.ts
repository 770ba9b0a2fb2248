import type { Progress } from "../generated/api";
import { LabError, OutdatedError } from "../runtime";
import type { Lab } from "./lab";

/** Work of several calls that the user asked for, such as reading files. */
export class Job {
  readonly isExact = false;
  delay: { progress?: Progress } = {};
  readonly #lab: Lab;
  readonly #stop = new AbortController();

  /** Run it with its progress and a Cancel button in the status line. A failure is a notice. */
  static async run(lab: Lab, work: (job: Job) => Promise<void>): Promise<void> {
    const job = new Job(lab);
    lab.queries.add(job);
    lab.wake();
    lab.notify();
    try {
      await work(job);
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      if (!(error instanceof OutdatedError)) lab.say(`${error.message} Nothing has changed.`);
    } finally {
      lab.queries.delete(job);
      lab.notify();
    }
  }

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  get signal(): AbortSignal {
    return this.#stop.signal;
  }

  cancel(): void {
    this.#stop.abort(new LabError("Cancelled."));
  }

  report(label: string, fraction: number): void {
    this.delay = { progress: { label, fraction } };
    this.#lab.notify();
  }
}
