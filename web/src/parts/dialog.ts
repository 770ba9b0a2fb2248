import { html, type TemplateResult } from "lit";
import { LabPart } from "./part";

/** A modal dialog, open for as long as it is drawn. Fires "close" when the user is done with it. */
export abstract class Dialog extends LabPart {
  protected abstract readonly heading: string;
  protected abstract content(): unknown;

  protected readonly close = (): void => this.querySelector("dialog")?.close();

  protected override render() {
    return html`<dialog aria-labelledby="dialog-heading" @close=${() => this.emit("close", null)}>
      <div class="bar">
        <h2 id="dialog-heading">${this.heading}</h2>
        <button class="icon" aria-label="Close" @click=${this.close}>×</button>
      </div>
      <div class="content">${this.content()}</div>
    </dialog>`;
  }

  protected override firstUpdated(): void {
    this.querySelector("dialog")?.showModal();
  }
}

/** Text to take away, with a button that copies it. Where that is denied, it is left selected. */
export function copyable(label: string, text: string, rows = 3): TemplateResult {
  const copy = async ({ currentTarget }: Event) => {
    const button = currentTarget as HTMLButtonElement;
    button.parentElement?.querySelector("textarea")?.select();
    try {
      await navigator.clipboard.writeText(text);
      button.value = "Copied";
    } catch {
      button.value = "Selected: now copy it";
    }
    setTimeout(() => {
      button.value = "Copy";
    }, 2500);
  };
  return html`<div class="copyable">
    <textarea readonly aria-label=${label} rows=${rows} .value=${text}></textarea>
    <input type="button" class="primary" value="Copy" @click=${copy} />
  </div>`;
}
