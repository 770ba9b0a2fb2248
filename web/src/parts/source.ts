import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import type { StepSource, Working } from "../generated/api";
import { Query } from "../lab/query";
import { define } from "./define";
import { Dialog } from "./dialog";
import { LabPart } from "./part";

const MOST_NAMED = 4;

/** A working's link to the Python that computes it. */
class SourceLink extends LabPart {
  @property({ attribute: false }) working!: Working;
  @state() private isOpen = false;

  protected override render() {
    const set = (isOpen: boolean) => () => {
      this.isOpen = isOpen;
    };
    return html`<button class="link" aria-haspopup="dialog" @click=${set(true)}>
        Source of the formula
      </button>
      ${
        this.isOpen
          ? html`<wg-source-dialog .lab=${this.lab} .working=${this.working} @close=${set(false)}></wg-source-dialog>`
          : nothing
      }`;
  }
}

class SourceDialog extends Dialog {
  protected readonly heading = "Source of the formula";
  @property({ attribute: false }) working!: Working;

  readonly #query = new Query<"teaching.source">(this, () => {
    const { operation, parameters } = this.working;
    return { operation: "teaching.source", parameters: { operation, parameters } };
  });

  protected content() {
    const { result, error } = this.#query;
    if (error) return html`<p class="failure" role="alert">${error}</p>`;
    return html`<p>This is the Python that has just worked the number out, last step first.</p>
      ${result ? result.sources.map(source) : html`<p role="status">Loading the source…</p>`}`;
  }
}

function source({ steps, excerpts }: StepSource) {
  return html`<section>
    <h3>${steps.slice(0, MOST_NAMED).join("; ")}${steps.length > MOST_NAMED ? "; …" : ""}</h3>
    ${excerpts.map(
      ({ path, line, code }) =>
        html`<figure>
          <figcaption>${path}, line ${line}</figcaption>
          <pre tabindex="0"><code>${code}</code></pre>
        </figure>`,
    )}
  </section>`;
}

define("wg-source", SourceLink);
define("wg-source-dialog", SourceDialog);
