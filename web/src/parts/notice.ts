import { html, nothing } from "lit";
import type { Lab } from "../lab/lab";

/** The strip that tells the user of something beyond the view, until they dismiss it. */
export function notice(lab: Lab) {
  const { text, action } = lab.notice ?? {};
  return html`<div class="notices" role="alert">
    ${
      text
        ? html`<div class="note">
            <span>${text}</span>
            ${action ? html`<button @click=${action.run}>${action.label}</button>` : nothing}
            <button class="icon" aria-label="Dismiss" @click=${() => lab.say("")}>×</button>
          </div>`
        : nothing
    }
  </div>`;
}
