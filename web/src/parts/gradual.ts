import type { ReactiveController, ReactiveElement } from "lit";

const PAUSE_MS = 400;

/** Lets a long picture show what is in sight at once, and add the rest when the typing pauses. */
export class Gradual implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #step: number;
  #items: readonly string[] = [];
  #drawn = 0;
  #changed = 0;
  #timer = 0;

  constructor(host: ReactiveElement, step: number) {
    this.#host = host;
    this.#step = step;
    host.addController(this);
  }

  /** How many of these items to draw now. While they stay the same, what is drawn stays too. */
  count(items: readonly string[], inSight: number): number {
    if (`${items}` !== `${this.#items}`) {
      this.#items = items;
      this.#drawn = 0;
      this.#changed = performance.now();
    }
    this.#drawn = Math.min(Math.max(this.#drawn, inSight), items.length);
    return this.#drawn;
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    if (this.#drawn >= this.#items.length) return;
    const add = () => {
      this.#drawn += this.#step;
      this.#host.requestUpdate();
    };
    this.#timer = setTimeout(add, this.#changed + PAUSE_MS - performance.now());
  }
}
