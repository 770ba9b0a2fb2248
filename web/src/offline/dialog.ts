import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { define } from "../parts/define";
import { Dialog } from "../parts/dialog";
import { megabytes } from "../parts/numbers";
import { files, LabError } from "../runtime";
import { fetchForOffline, missingFiles } from "./installation";

class OfflineDialog extends Dialog {
  protected readonly heading = "Offline";
  /** Null where the lab cannot work offline. */
  @state() private missing?: string[] | null;
  @state() private fraction?: number;
  @state() private failure = "";

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    this.missing = (await missingFiles()) ?? null;
  }

  protected content() {
    const { missing, fraction } = this;
    if (missing === undefined) return html`<p>Storing the lab on this device…</p>`;
    if (missing === null) {
      return html`<p>
        The lab cannot be stored on this device: that needs HTTPS, a host that serves .js files as
        JavaScript, and storage that is neither blocked nor full. “Save as a web page” gives a file
        that works with no network.
      </p>`;
    }
    return html`<p>
        The lab is stored on this device, and opens at this address with no network. Your browser’s
        menu can install it as an app.
      </p>
      ${missing.length ? this.#offer(missing) : html`<p><b>Every model is on this device too.</b></p>`}
      ${fraction === undefined ? nothing : html`<progress aria-label="Fetching" value=${fraction}></progress>`}
      ${this.failure ? html`<p class="failure" role="alert">${this.failure}</p>` : nothing}`;
  }

  #offer(missing: string[]) {
    return html`<p>Models, such as taggers and dictionaries, are stored when first used.</p>
      <p>
        <button class="primary" ?disabled=${this.fraction !== undefined} @click=${() => this.#fetch(missing)}>
          Fetch all models (${megabytes(files.sizeOf(missing))})
        </button>
      </p>`;
  }

  async #fetch(names: string[]): Promise<void> {
    this.fraction = 0;
    this.failure = "";
    // This asks the browser not to clear the lab away when it is short of room.
    void navigator.storage?.persist?.();
    try {
      await fetchForOffline(names, (fraction) => {
        this.fraction = fraction;
      });
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      this.failure = error.message;
    }
    this.fraction = undefined;
    this.missing = await missingFiles();
    if (this.missing?.length)
      this.failure ||= "Some could not be stored. Free some space, and reload.";
  }
}

define("wg-offline-dialog", OfflineDialog);
