import { html } from "lit";
import { define } from "./define";
import { LabPart } from "./part";

/** The top of the lab when it is a page of its own. */
class Masthead extends LabPart {
  protected override render() {
    return html`<h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <circle cx="10.5" cy="10.5" r="8" />
          <path d="m16.5 16.5 5 5M7 8.5h7M7 12.5h4" />
        </svg>
        Wordglass
      </h1>
      <p class="tagline">Every number shows its working. Your text stays in this browser.</p>
      <div class="actions">
        <button class="icon" aria-label="Switch between light and dark" @click=${this.#switchTheme}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <circle cx="12" cy="12" r="8" />
            <path d="M12 4a8 8 0 0 1 0 16z" fill="currentColor" />
          </svg>
        </button>
      </div>`;
  }

  #switchTheme(): void {
    const { host } = this.getRootNode() as ShadowRoot;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    host.setAttribute(
      "theme",
      (host.getAttribute("theme") ?? system) === "dark" ? "light" : "dark",
    );
  }
}

define("wg-masthead", Masthead);
