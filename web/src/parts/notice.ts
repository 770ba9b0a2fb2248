import { html, nothing } from "lit";
import type { Lab } from "../lab/lab";
import { counted } from "./numbers";

const MOST_DETAILS = 1000;

/** The strip that tells the user of something beyond the view, until they dismiss it. */
export function notice(lab: Lab) {
  const { text, actions = [], details = [] } = lab.notice ?? {};
  const list = html`<details ?open=${details.length <= 3}>
    <summary>${counted(details.length, "remark")}</summary>
    <ol class="scrolls" tabindex="0">${details.slice(0, MOST_DETAILS).map((line) => html`<li>${line}</li>`)}</ol>
  </details>`;
  return html`<div class="notices" role="alert">
    ${
      text
        ? html`<div class="note">
            <div>${text} ${details.length ? list : nothing}</div>
            ${actions.map(({ label, run }) => html`<button @click=${run}>${label}</button>`)}
            <button class="icon" aria-label="Dismiss" @click=${() => lab.say("")}>×</button>
          </div>`
        : nothing
    }
  </div>`;
}
