import { html, nothing } from "lit";
import type { Progress } from "../generated/api";
import { engine } from "../runtime";
import { define } from "./define";
import { LabPart } from "./part";

/** Says when Python is loading, busy or broken, and is empty otherwise. */
class Status extends LabPart {
  protected override render() {
    return html`<div role="status">${this.#message()}</div>`;
  }

  #message() {
    const { lab } = this;
    if (engine.status === "failed") {
      return html`<span class="failure">${engine.failure}</span>
        <button @click=${() => lab.retry()}>Try again</button>`;
    }
    if (engine.status === "starting") return meter(engine.progress);
    const delay = [...lab.queries].find(({ delay }) => delay)?.delay;
    if (!delay) return nothing;
    return html`${meter(delay.progress)}<button @click=${() => lab.cancel()}>Cancel</button>`;
  }
}

function meter(progress?: Progress) {
  const label = progress?.label ?? "Working";
  return html`<span>${label}…</span>
    <progress aria-label=${label} value=${progress?.fraction ?? nothing}></progress>`;
}

define("wg-status", Status);
