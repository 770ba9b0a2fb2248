import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { define } from "../../parts/define";
import { LabPart } from "../../parts/part";
import "./dialog";

class ShowPython extends LabPart {
  @state() private isOpen = false;

  protected override render() {
    const set = (isOpen: boolean) => () => {
      this.isOpen = isOpen;
    };
    return html`<button aria-haspopup="dialog" @click=${set(true)}>Show the Python</button>
      ${this.isOpen ? html`<wg-script-dialog .lab=${this.lab} @close=${set(false)}></wg-script-dialog>` : nothing}`;
  }
}

define("wg-show-python", ShowPython);
