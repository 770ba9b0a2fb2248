import { html } from "lit";
import { property, state } from "lit/decorators.js";
import { define } from "../parts/define";
import { copyable, Dialog } from "../parts/dialog";
import { download } from "../saved/download";

/** A file from an embed. A host may deny downloads without telling, so its text is shown too. */
class SaveDialog extends Dialog {
  protected readonly heading = "Save";
  @property({ attribute: false }) file!: File;
  @state() private text = "";

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    this.text = await this.file.text();
  }

  protected content() {
    return html`<p>
        <button class="primary" @click=${() => download(this.file)}>Download</button>
      </p>
      <p>If this site allows no downloads, copy the text into a file named “${this.file.name}”.</p>
      ${copyable("The file’s text", this.text, 8)}`;
  }
}

define("wg-save-dialog", SaveDialog);
