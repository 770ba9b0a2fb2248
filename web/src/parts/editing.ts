import type { EditorView } from "@codemirror/view";
import { Part } from "./part";

/** A part that holds a CodeMirror editor, which it makes when it is next drawn. */
export class EditingPart extends Part {
  protected editor?: EditorView;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  /** An editor listens to the window, which would keep it and its text for ever. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.editor?.destroy();
    this.editor = undefined;
  }
}
