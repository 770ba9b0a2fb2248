import type { ReactiveController, ReactiveElement } from "lit";

/** Lets a long picture show what is in sight at once, and add the rest over the next frames. */
export class Gradual implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #step: number;
  #drawn = 0;
  #total = 0;
  #frame = 0;

  constructor(host: ReactiveElement, step: number) {
    this.#host = host;
    this.#step = step;
    host.addController(this);
  }

  /** How many of so many items to draw now. What is there already stays. */
  count(total: number, inSight: number): number {
    this.#total = total;
    this.#drawn = Math.min(Math.max(this.#drawn, inSight), total);
    return this.#drawn;
  }

  hostUpdated(): void {
    if (this.#frame || this.#drawn >= this.#total) return;
    // A frame's callback comes before its paint, so the items are added in a task after it.
    this.#frame = requestAnimationFrame(() =>
      setTimeout(() => {
        this.#frame = 0;
        this.#drawn += this.#step;
        this.#host.requestUpdate();
      }),
    );
  }
}
