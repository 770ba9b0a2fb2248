import { LitElement } from "lit";
import { property } from "lit/decorators.js";
import type { Lab } from "../lab/lab";

/** An element inside the lab. All share its shadow root, and so its style sheet and its ids. */
export class Part extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Tell the element that holds this one. */
  protected emit<Detail>(type: string, detail: Detail): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

/** A part that draws again whenever its lab changes. */
export class LabPart extends Part {
  @property({ attribute: false }) lab!: Lab;
  readonly #redraw = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.lab.addEventListener("change", this.#redraw);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lab.removeEventListener("change", this.#redraw);
  }
}
