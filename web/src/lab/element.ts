import { html, LitElement, nothing } from "lit";
import { property } from "lit/decorators.js";
import opening from "../generated/opening.json";
import "../parts/documents";
import "../parts/masthead";
import "../parts/status";
import { tabs } from "../parts/tabs";
import "../parts/working";
import { engine } from "../runtime";
import { styles } from "../styles";
import { VIEWS, viewOf } from "../views";
import { Lab } from "./lab";
import type { Name, ParametersOf, ResultOf } from "./query";
import { stateOf } from "./state";

/** `<wordglass-lab>`: the whole lab. */
export class WordglassLab extends LitElement {
  static override styles = styles;

  /** Whether it is a page of its own, and not a figure in someone else's. */
  @property({ type: Boolean }) page = false;

  readonly #lab = openingLab();
  #isAnnounced = false;

  /** Run an operation of `wordglass.api` on this lab's documents. */
  call<Of extends Name>(operation: Of, parameters: ParametersOf<Of>): Promise<ResultOf<Of>> {
    return this.#lab.workspace.call(operation, parameters ?? {});
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#lab.addEventListener("change", this.#redraw);
    engine.addEventListener("change", this.#engineChanged);
    // The download can run while the first view is drawn. A failure shows in the status line.
    engine.python().then(this.#engineChanged, () => {});
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#lab.removeEventListener("change", this.#redraw);
    engine.removeEventListener("change", this.#engineChanged);
    this.#lab.workspace.close();
  }

  readonly #redraw = () => this.requestUpdate();

  readonly #engineChanged = () => {
    this.#lab.notify();
    if (engine.status !== "live" || this.#isAnnounced) return;
    this.#isAnnounced = true;
    this.dispatchEvent(new Event("wordglass-ready", { bubbles: true, composed: true }));
  };

  protected override render() {
    const lab = this.#lab;
    const view = viewOf(lab.state.settings);
    return html`<div class="lab" lang="en">
      ${this.page ? html`<wg-masthead role="banner" .lab=${lab}></wg-masthead>` : nothing}
      <div class="panels" role=${this.page ? "main" : nothing}>
        <wg-documents class="panel" .lab=${lab}></wg-documents>
        <div class="panel views">
          <div class="bar">
            ${tabs(VIEWS, view, (name) => lab.show(name))}
            <wg-status .lab=${lab}></wg-status>
          </div>
          <div id="view" role="tabpanel" aria-labelledby="tab-${view.name}">${view.draw(lab)}</div>
        </div>
        <wg-working class="panel" role="region" aria-label="Working" .lab=${lab}></wg-working>
      </div>
    </div>`;
  }
}

function openingLab(): Lab {
  const state = stateOf(opening.text);
  return new Lab(
    { ...state, settings: { ...state.settings, views: opening.views } },
    opening.preview,
  );
}
