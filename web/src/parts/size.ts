import type { ReactiveController, ReactiveElement } from "lit";

/** Draws its host again when the host's box changes. */
export class Size implements ReactiveController {
  width = 0;
  height = 0;
  readonly #host: ReactiveElement;
  readonly #observer = new ResizeObserver(([{ contentRect }]) => {
    this.width = contentRect.width;
    this.height = contentRect.height;
    this.#host.requestUpdate();
  });

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.width = this.#host.clientWidth;
    this.height = this.#host.clientHeight;
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
