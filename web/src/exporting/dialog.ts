import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { checkbox, select } from "../parts/controls";
import { define } from "../parts/define";
import { copyable, Dialog } from "../parts/dialog";
import { megabytes } from "../parts/numbers";
import { LabError } from "../runtime";
import { download } from "../saved/download";
import { fileName } from "../saved/file";
import { type Offer, offersOf, settingLines } from "./offers";

interface FileKind {
  suffix: string;
  type: string;
  /** What marks a line as no part of the contents, if the format has such a thing. */
  aside?: string;
}

const CSV = { suffix: "csv", type: "text/csv" };
const KINDS: Record<string, FileKind> = {
  csv: CSV,
  "csv-semicolon": CSV,
  markdown: { suffix: "md", type: "text/markdown", aside: "    " },
  latex: { suffix: "tex", type: "application/x-tex", aside: "% " },
  svg: { suffix: "svg", type: "image/svg+xml" },
  png: { suffix: "png", type: "image/png" },
};
/** A text box with more than this in it would freeze the page. */
const LONGEST_SHOWN = 500_000;

class ExportDialog extends Dialog {
  protected readonly heading = "Export";
  @state() private offer?: Offer;
  @state() private format = "";
  @state() private hasSettings = false;
  @state() private made?: string | Blob;
  @state() private failure = "";
  #offers: Offer[] = [];
  #making?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const root = this.getRootNode() as ShadowRoot;
    this.#offers = offersOf(this.lab, root.querySelector("#view .figure"));
    if (this.#offers.length) void this.#make(this.#offers[0]);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#making?.abort();
  }

  protected content() {
    const { offer, format } = this;
    if (!offer) return html`<p>This view has no result to export.</p>`;
    const offers = this.#offers.map(({ label }, at) => [String(at), label] as const);
    const chosen = String(this.#offers.indexOf(offer));
    return html`<div class="controls">
        ${select("What", offers, chosen, (at) => this.#make(this.#offers[Number(at)]))}
        ${select("As", offer.formats, format, (format) => this.#make(offer, format))}
      </div>
      ${this.#result(offer, KINDS[format])}
      <details>
        <summary>The settings that made it</summary>
        ${copyable("Settings", settingLines(this.lab).join("\n"), 6)}
      </details>`;
  }

  #result(offer: Offer, { suffix, type, aside }: FileKind) {
    if (this.failure) return html`<p class="failure" role="alert">${this.failure}</p>`;
    if (this.made === undefined) return html`<progress aria-label="Making the export"></progress>`;
    const settings =
      aside && this.hasSettings ? settingLines(this.lab).map((line) => aside + line) : [];
    const made = settings.length ? `${this.made}\n${settings.join("\n")}\n` : this.made;
    // Without a byte order mark, Excel would not read the file as UTF-8.
    const contents = suffix === "csv" ? ["\ufeff", made] : [made];
    const name = fileName(this.lab.state, `.${offer.name}.${suffix}`);
    const size = typeof made === "string" ? made.length : made.size;
    return html`${
      aside
        ? checkbox("With its settings", this.hasSettings, (isOn) => {
            this.hasSettings = isOn;
          })
        : nothing
    }
    <p>
      <button class="primary" @click=${() => download(new File(contents, name, { type }))}>
        Download${size > LONGEST_SHOWN ? ` (${megabytes(size)})` : ""}
      </button>
    </p>
    ${typeof made === "string" && size <= LONGEST_SHOWN ? copyable("The export", made, 7) : nothing}`;
  }

  async #make(offer: Offer, format = offer.formats[0][0]): Promise<void> {
    this.#making?.abort();
    this.#making = new AbortController();
    const { signal } = this.#making;
    Object.assign(this, { offer, format, made: undefined, failure: "" });
    try {
      const made = await offer.make(format, signal);
      if (!signal.aborted) this.made = made;
    } catch (error) {
      if (error instanceof LabError) this.failure = error.message;
      else if (!signal.aborted) throw error;
    }
  }
}

define("wg-export-dialog", ExportDialog);
