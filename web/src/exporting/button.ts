import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { define } from "../parts/define";
import { LabPart } from "../parts/part";
import "./dialog";

class ExportButton extends LabPart {
  @state() private isOpen = false;

  protected override render() {
    const set = (isOpen: boolean) => () => {
      this.isOpen = isOpen;
    };
    return html`<button aria-haspopup="dialog" @click=${set(true)}>Export</button>
      ${this.isOpen ? html`<wg-export-dialog .lab=${this.lab} @close=${set(false)}></wg-export-dialog>` : nothing}`;
  }
}

define("wg-export", ExportButton);
